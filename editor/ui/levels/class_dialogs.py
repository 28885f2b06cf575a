"""A class with each pupil's level, and the name under which it is remembered."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from editor.files.class_list import read_class_list
from editor.model.errors import UserError
from editor.model.handout import LEVEL_ORDER, Pupil
from editor.model.sheet import Level
from editor.model.translation import tr, tr_count
from editor.ui.importing.encoding_row import EncodingRow
from editor.ui.levels.tick_table import TickTable
from editor.ui.widgets.controls import button, column, form, label, row
from editor.ui.widgets.dialogs import lay_out
from editor.ui.widgets.notice import Notice, NoticeView

_LONGEST_CLASS_NAME = 60


class ClassDialog(QDialog):
    """The names as they will be printed, from a list or a file, with a level to tick for each."""

    def __init__(self, parent: QWidget, source: list[Pupil] | Path) -> None:
        super().__init__(parent)
        self.pupils: list[Pupil] = []
        self._table = TickTable(tr("Pupils"), tr("Name"), LEVEL_ORDER)
        self._table.ticked.connect(self._tick)
        self._notice, self._encoding = NoticeView(narrow=False), EncodingRow()
        hint = label(tr("Tick the pupils who need another sheet than the core."), wrap=True)
        no_levels = button(tr("No Levels"), self._clear, tr("Give everyone the core sheet"))
        no_levels.setFlat(True)
        top = row(hint, no_levels, stretch=hint)
        content = column(top, self._table, self._notice, self._encoding, stretch=self._table)
        self._use = lay_out(self, tr("Class List"), content, tr("Use"))
        self.resize(520, 640)
        if isinstance(source, Path):
            self._encoding.chosen.connect(lambda encoding: self._read(source, encoding))
            self._read(source, None)
        else:
            self._encoding.hide()
            self._show(source)

    def _read(self, path: Path, encoding: str | None) -> None:
        try:
            found = read_class_list(path, encoding, with_levels=None)
        except UserError as error:
            pupils, notice = [], Notice(str(error), is_problem=True)
            self._encoding.show_encoding(encoding or "", is_needed=bool(encoding))
        else:
            pupils, notice = found.pupils, Notice("\n".join(found.doubts))
            self._encoding.show_encoding(found.encoding, is_needed=bool(found.encoding))
        self._notice.show_notice(notice if notice.text else None)
        self._show(pupils)

    def _show(self, pupils: list[Pupil]) -> None:
        self.pupils = list(pupils)
        self._table.show_rows([(pupil.name, [pupil.level or "core"]) for pupil in pupils])
        self._use.setEnabled(bool(pupils))
        counted = tr_count("Use {count} Name", "Use {count} Names", len(pupils))
        self._use.setText(counted if pupils else tr("Use"))

    def _tick(self, at: int, level: Level, is_ticked: bool) -> None:
        self.pupils[at] = Pupil(self.pupils[at].name, level if is_ticked else "core")
        self._show(self.pupils)

    def _clear(self) -> None:
        self._show([Pupil(pupil.name) for pupil in self.pupils])


class RememberDialog(QDialog):
    """Asks for the class's name, and says where the pupils' names will be kept."""

    def __init__(self, parent: QWidget, suggested: str, taken: list[str]) -> None:
        super().__init__(parent)
        self._taken = taken
        self._name = QLineEdit(suggested, maxLength=_LONGEST_CLASS_NAME)
        about = tr(
            "The names and levels are kept on this computer, until you forget them. "
            "They never go in a puzzle or a pack."
        )
        content = column(form((tr("Name of the class"), self._name)), label(about, wrap=True))
        self._accept = lay_out(self, tr("Remember This Class"), content, tr("Remember"))
        self.resize(440, 170)
        self._name.textChanged.connect(self._follow)
        self._name.selectAll()
        self._follow()

    @property
    def name(self) -> str:
        return self._name.text().strip()

    def _follow(self) -> None:
        self._accept.setEnabled(bool(self.name))
        self._accept.setText(tr("Replace") if self.name in self._taken else tr("Remember"))
