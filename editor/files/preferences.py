"""What the program remembers between runs, apart from puzzles."""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import msgspec

from editor.files.assets import load_with_assets, save_with_assets
from editor.files.disk import exists
from editor.model.errors import UserError
from editor.model.language import languages
from editor.model.sheet import Sheet

Appearance = Literal["system", "light", "dark"]


@dataclass(frozen=True)
class Preferences:
    window: bytes = b""  # Qt's own record of its size and place
    appearance: Appearance = "system"
    last_folder: str = ""
    recent: tuple[str, ...] = ()
    # What the next puzzle starts with.
    language: str = ""
    own_blocked: tuple[str, ...] = ()
    sheet: Sheet = field(default_factory=Sheet)

    def __post_init__(self) -> None:
        if self.language and self.language not in languages():
            raise ValueError("unknown language")


def load_preferences(path: Path) -> Preferences:
    if not exists(path):
        return Preferences()
    try:
        return load_with_assets(path, Preferences)
    except (UserError, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        logging.getLogger(__name__).info("Damaged preferences (%s)", type(error).__name__)
        return Preferences()


def save_preferences(preferences: Preferences, path: Path) -> None:
    save_with_assets(path, preferences)
