"""The numbers and sentences of a game, from the file that the web page also reads."""

import tomllib
from importlib.resources import files

_TERMS = tomllib.loads((files("editor.resources") / "play.toml").read_text(encoding="utf-8"))

DEFAULT_LIMIT: int = _TERMS["default_limit"]
POINTS: dict[str, int] = _TERMS["points"]


def say(name: str, **values: object) -> str:
    sentence: str = _TERMS["sentences"][name]
    return sentence.format(**values)
