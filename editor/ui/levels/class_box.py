"""The class list: pasted, opened from a file, or remembered from another day."""

from collections import Counter
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from editor.files.class_levels import levelled_pupils
from editor.files.source import SUFFIXES
from editor.model.handout import Pupil
from editor.model.phrases import named
from editor.model.translation import tr, tr_count
from editor.ui.importing.paste_box import PasteBox
from editor.ui.levels.class_dialogs import ClassDialog
from editor.ui.levels.remembered import RememberedClasses
from editor.ui.notices import Notices
from editor.ui.profile import Profile
from editor.ui.widgets.controls import button, column, label, tip
from editor.ui.widgets.dialogs import files_to_open, run_dialog


class ClassBox(QWidget):
    """The pupils' names and levels. They leave it only for the sheets, unless it is asked."""

    changed = Signal()

    def __init__(self, profile: Profile, notices: Notices) -> None:
        super().__init__()
        self._profile = profile
        self.pupils: list[Pupil] = []
        self._typed: list[Pupil] = []
        self.names = PasteBox(tr("Class list"))
        self.names.setPlaceholderText(tr("Optional: paste your class list, one name a line"))
        self.names.setToolTip(tr("A level may follow each name, as in “Amy, support”"))
        self.names.setFixedHeight(4 * self.fontMetrics().height() + 12)
        self._summary = label("", wrap=True, faint=True)
        opener = button(
            tr("Open Names…"), self._open, tr("A class list as text, CSV, Excel or Word")
        )
        self._levels = button(
            tr("Give Levels…"),
            lambda: self._ask(self.pupils),
            tr("Choose support, core or challenge for each pupil"),
        )
        self._remembered = RememberedClasses(profile.classes_file, notices)
        self.setLayout(column(self.names, self._summary, opener, self._levels, self._remembered))
        self.names.given.connect(self._load)
        self.names.textChanged.connect(self._read)
        self._remembered.chosen.connect(self._take)
        self._show(())

    def _read(self) -> None:
        typed, doubts = levelled_pupils(self.names.toPlainText())
        self.pupils = _with_ticks(typed, self._typed, self.pupils)
        self._typed = typed
        self._show(doubts)

    def _take(self, pupils: list[Pupil]) -> None:
        self.names.setPlainText("\n".join(pupil.name for pupil in pupils))
        self.pupils = list(pupils)
        if len(self._typed) != len(pupils):  # a name such as "Li, Amy" reads as two on its own
            self._typed = [Pupil(pupil.name) for pupil in pupils]
        self._show(())

    def _show(self, doubts: tuple[str, ...]) -> None:
        pupils = self.pupils
        self._summary.setText(" ".join([_counted(pupils), *doubts]))
        self._summary.setToolTip(tip(named([pupil.name for pupil in pupils], 40)))
        self._summary.setVisible(bool(pupils))
        self._levels.setVisible(bool(pupils))
        self._remembered.show_pupils(pupils)
        self.changed.emit()

    def _open(self) -> None:
        title, kind = tr("Open a Class List"), tr("Class lists")
        for path in files_to_open(self, self._profile, title, kind, SUFFIXES):
            self._ask(path)

    def _load(self, given: Path | str) -> None:
        if isinstance(given, Path):
            self._ask(given)
        else:
            self._summary.setText(tr("That is too long for a class list. Paste only the names."))
            self._summary.show()

    def _ask(self, source: list[Pupil] | Path) -> None:
        if run_dialog(dialog := ClassDialog(self, source)):
            self._take(dialog.pupils)


def _with_ticks(typed: list[Pupil], typed_before: list[Pupil], before: list[Pupil]) -> list[Pupil]:
    """A pupil keeps the level that was ticked while other lines, or their own name, are changed."""
    unclaimed = list(zip(typed_before, before, strict=True))
    found = []
    for pupil in typed:
        pair = next((pair for pair in unclaimed if pair[0] == pupil), None)
        if pair:
            unclaimed.remove(pair)
        found.append(pair[1].level if pair else pupil.level)
    changed = [at for at, pupil in enumerate(typed) if pupil not in typed_before]
    if len(changed) == len(unclaimed) == 1:
        found[changed[0]] = typed[changed[0]].level or unclaimed[0][1].level
    return [Pupil(pupil.name, level) for pupil, level in zip(typed, found, strict=True)]


def _counted(pupils: list[Pupil]) -> str:
    if not any(pupil.level for pupil in pupils):
        return tr_count("{count} name", "{count} names", len(pupils))
    return tr_count(
        "{count} name: {support} support, {core} core, {challenge} challenge.",
        "{count} names: {support} support, {core} core, {challenge} challenge.",
        len(pupils),
        **({"support": 0, "core": 0, "challenge": 0} | Counter(p.level or "core" for p in pupils)),
    )
