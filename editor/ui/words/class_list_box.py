"""A class list for the Worksheet tab: pasted, or opened from a file by way of a preview."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from editor.files.class_list import read_class_list
from editor.files.register import pupils_in
from editor.files.source import SUFFIXES
from editor.model.errors import UserError
from editor.model.phrases import counted, named
from editor.ui.profile import Profile
from editor.ui.widgets.controls import button, column, label, row, tip
from editor.ui.widgets.dialogs import files_to_open, lay_out, run_dialog
from editor.ui.widgets.notice import Notice, NoticeView
from editor.ui.words.encoding_row import EncodingRow
from editor.ui.words.paste_box import PasteBox


class ClassListBox(QWidget):
    """The pupils' names, pasted or read from a file."""

    changed = Signal()

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self._profile = profile
        self.names = PasteBox("Class list")
        self.names.setPlaceholderText("Optional: paste your class list, one name a line")
        self.names.setToolTip("The names are printed on the sheets, and are not stored anywhere")
        self.names.setFixedHeight(4 * self.fontMetrics().height() + 12)
        self._summary = label("", wrap=True, faint=True)
        opener = button("Open Names…", self._open, "A class list as text, CSV, Excel or Word")
        self.setLayout(column(self.names, row(self._summary, opener, stretch=self._summary)))
        self.names.given.connect(self._load)
        self.names.textChanged.connect(self._count)

    def pupils(self) -> list[str]:
        return pupils_in(self.names.toPlainText())

    def _count(self) -> None:
        pupils = self.pupils()
        self._summary.setText(counted(len(pupils), "name") if pupils else "")
        self._summary.setToolTip(tip(named(pupils, 40)) if pupils else "")
        self.changed.emit()

    def _open(self) -> None:
        for path in files_to_open(
            self, self._profile, "Open a Class List", "Class lists", SUFFIXES
        ):
            self._load(path)

    def _load(self, given: Path | str) -> None:
        if isinstance(given, str):
            self._summary.setText("That is too long for a class list. Paste only the names.")
        elif run_dialog(dialog := ClassListDialog(self, given)):
            self.names.setPlainText("\n".join(dialog.names))


class ClassListDialog(QDialog):
    """The names in a file, as they will be printed."""

    def __init__(self, parent: QWidget, path: Path) -> None:
        super().__init__(parent)
        self._path = path
        self.names: list[str] = []
        self._preview = QListWidget()
        self._preview.setAccessibleName("Preview")
        self._preview.setAlternatingRowColors(True)
        self._preview.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self._notice, self._encoding = NoticeView(narrow=False), EncodingRow()
        content = column(self._preview, self._notice, self._encoding, stretch=self._preview)
        self._use_button = lay_out(self, "Class List", content, "Use")
        self.resize(440, 480)
        self._encoding.chosen.connect(self._read)
        self._read(None)

    def _read(self, encoding: str | None) -> None:
        try:
            found = read_class_list(self._path, encoding)
        except UserError as error:
            self.names, notice = [], Notice(str(error), is_problem=True)
            self._encoding.show_encoding(encoding or "", is_needed=bool(encoding))
        else:
            self.names, notice = found.names, Notice("\n".join(found.doubts))
            self._encoding.show_encoding(found.encoding, is_needed=bool(found.encoding))
        self._preview.clear()
        self._preview.addItems(self.names)
        self._notice.show_notice(notice if notice.text else None)
        self._use_button.setEnabled(bool(self.names))
        self._use_button.setText(f"Use {counted(len(self.names), 'Name')}" if self.names else "Use")
