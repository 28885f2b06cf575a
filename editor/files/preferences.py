"""What the program remembers between runs, apart from puzzles."""

import logging
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, TypeVar

import msgspec
from PySide6.QtCore import QFileInfo

from editor.files.assets import AssetTable, from_data_uri
from editor.files.disk import exists, read_bytes, remove, write_own
from editor.model.artwork import Asset
from editor.model.direction import Direction
from editor.model.errors import UserError
from editor.model.language import languages
from editor.model.limits import MAX_PUZZLE_BYTES
from editor.model.mask import check_size
from editor.model.rules import Preset, Rules
from editor.model.sheet import Sheet
from editor.model.translation import WINDOW_LANGUAGES

Appearance = Literal["system", "light", "dark"]
Centre = Literal["grid", "pages"]  # what lies between the two side panels
_DAMAGE = (UserError, msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Preferences:
    """The window's own settings, and the options that the next puzzle starts with."""

    window: bytes = b""  # Qt's own record of its size and place
    appearance: Appearance = "system"
    window_language: str = ""  # empty to follow the system
    panel_widths: dict[Centre, tuple[int, int]] = field(default_factory=dict)
    last_folder: str = ""
    recent: tuple[str, ...] = ()
    # What the next puzzle starts with.
    size: tuple[int, int] = (15, 15)
    directions: Preset | tuple[Direction, ...] = Rules.directions
    language: str = ""
    own_blocked: tuple[str, ...] = ()
    sheet: Sheet = field(default_factory=Sheet)  # its logo and font are stored by key

    def __post_init__(self) -> None:
        check_size(*self.size)
        if self.window_language and self.window_language not in WINDOW_LANGUAGES:
            raise ValueError("unknown language for the window")
        if not all(0 < width < 2**15 for pair in self.panel_widths.values() for width in pair):
            raise ValueError("impossible width")
        if not self.directions:
            raise ValueError("no direction")
        if self.language and self.language not in languages():
            raise ValueError("unknown language")


Options = TypeVar("Options", Preferences, Sheet)


def load_preferences(path: Path) -> Preferences:
    """A value that is damaged, or a logo whose file has gone, costs no other value."""
    if not exists(path):
        return Preferences()
    try:
        stored = msgspec.json.decode(read_bytes(path), type=dict[str, object])
    except _DAMAGE as error:
        _log.info("Damaged preferences (%s)", type(error).__name__)
        return Preferences()
    options = stored.pop("sheet", None)
    sheet = _sound_values(Sheet(), options if isinstance(options, dict) else {}, path)
    return replace(_sound_values(Preferences(), stored, path), sheet=sheet)


def _sound_values(result: Options, stored: dict[str, object], path: Path) -> Options:
    def asset(_: type, key: object) -> Asset:
        return _load_asset(_asset_folder(path) / Path(str(key)).name)

    for name in stored.keys() & vars(result).keys():
        try:
            alone = msgspec.convert({name: stored[name]}, type(result), dec_hook=asset)
        except _DAMAGE as error:
            _log.info("Damaged preference %s (%s)", name, type(error).__name__)
        else:
            result = replace(result, **{name: getattr(alone, name)})
    return result


def _load_asset(path: Path) -> Asset:
    asset = from_data_uri(read_bytes(path, MAX_PUZZLE_BYTES).decode())
    if asset.key != path.name:
        raise ValueError("it is cut short")
    return asset


def save_preferences(preferences: Preferences, path: Path) -> None:
    """The logo and the font go in a folder beside the file, which keeps no others."""
    table, folder = AssetTable(), _asset_folder(path)
    data = msgspec.json.format(msgspec.json.encode(preferences, enc_hook=table.key_of))
    for key, asset in table.by_key.items():
        content = asset.data_uri.encode()
        if QFileInfo(str(folder / key)).size() != len(content):  # missing, or cut short
            write_own(folder / key, content)
    write_own(path, data)
    for file in folder.glob("*"):
        if file.name not in table.by_key:
            remove(file)


def _asset_folder(path: Path) -> Path:
    return path.parent / "assets"
