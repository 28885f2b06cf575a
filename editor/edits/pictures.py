"""Gives words their pictures."""

from dataclasses import replace

from editor.model.artwork import Asset
from editor.model.puzzle import Entry, Puzzle


def with_pictures(puzzle: Puzzle) -> Puzzle:
    """Matches each word whose picture the author has not chosen, if the sheet shows pictures."""
    if not (puzzle.sheet.shows_pictures and puzzle.entries):
        return puzzle
    from editor.art.picture_matching import matched

    texts = [entry.sought for entry in puzzle.entries]
    found = matched(texts, puzzle.rules.language, puzzle.title)
    entries = tuple(map(_with_match, puzzle.entries, found))
    return puzzle if entries == puzzle.entries else replace(puzzle, entries=entries)


def set_picture(puzzle: Puzzle, index: int, picture: str | Asset | None) -> Puzzle:
    """An empty name means no picture, and None leaves the choice to the program again."""
    entries = list(puzzle.entries)
    entries[index] = entries[index]._replace(picture=picture, picture_matched=False)
    return with_pictures(replace(puzzle, entries=tuple(entries)))


def _with_match(entry: Entry, picture: str | None) -> Entry:
    is_chosen = entry.picture is not None and not entry.picture_matched
    if is_chosen or entry.picture == picture:
        return entry
    return entry._replace(picture=picture, picture_matched=picture is not None)
