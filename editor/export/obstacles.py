"""What would stop a page from being drawn at all, found early enough to be shown in Checks."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from editor.art.styles import style_named
from editor.edits.checking.checks import Check
from editor.edits.outcome import Remedy
from editor.edits.refill import tidy
from editor.export.sheet_content import content_of, look_of
from editor.model import listing
from editor.model.artwork import Asset
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.letters import characters, tidy_text
from editor.model.long_text import over_limit
from editor.model.phrases import named, quoted
from editor.model.puzzle import Puzzle
from editor.model.sheet import WORDING
from editor.model.translation import grouped, tr
from editor.writers.page.pages import pupil_room
from editor.writers.page.text_runs import is_everyday, missing

_SHORT_HEAD = 240  # characters of title and labels that fit any page but a pocket book's


def obstacles(puzzle: Puzzle) -> list[Check]:
    """An ordinary puzzle is passed at a glance, as this runs after every edit."""
    if any(text.is_huge for text in over_limit(puzzle)):
        return []  # the other checks name such text, and it could take minutes to measure
    try:
        style_named(puzzle.sheet.style)
        return [] if is_ordinary(puzzle) else list(_found(puzzle))
    except UserError as error:
        return [Check(True, str(error))]


def refuse_huge_text(puzzle: Puzzle) -> None:
    """Format 1 had no limits. Text a little past one still prints."""
    for text in over_limit(puzzle):
        if text.is_huge:
            raise UserError(
                tr(
                    "No page can be made while {text} has {length} characters. "
                    "Shorten it to {limit}.",
                    text=text.name,
                    length=grouped(text.length),
                    limit=grouped(text.limit),
                )
            )


def unprintable_heads(pack_title: str, pupils: Sequence[str]) -> str:
    """About the text that belongs to no one puzzle."""
    if lacking := missing([pack_title], "lexend"):
        return _cannot_print(lacking, tr("the pack’s title"))
    lacking = missing(pupils, "lexend")
    return _cannot_print(lacking, tr("the class list")) if lacking else ""


def is_ordinary(puzzle: Puzzle) -> bool:
    sheet, entries = puzzle.sheet, puzzle.entries
    head = [listing.title(puzzle), *(listing.label(puzzle, name) or "" for name in WORDING)]
    texts = [
        *head,
        puzzle.message,
        *set(puzzle.letters.values()),
        *(e.text + e.clue for e in entries),
    ]
    has_own_art = any(isinstance(entry.picture, Asset) for entry in entries)
    if has_own_art or sheet.logo or sheet.own_font or puzzle.artwork or not puzzle.letters:
        return False
    if look_of(sheet).is_small:
        return False
    return sum(map(len, head)) <= _SHORT_HEAD and all(map(is_everyday, texts))


def _found(puzzle: Puzzle) -> Iterator[Check]:
    content = content_of(Handout(puzzle))
    if lacking := missing(content.texts(), content.look.font):
        yield _unprintable(puzzle, lacking)
    pupil_room(content)  # raises if the title and labels leave too little room for the grid


def _unprintable(puzzle: Puzzle, lacking: list[str]) -> Check:
    def holds(text: str) -> bool:
        return not set(characters(text)).isdisjoint(lacking)

    index = next((at for at, e in enumerate(puzzle.entries) if holds(e.text + e.clue)), None)
    where = tr("the title") if holds(puzzle.title) else tr("the sheet")
    if index is not None:
        entry = puzzle.entries[index]
        where = quoted(entry.text if holds(entry.text) else entry.clue)
    # A letter cannot be taken out without changing its word.
    signs = {each for each in lacking if not puzzle.spell(each)}
    fixes = (Remedy(tr("Take it out"), partial(_without, signs)),) if signs else ()
    return Check(True, _cannot_print(lacking, where), word=index, fixes=fixes)


def _cannot_print(lacking: Sequence[str], where: str) -> str:
    # The code tells which is meant where the screen, too, can only show a box.
    codes = ", ".join(f"U+{ord(part):04X}" for part in "".join(lacking)[:8])
    return tr(
        "No font on this computer can print {signs} ({codes}) in {where}. "
        "Remove or replace what cannot be printed, or install a font that has it. "
        "Colour emoji cannot be printed.",
        signs=named(lacking, 8),
        codes=codes,
        where=where,
    )


def _without(signs: set[str], puzzle: Puzzle, rng: random.Random) -> Puzzle:
    def cleaned(text: str) -> str:
        return tidy_text("".join(each for each in characters(text) if each not in signs))

    sheet = puzzle.sheet
    names = (name for name in WORDING if getattr(sheet, name))
    labels: dict[str, Any] = {name: cleaned(getattr(sheet, name)) for name in names}
    entries = tuple(
        entry._replace(
            text=cleaned(entry.text), clue=cleaned(entry.clue), hidden=cleaned(entry.hidden)
        )
        for entry in puzzle.entries
    )
    changed = replace(puzzle, title=cleaned(puzzle.title), message=cleaned(puzzle.message))
    return tidy(puzzle, replace(changed, entries=entries, sheet=replace(sheet, **labels)), rng)
