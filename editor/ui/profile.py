"""The user's own folders and preferences."""

import random
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QStandardPaths, QTimer, Signal

from editor.edits.refill import new_puzzle, refilled
from editor.files.disk import exists
from editor.files.preferences import Preferences, load_preferences, save_preferences
from editor.model.arithmetic import are_sums
from editor.model.errors import UserError
from editor.model.limits import MAX_WORDS
from editor.model.listing import chosen_wording
from editor.model.mask import Mask
from editor.model.puzzle import Puzzle
from editor.model.rules import Rules
from editor.model.sheet import Sheet
from editor.model.spelling import with_language
from editor.model.translation import tr, window_language

_Location = QStandardPaths.StandardLocation
_Change = Callable[[Preferences], Preferences]
_MOST_RECENT = 60


class Profile(QObject):
    """The preferences, which every open window shares through their file."""

    failed = Signal(str)

    def __init__(self, config: Path, data: Path) -> None:
        super().__init__()
        self.recovery_folder = data / "recovery"
        self.shapes_folder = data / "shapes"
        self.classes_file = data / "classes.json"
        self.log_file = data / "errors.log"
        self._file = config / "preferences.json"
        self.preferences = load_preferences(self._file)
        self._unsaved: list[_Change] = []
        self._language_steps: dict[tuple[object, ...], str] = {}  # what each leaves remembered
        self._timer = QTimer(self, interval=1000, singleShot=True)
        self._timer.timeout.connect(self.flush)

    @staticmethod
    def usual() -> "Profile":
        return Profile(
            Path(QStandardPaths.writableLocation(_Location.AppConfigLocation)),
            Path(QStandardPaths.writableLocation(_Location.AppLocalDataLocation)),
        )

    @property
    def folder(self) -> Path:
        """Where a file dialog starts."""
        documents = QStandardPaths.writableLocation(_Location.DocumentsLocation)
        folders = (Path(name) for name in (self.preferences.last_folder, documents) if name)
        return next((folder for folder in folders if exists(folder)), Path.home())

    def new_puzzle(self, rng: random.Random, last: Puzzle | None = None) -> Puzzle:
        """Empty, with the options that were chosen last in any window, and with the size and the
        directions of the puzzle that it follows."""
        self.flush()
        kept = replace(self.preferences, **_grid_options(last)) if last else self.preferences
        rules = Rules(directions=kept.directions, own_blocked=kept.own_blocked)
        empty = new_puzzle(rng, Mask.full(*kept.size))
        rules = with_language(rules, kept.language)
        return refilled(replace(empty, rules=rules, sheet=_worded_for_author(kept.sheet)), rng)

    def remember(self, **values: Any) -> None:
        self._change(lambda kept: replace(kept, **values))

    def expect_language(self, puzzle: Puzzle, code: str) -> None:
        """The author is choosing it. Only such a choice is remembered, and not a theme's language,
        and undoing the choice brings back what was remembered before."""
        old, words = puzzle.rules.language, _words(puzzle)
        self._language_steps[code, old, words] = self.preferences.language
        self._language_steps[old, code, words] = code

    def learn(self, before: Puzzle, after: Puzzle) -> None:
        """The options that an edit changed start the next puzzle."""
        if (before.sheet, before.rules, before.mask) == (after.sheet, after.rules, after.mask):
            return
        options = _changed(vars(before.sheet), vars(after.sheet))
        if len(options) > 1 or before.grid != after.grid:
            options.pop("style", None)  # an age or a theme chose it, to suit these words only
        if are_sums(after.entries):
            options.pop("list_mode", None)  # sums are always listed as clues
        if options:
            self._change(lambda kept: replace(kept, sheet=replace(kept.sheet, **options)))
        if grid := _changed(_grid_options(before), _grid_options(after)):
            self.remember(**grid)
        if before.rules.language != after.rules.language:
            step = before.rules.language, after.rules.language, _words(after)
            if step in self._language_steps:
                self.remember(language=self._language_steps[step])
        old, new = before.rules.own_blocked, after.rules.own_blocked
        if old != new:
            self._change(lambda kept: _with_blocked(kept, old, new))

    def remember_file(self, path: Path) -> None:
        def put_first(kept: Preferences) -> Preferences:
            others = (name for name in kept.recent if name != str(path))
            return replace(kept, recent=(str(path), *others)[:_MOST_RECENT])

        self._change(put_first)

    def _change(self, change: _Change) -> None:
        self.preferences = change(self.preferences)
        self._unsaved.append(change)
        self._timer.start()

    def flush(self) -> None:
        """Makes this window's changes to what is on disk now, so that another window's are kept."""
        self._timer.stop()
        self.preferences = load_preferences(self._file)
        for change in self._unsaved:
            self.preferences = change(self.preferences)
        try:
            if self._unsaved:
                save_preferences(self.preferences, self._file)
        except UserError as error:
            self.failed.emit(tr("Your preferences will not be remembered. {reason}", reason=error))
        else:
            self._unsaved = []


def _worded_for_author(sheet: Sheet) -> Sheet:
    """Left to follow the words, a short list would get English wording in any country."""
    if window_language() == "en" or chosen_wording(sheet):
        return sheet
    return replace(sheet, wording_language=window_language())


def _grid_options(puzzle: Puzzle) -> dict[str, Any]:
    """Directions go by their preset, so that "across" turns round for a right-to-left list. The
    size is left out if a shape or a drawing set it, as it would not suit a plain grid."""
    if are_sums(puzzle.entries):
        return {}  # sums choose their own size and directions
    options: dict[str, Any] = {"directions": puzzle.preset or puzzle.rules.directions}
    if not (puzzle.stencil or puzzle.artwork):
        options["size"] = puzzle.rows, puzzle.cols
    return options


def _words(puzzle: Puzzle) -> tuple[str, ...]:
    return tuple(entry.text for entry in puzzle.entries)


def _changed(before: dict[str, Any], after: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in after.items() if before.get(name, value) != value}


def _with_blocked(kept: Preferences, old: tuple[str, ...], new: tuple[str, ...]) -> Preferences:
    others = [word for word in kept.own_blocked if word not in old and word not in new]
    return replace(kept, own_blocked=(*new, *others)[:MAX_WORDS])
