"""The numbers of a game, from the file that the web page also reads."""

import tomllib

from editor.model.resources import resource_text

_TERMS = tomllib.loads(resource_text("play.toml"))

DEFAULT_LIMIT: int = _TERMS["default_limit"]
POINTS: dict[str, int] = _TERMS["points"]
TEAM_COLOURS: list[str] = _TERMS["team_colours"]
TEAM_SIGNS: list[str] = _TERMS["team_signs"]
