"""Words from elsewhere: a list, a theme, or a finished puzzle. Their readers load on first use."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from editor.edits.aiming import place_aimed
from editor.edits.entries import add_list, draw_entries
from editor.edits.outcome import Outcome
from editor.edits.quick import ready_for_theme, themed_puzzle
from editor.edits.sums import sized_for_sums
from editor.files.preferences import Preferences
from editor.model.arithmetic import are_sums
from editor.model.mask import Mask
from editor.model.pack import Pack
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.pack_making.making import PackMaking
from editor.ui.profile import Profile
from editor.ui.widgets.controls import action
from editor.ui.widgets.dialogs import run_dialog


class ImportCommands(QObject):
    """The menu commands that open the list, theme and finished-puzzle dialogs."""

    def __init__(
        self,
        document: Document,
        profile: Profile,
        start_afresh: Callable[[], bool],
        window: QWidget,
    ) -> None:
        super().__init__(window)
        self._document, self._profile, self._window = document, profile, window
        self._start_afresh = start_afresh
        self.add_list = action(
            self,
            tr("Add &List…"),
            lambda: self.add_from(""),
            tr("Paste or open a list of words"),
            "Ctrl+L",
        )
        self.themes = action(
            self,
            tr("&Themes…"),
            self._choose_theme,
            tr("Ready-made lists, and a Quick Puzzle in one click"),
            "Ctrl+T",
        )
        self._packs = PackMaking(document, profile, start_afresh, window)
        self.new_pack = action(
            self,
            tr("New Pac&k…"),
            lambda: self._packs.make(is_adding=False),
            tr("A puzzle for each week, heading, file or theme"),
            "Ctrl+Shift+N",
        )
        self.add_to_pack = action(
            self,
            tr("Add &Puzzles…"),
            lambda: self._packs.make(is_adding=True),
            tr("Add puzzles from lists, themes or saved files"),
        )
        self.finished = action(
            self,
            tr("&Import a Finished Puzzle…"),
            self._import_grid,
            tr("Find the words in a grid that you already have"),
        )

    def add_files(self, paths: Sequence[Path]) -> None:
        self._packs.take(paths)

    def add_from(self, source: str | Path) -> None:
        from editor.ui.importing.list_dialog import ListDialog

        rules, rng = self._document.puzzle.rules, self._document.rng
        dialog = ListDialog(self._window, self._profile, rules, rng, source)
        if not run_dialog(dialog):
            return
        if dialog.wants_pack:
            given = dialog.source.given
            self._packs.take([given] if isinstance(given, Path) else given, dialog.source.choices)
        elif reading := dialog.source.reading:
            drop = dialog.source.articles.isChecked() if reading.with_articles else None
            entries, title = dialog.entries, reading.title
            self._add(
                lambda p, rng: add_list(p, entries, title, "", rng, drop),
                dialog.place_now.isChecked(),
            )

    def _add(self, add: Callable[[Puzzle, random.Random], Outcome], place: bool = True) -> None:
        document, step, aim = self._document, object(), self._document.aim
        document.search.stop()
        had = len(document.puzzle.entries)
        # Into the puzzle first, so that the words are safe however long the search takes.
        document.perform(tr("Add words"), add, step)
        new = range(had, len(document.puzzle.entries))
        if place and new and not had and not aim and self._are_sums_in_a_new_grid():
            document.perform(tr("Add words"), sized_for_sums, step)
        elif place and new:
            document.perform(tr("Add words"), lambda p, rng: place_aimed(p, new, aim, rng), step)

    def _are_sums_in_a_new_grid(self) -> bool:
        """Short answers are lost in a grid meant for words. A size that was chosen stays."""
        puzzle = self._document.puzzle
        return are_sums(puzzle.entries) and puzzle.mask == Mask.full(*Preferences().size)

    def _may_replace_puzzle(self) -> bool:
        """In a pack only the open puzzle is replaced, and Undo brings it back."""
        return isinstance(self._document.work, Pack) or self._start_afresh()

    def _choose_theme(self) -> None:
        from editor.ui.importing.themes_dialog import choose_theme

        document = self._document
        if not (choice := choose_theme(self._window, document.rng)):
            return
        theme, difficulty = choice.theme, choice.difficulty
        if choice.only_add:
            words = draw_entries(theme.entries, difficulty.words, document.rng)
            self._add(
                lambda p, rng: add_list(ready_for_theme(p, theme, rng), words, theme.title, "", rng)
            )
        elif self._may_replace_puzzle():
            document.perform(
                tr("Quick Puzzle"), lambda p, rng: themed_puzzle(p, theme, difficulty, rng)
            )

    def _import_grid(self) -> None:
        from editor.ui.importing.grid_dialog import GridDialog, report

        dialog = GridDialog(self._window, self._profile, self._document.puzzle.rules.language)
        if run_dialog(dialog, self._may_replace_puzzle) and (solution := dialog.solution):
            title = dialog.title
            self._document.perform(
                tr("Import a finished puzzle"),
                lambda puzzle, _: solution.in_place_of(puzzle, title),
                quietly=True,
            )
            self._document.notices.show(report(solution))
