"""A preview of a list before it is added."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from editor.model.phrases import counted
from editor.ui.profile import Profile
from editor.ui.widgets.controls import column, heading, row
from editor.ui.widgets.dialogs import lay_out
from editor.ui.widgets.notice import NoticeView
from editor.ui.words.entry_table import EntryTable, UseCount
from editor.ui.words.list_source import ListSource


class ListDialog(QDialog):
    def __init__(
        self, parent: QWidget, profile: Profile, language: str, source: str | Path
    ) -> None:
        super().__init__(parent)
        self.source, self.table, self.count = (
            ListSource(profile, language),
            EntryTable(),
            UseCount(),
        )
        self.notice = NoticeView(narrow=False)
        self.place_now = QCheckBox("Place them now")
        self.place_now.setToolTip("Words that are already placed stay where they are")
        self.place_now.setChecked(True)
        left = column(heading("Your list"), self.source)
        right = column(
            heading("What will be added"),
            self.table,
            self.notice,
            row(self.count, None, self.place_now),
            stretch=self.table,
        )
        sides = row(left, right, spacing=14)
        sides.setStretch(0, 2)
        sides.setStretch(1, 3)
        self.add_button = lay_out(self, "Add a List", sides, "Add")
        self.resize(820, 500)
        self.source.changed.connect(self._refresh)
        self.count.valueChanged.connect(self._refresh_button)
        self.source.load(source)
        (self.add_button if self.source.reading else self.source.text).setFocus()

    def _refresh(self) -> None:
        entries = self.source.reading.entries if self.source.reading else ()
        self.table.show_entries(entries)
        self.count.offer(len(entries))
        self.notice.show_notice(self.source.notice)
        self._refresh_button()

    def _refresh_button(self) -> None:
        self.add_button.setEnabled(self.source.reading is not None)
        self.add_button.setText(
            f"Add {counted(self.count.value(), 'Word')}" if self.source.reading else "Add"
        )

    def accept(self) -> None:
        self.source.read()  # the last keys typed may not have been read yet
        if self.source.reading:
            super().accept()
