"""Wording that the printed page and the plain text share."""

from editor.model.puzzle import Puzzle


def labelled(label: str, value: str) -> str:
    """The author's label may be empty, or have a colon already."""
    return ": ".join(filter(None, [label.rstrip(": "), value]))


def message_lengths(puzzle: Puzzle) -> tuple[int, ...]:
    """The letters in each word of the hidden message; nothing unless it reads in the grid."""
    lengths = (len(puzzle.spell(word)) for word in puzzle.message.split())
    return tuple(filter(None, lengths)) if puzzle.message_reads else ()
