"""Pupils' names, as pasted from a register. They go on the sheets and are never stored."""

import re

from editor.model.letters import tidy_text

_NUMBER_OR_BULLET = re.compile(r"^\s*(\d+\s*[.)\t]|[•*–-]\s)")
_HEADINGS = {"name", "names", "full name", "first name last name", "pupil", "pupils", "student"}


def pupils_in(text: str) -> list[str]:
    """One a line; or, on a single line, separated by commas. Two pupils may share a name."""
    lines = [line for line in text.splitlines() if tidy_text(line)]
    if len(lines) == 1:
        lines = re.split("[,;]", lines[0])
    names = [tidy_text(_NUMBER_OR_BULLET.sub("", line)).strip(' ",;') for line in lines]
    names = [name for name in names if name]
    return names[1:] if names and names[0].lower().rstrip(":") in _HEADINGS else names
