"""The numbers of a game, from the file that the web page also reads."""

import tomllib
from importlib.resources import files

_TERMS = tomllib.loads((files("editor.resources") / "play.toml").read_text(encoding="utf-8"))

DEFAULT_LIMIT: int = _TERMS["default_limit"]
POINTS: dict[str, int] = _TERMS["points"]
TEAM_COLOURS: list[str] = _TERMS["team_colours"]
TEAM_SIGNS: list[str] = _TERMS["team_signs"]
