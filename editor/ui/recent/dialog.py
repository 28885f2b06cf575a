"""Recent puzzles and packs as thumbnails, with a search by title or word."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from editor.edits.list_view import holds, matching
from editor.files.pack_file import load_work
from editor.model.errors import UserError
from editor.model.job import Job, Progress
from editor.model.pack import Pack, Work, puzzles_of
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_count
from editor.ui.runner import Runner
from editor.ui.widgets.controls import button, column, label, row, tip
from editor.ui.widgets.dialogs import lay_out, run_dialog
from editor.ui.widgets.sheet_list import SheetItem, SheetList

_SIDE, _TILE_WIDTH = 132, 150


@dataclass(frozen=True)
class Choice:
    """A file to open, or a design to start from. With neither, the author will browse."""

    path: Path | None = None
    index: int = 0  # of the puzzle in it that the search found
    design: Puzzle | None = None


@dataclass
class _Recent:
    """A file that was read, and its place in the list."""

    path: Path
    work: Work
    item: SheetItem
    index: int = 0


class RecentDialog(QDialog):
    """Reads the files one at a time, so that it opens at once."""

    def __init__(self, parent: QWidget, paths: Sequence[Path]) -> None:
        super().__init__(parent)
        self._recents: list[_Recent] = []
        self._unread: list[str] = []  # why not
        self._choice: Choice | None = None
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setPlaceholderText(tr("Search by title or word"))
        self.search.setAccessibleName(tr("Search by title or word"))
        self.search.textChanged.connect(self._filter)
        self.sheets = SheetList(_SIDE, _TILE_WIDTH, lines=2)
        self.sheets.setAccessibleName(tr("Recent puzzles"))
        self.sheets.itemDoubleClicked.connect(self.accept)
        self._note = label("", wrap=True, faint=True)
        self._again = button(
            tr("Same Again with New Words"),
            self._same_again,
            tr("Start a puzzle with this one’s whole design"),
        )
        browse = button(tr("Another File…"), self._browse, tr("Open a saved puzzle"))
        content = column(
            self.search,
            self.sheets,
            self._note,
            row(self._again, None, browse),
            stretch=self.sheets,
        )
        self._open = lay_out(self, tr("Recent Puzzles"), content, tr("Open"))
        self.resize(830, 600)
        self.search.setFocus()
        self._runner = Runner(self)
        self._runner.start("", self._reading(paths), lambda _: self._filter())

    def ask(self) -> Choice | None:
        is_accepted = run_dialog(self)
        self._runner.cancel()
        if not is_accepted or self._choice:
            return self._choice
        return Choice(current.path, current.index) if (current := self._current) else None

    @property
    def _current(self) -> _Recent | None:
        shown = (each for each in self._recents if not each.item.isHidden())
        return next((each for each in shown if each.item is self.sheets.currentItem()), None)

    def _reading(self, paths: Sequence[Path]) -> Job[None]:
        for done, path in enumerate(paths):
            yield Progress(done, len(paths))
            try:
                work = load_work(path)
            except UserError as error:
                self._unread.append(str(error))
                continue
            item = self.sheets.add_sheet()
            item.setText(_caption(path, work))
            item.setToolTip(tip(str(path)))
            self._recents.append(_Recent(path, work, item))
            self._filter()

    def _filter(self) -> None:
        query = self.search.text()
        for each in self._recents:
            index = _first_match(each.path, each.work, query)
            each.item.setHidden(index is None)
            each.index = index or 0
            each.item.puzzle = puzzles_of(each.work)[each.index]
        shown = [each.item for each in self._recents if not each.item.isHidden()]
        if shown and not self._current:
            self.sheets.setCurrentItem(shown[0])
        self.sheets.draw_soon()
        for control in (self._open, self._again):
            control.setEnabled(bool(shown))
        self._note.setText(self._advice(bool(shown)))
        self._note.setToolTip(tip("\n".join(self._unread)) if self._unread else "")

    def _advice(self, shows_some: bool) -> str:
        if self._recents and not shows_some:
            return tr("No recent puzzle has that title or word.")
        if self._unread:
            return tr_count(
                "{count} recent file has been moved, or cannot be opened.",
                "{count} recent files have been moved, or cannot be opened.",
                len(self._unread),
            )
        return "" if shows_some else tr("The puzzles that you save or open will be shown here.")

    def _same_again(self) -> None:
        if current := self._current:
            self._choice = Choice(design=current.item.puzzle)
            self.accept()

    def _browse(self) -> None:
        self._choice = Choice()
        self.accept()


def _caption(path: Path, work: Work) -> str:
    name = work.title or path.stem
    if not isinstance(work, Pack):
        return name
    return tr_count(
        "{name}: {count} puzzle", "{name}: {count} puzzles", len(work.puzzles), name=name
    )


def _first_match(path: Path, work: Work, query: str) -> int | None:
    if holds(f"{path.stem}\n{work.title}", query):
        return 0
    puzzles = enumerate(puzzles_of(work))
    return next(
        (n for n, each in puzzles if holds(each.title, query) or matching(each, query)), None
    )
