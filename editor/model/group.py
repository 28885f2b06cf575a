"""What one puzzle of a pack is made from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from editor.model.errors import UserError
from editor.model.limits import MAX_LABEL_CHARACTERS, MAX_PACK_PUZZLES
from editor.model.puzzle import Entry, Puzzle
from editor.model.theme import Theme
from editor.model.translation import grouped, tr


@dataclass(frozen=True)
class Group:
    """A title and its words."""

    title: str
    entries: tuple[Entry, ...]
    theme: Theme | None = None  # the words are drawn from it, and spelt by its rules
    saved: Puzzle | None = None  # it is a puzzle already, and is not laid out again


def split(group: Group, most_words: int) -> list[Group]:
    """In order and evenly, so that the last part is not left with two words."""
    words = len(group.entries)
    parts = -(-words // most_words)
    if parts < 2 or group.saved:
        return [group]
    cuts = [-(-words * part // parts) for part in range(parts + 1)]
    return [
        replace(group, title=numbered(group.title, number), entries=group.entries[start:end])
        for number, (start, end) in enumerate(pairwise(cuts), 1)
    ]


def split_all(groups: Sequence[Group], most_words: int | None) -> list[Group]:
    return [
        part for group in groups for part in (split(group, most_words) if most_words else [group])
    ]


def numbered(title: str, number: int) -> str:
    """With no word added, since a title is in the pupils' language."""
    suffix = f" ({number})" if any(map(str.isdigit, title)) else f" {number}"
    return (title[: MAX_LABEL_CHARACTERS - len(suffix)] + suffix).strip()


def check_pack_size(puzzles: int) -> None:
    if puzzles > MAX_PACK_PUZZLES:
        raise UserError(
            tr(
                "That would be {number} puzzles, and a pack has a limit of {limit}. "
                "Make it in parts, or put more words in each puzzle.",
                number=grouped(puzzles),
                limit=MAX_PACK_PUZZLES,
            )
        )
