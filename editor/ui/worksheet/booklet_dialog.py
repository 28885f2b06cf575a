"""Which saved puzzles go in a booklet, and in what order."""

from pathlib import Path

from PySide6.QtWidgets import QDialog, QListWidget, QWidget

from editor.files.puzzle_file import load_puzzle
from editor.model.errors import UserError
from editor.model.puzzle import Puzzle
from editor.ui.profile import Profile
from editor.ui.widgets.controls import button, column, label, row
from editor.ui.widgets.dialogs import files_to_open, lay_out
from editor.ui.widgets.notice import Notice, NoticeView


class BookletDialog(QDialog):
    """Leaves the puzzles that were added, in their order, in `chosen`."""

    def __init__(self, parent: QWidget, profile: Profile) -> None:
        super().__init__(parent)
        self._profile = profile
        self.chosen: list[tuple[Path, Puzzle]] = []
        self.list, self.notice = QListWidget(), NoticeView(narrow=False)
        self.list.setAccessibleName("Puzzles in the booklet")
        add = button("Add Puzzles…", self._add, "Choose one or more saved puzzles")
        self._for_selection = [
            button("Move Up", lambda: self._move(-1), "Earlier in the booklet"),
            button("Move Down", lambda: self._move(1), "Later in the booklet"),
            button("Remove", self._remove, "Leave it out of the booklet"),
        ]
        about = label(
            "Add saved puzzles. They print in this order, with their keys at the back.",
            wrap=True,
        )
        middle = row(self.list, column(add, *self._for_selection, None))
        self._export = lay_out(
            self, "Booklet", column(about, middle, self.notice, stretch=middle), "Export…"
        )
        self.resize(520, 360)
        self._refresh(0)
        add.setFocus()

    def _add(self) -> None:
        problems = []
        for path in files_to_open(
            self, self._profile, "Add Puzzles", "Puzzles", [".json"], several=True
        ):
            try:
                self.chosen.append((path, load_puzzle(path)))
            except UserError as error:
                problems.append(str(error))
        self.notice.show_notice(Notice("\n".join(problems[:3]), True) if problems else None)
        self._refresh(len(self.chosen) - 1)

    def _move(self, step: int) -> None:
        place = self.list.currentRow()
        self.chosen.insert(max(place + step, 0), self.chosen.pop(place))
        self._refresh(place + step)

    def _remove(self) -> None:
        place = self.list.currentRow()
        del self.chosen[place]
        self._refresh(place)

    def _refresh(self, selected: int) -> None:
        self.list.clear()
        self.list.addItems([path.stem for path, _ in self.chosen])
        self.list.setCurrentRow(min(max(selected, 0), len(self.chosen) - 1))
        for each in (*self._for_selection, self._export):
            each.setEnabled(bool(self.chosen))
