"""Remembering a class on this computer, choosing it again, and forgetting it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from editor.files.classes import Classes, forget_all, forget_class, load_classes, remember_class
from editor.model.errors import UserError
from editor.model.handout import Pupil
from editor.model.phrases import quoted
from editor.model.translation import tr
from editor.ui.levels.class_dialogs import RememberDialog
from editor.ui.notices import Notices
from editor.ui.widgets.controls import button, column, combo, holder, row
from editor.ui.widgets.dialogs import run_dialog
from editor.ui.widgets.notice import Offer


class RememberedClasses(QWidget):
    """Shows nothing until there is a class to remember, or one that was remembered."""

    chosen = Signal(object)  # its pupils

    def __init__(self, path: Path, notices: Notices) -> None:
        super().__init__()
        self._path, self._notices = path, notices
        self._classes: Classes = {}
        self._pupils: list[Pupil] = []
        self._list = combo({})
        self._list.setAccessibleName(tr("Remembered classes"))
        self._list.activated.connect(self._choose)
        self._forget_button = button("", self._forget, tr("Delete the names from this computer"))
        self._stored = holder(row(self._list, self._forget_button, stretch=self._list))
        self._remember_button = button(
            tr("Remember This Class…"), self._remember, tr("On this computer only")
        )
        self._remember_button.setFlat(True)
        self.setLayout(column(self._remember_button, self._stored))

    def showEvent(self, event: QShowEvent, /) -> None:
        self._reload(self._name)  # another window may have changed them

    def show_pupils(self, pupils: list[Pupil]) -> None:
        self._pupils = pupils
        self._follow()

    @property
    def _name(self) -> str:
        return self._list.currentData() or ""

    def _reload(self, name: str) -> None:
        is_damaged = False
        try:
            self._classes = load_classes(self._path)
        except UserError as error:
            self._classes, is_damaged = {}, True
            self._notices.warn(str(error))
        self._list.clear()
        self._list.addItem(tr("My classes"), "")
        for each in sorted(self._classes):
            self._list.addItem(each, each)
        self._list.setCurrentIndex(max(0, self._list.findData(name)))
        self._stored.setVisible(bool(self._classes) or is_damaged)
        self._follow()

    def _follow(self) -> None:
        self._forget_button.setText(tr("Forget") if self._name else tr("Forget All"))
        is_new = bool(self._pupils) and self._pupils not in self._classes.values()
        self._remember_button.setVisible(is_new)

    def _choose(self) -> None:
        if self._name:
            self.chosen.emit(self._classes[self._name])
        self._follow()

    def _remember(self) -> None:
        if run_dialog(dialog := RememberDialog(self, self._name, list(self._classes))):
            self._store({dialog.name: self._pupils})

    def _store(self, classes: Classes) -> None:
        try:
            for name, pupils in classes.items():
                remember_class(self._path, name, pupils)
        except UserError as error:
            self._notices.warn(str(error))
        else:
            self._notices.clear()
        self._reload(next(iter(classes)) if len(classes) == 1 else "")

    def _forget(self) -> None:
        name = self._name
        gone = {name: self._classes[name]} if name else self._classes
        try:
            if name:
                forget_class(self._path, name)
                text = tr("This computer has forgotten {name}.", name=quoted(name))
            else:
                forget_all(self._path)
                text = tr("This computer has forgotten every class.")
        except UserError as error:
            self._notices.warn(str(error))
        else:
            offers = [Offer(tr("Remember Again"), partial(self._store, gone))] if gone else []
            self._notices.say(text, *offers)
        self._reload("")
