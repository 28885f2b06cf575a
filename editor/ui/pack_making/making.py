"""New Pack and Add Puzzles. Their dialog and readers load on first use."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from editor.model.pack import Pack, Place, puzzles_of
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.profile import Profile

if TYPE_CHECKING:
    from editor.files.lists.table import Choices


class PackMaking(QObject):
    """Asks which puzzles to make, and makes them in one undo step."""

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

    def take(self, given: str | Sequence[Path], choices: "Choices | None" = None) -> None:
        """What is dropped or pasted joins an open pack, and otherwise starts one."""
        self.make(isinstance(self._document.work, Pack), given, choices)

    def make(
        self, is_adding: bool, given: str | Sequence[Path] = "", choices: "Choices | None" = None
    ) -> None:
        from editor.edits.packs.making import kept_by, making_report, new_pack, with_more
        from editor.ui.pack_making.dialog import PackDialog

        document = self._document
        document.search.stop()
        like = document.core
        kept = len(kept_by(document.work)) if is_adding else 0
        dialog = PackDialog(self._window, self._profile, like.rules.language, document.rng, kept)
        choice = dialog.ask(given, choices, lambda: bool(kept) or self._start_afresh())
        if not choice:
            return
        like = replace(like, rules=replace(like.rules, drop_articles=choice.drop_articles))
        document.perform_on_work(
            tr("Add Puzzles") if kept else tr("New Pack"),
            lambda work, rng: (
                with_more(work, like, choice.groups, choice.age, rng)
                if kept
                else new_pack(like, choice.groups, choice.title, choice.age, rng)
            ),
            Place(kept),
            then=lambda: document.notices.report(making_report(puzzles_of(document.work)[kept:])),
        )
