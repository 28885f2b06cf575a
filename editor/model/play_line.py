"""A word's line in the list of a game, in the Play tab and on the web page."""

from typing import NamedTuple

from editor.model.hidden_part import hidden_span
from editor.model.listing import Listed
from editor.model.puzzle import Puzzle


class PlayLine(NamedTuple):
    """One text in three parts. The middle one is underlined, as the part to look for."""

    before: str
    sought: str = ""
    after: str = ""


def play_line(puzzle: Puzzle, item: Listed) -> PlayLine:
    """Until the word is found."""
    if item.is_riddle:
        return PlayLine(item.prompt)
    entry, text = item.answer.entry, item.prompt
    beside = f" – {entry.clue}" if puzzle.sheet.list_mode == "pairs" and entry.clue else ""
    span = hidden_span(text, entry.hidden) if puzzle.sheet.underline_hidden else None
    if span is None:
        return PlayLine(text + beside)
    start, end = span
    return PlayLine(text[:start], text[start:end], text[end:] + beside)


def solved_line(puzzle: Puzzle, item: Listed) -> PlayLine:
    """Once it is found, a word stays with its clue."""
    if not item.is_riddle:
        return play_line(puzzle, item)
    if not item.prompt or item.prompt != item.answer.entry.clue:
        return PlayLine(item.word)
    if any(map(str.isalpha, item.word)):
        return PlayLine(f"{item.word} – {item.prompt}")
    # After a number, the dash would read as a minus.
    return PlayLine(f"{item.prompt.rstrip(' =?_')} = {item.word}")
