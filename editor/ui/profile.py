"""The user's own folders and preferences."""

import random
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QStandardPaths, QTimer, Signal

from editor.edits.refill import new_puzzle, refilled
from editor.files.disk import exists
from editor.files.preferences import load_preferences, save_preferences
from editor.model.errors import UserError
from editor.model.puzzle import Puzzle
from editor.model.rules import Rules

_Location = QStandardPaths.StandardLocation
_MOST_RECENT = 8


class Profile(QObject):
    failed = Signal(str)

    def __init__(self, config: Path, data: Path) -> None:
        super().__init__()
        self.recovery_folder = data / "recovery"
        self.shapes_folder = data / "shapes"
        self.log_file = data / "errors.log"
        self._file = config / "preferences.json"
        self.preferences = load_preferences(self._file)
        self._unsaved: dict[str, Any] = {}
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

    def new_puzzle(self, rng: random.Random) -> Puzzle:
        """Empty, with the options that were used last."""
        last = self.preferences
        rules = Rules(language=last.language, own_blocked=last.own_blocked)
        return refilled(replace(new_puzzle(rng), rules=rules, sheet=last.sheet), rng)

    def remember(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        self._unsaved |= changes
        self._timer.start()

    def learn(self, before: Puzzle, after: Puzzle) -> None:
        """The options last chosen start the next puzzle."""
        if before.sheet != after.sheet:
            self.remember(sheet=after.sheet)
        if before.rules.own_blocked != after.rules.own_blocked:
            self.remember(own_blocked=after.rules.own_blocked)

    def remember_file(self, path: Path) -> None:
        others = (name for name in self.preferences.recent if name != str(path))
        self.remember(recent=(str(path), *others)[:_MOST_RECENT])

    def flush(self) -> None:
        """Only what this window changed, so that another window's changes are kept."""
        changes, self._unsaved = self._unsaved, {}
        self._timer.stop()
        try:
            if changes:
                save_preferences(replace(load_preferences(self._file), **changes), self._file)
        except UserError as error:
            self.failed.emit(f"Your preferences will not be remembered. {error}")
