"""Several puzzles from one: a class set, or three levels."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from editor.edits.arranging import shuffle, without_loose_words
from editor.edits.checks import errors
from editor.edits.entries import lift
from editor.edits.settings import set_message
from editor.model.direction import DIRECTIONS
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.job import Job, Progress, relay
from editor.model.limits import MAX_COPIES
from editor.model.phrases import counted, quoted
from editor.model.puzzle import Puzzle
from editor.model.rules import Rules

_LONGEST_NAME = 100
_PATIENCE = 20_000
_TRIES = 20  # a small grid has few layouts, so the same ones come up again
_FLAWED_TRIES = 4
_FAILURES_IN_A_ROW = 3  # then the set stops, as the other copies would fail too


@dataclass(frozen=True)
class HandoutSet:
    """The sheets that could be made."""

    handouts: list[Handout]
    shortfall: str = ""  # which could not be made, and what to do
    notes: tuple[str, ...] = ()  # worth telling the author once the sheets are out


def check_class(copies: int, pupils: Sequence[str]) -> None:
    if not 1 <= copies <= MAX_COPIES:
        raise UserError(
            f"A class set has 1 to {MAX_COPIES} copies. Ask for a number within that limit."
        )
    if len(pupils) > copies:
        raise UserError(
            f"The class list has {len(pupils)} names, but the set has only "
            f"{counted(copies, 'copy', 'copies')}. Make a copy for each pupil."
        )
    if too_long := next((name for name in pupils if len(name) > _LONGEST_NAME), None):
        raise UserError(f"{quoted(too_long)} is too long for a name. Put one name on each line.")


def class_set(
    puzzle: Puzzle, copies: int, rng: random.Random, pupils: Sequence[str] = ()
) -> Job[HandoutSet]:
    """Every copy is complete, clean and laid out differently. The first is the puzzle itself."""
    check_class(copies, pupils)
    handouts: list[Handout] = []
    seen: set[tuple[object, ...]] = set()
    failed: list[int] = []
    for number in range(1, copies + 1):
        progress = Progress(number - 1, copies)
        copy = None
        if number == 1 and not errors(puzzle):
            copy = puzzle
        elif failed[-_FAILURES_IN_A_ROW:] != list(range(number - _FAILURES_IN_A_ROW, number)):
            copy = yield from _fresh_layout(puzzle, rng, progress, seen)
        if copy:
            seen.add(copy.entries)
            pupil = pupils[number - 1] if number <= len(pupils) else ""
            handouts.append(Handout(copy, number, pupil))
        else:
            failed.append(number)
        yield progress
    if not failed:
        return HandoutSet(handouts)
    if len(failed) == 1:
        problem = f"Copy {failed[0]} could not be made complete, clean and different."
    else:
        problem = f"Copies {_ranges(failed)} could not be made complete, clean and different."
    advice = yield from _advice(puzzle, rng, Progress(copies, copies), seen)
    return HandoutSet(handouts, f"{problem} {advice}")


def _advice(
    puzzle: Puzzle, rng: random.Random, progress: Progress, seen: set[tuple[object, ...]]
) -> Job[str]:
    """For a puzzle that could not be laid out again."""
    if all(entry.pinned for entry in puzzle.entries):
        return "Every word is pinned, so no two copies can differ. Unpin some."
    if puzzle.message:
        plain = set_message(puzzle, "", rng)
        if (yield from _fresh_layout(plain, rng, progress, seen)):
            return "The hidden message is in the way. Shorten or reword it, or grow the grid."
    if puzzle.directions == DIRECTIONS:
        return "Grow the grid."
    return "Grow the grid, or allow more directions."


def _ranges(numbers: list[int]) -> str:
    starts = [n for n in numbers if n - 1 not in numbers]
    ends = [n for n in numbers if n + 1 not in numbers]
    return ", ".join(f"{a}" if a == b else f"{a}–{b}" for a, b in zip(starts, ends, strict=True))


def levels(puzzle: Puzzle, rng: random.Random) -> Job[HandoutSet]:
    """Support and challenge are laid out afresh; core is the puzzle as it is."""
    rules, sheet = puzzle.rules, puzzle.sheet
    support = None
    easier = replace(sheet, mark_first_letters=True, list_mode="words")
    # Forward diagonals only if across and down alone cannot hold the words.
    easy, medium = replace(rules, directions="easy"), replace(rules, directions="medium")
    is_easier = set(puzzle.directions) <= set(easy.allowed(puzzle.language.right_to_left))
    filler = "alphabet" if rules.filler == "decoys" else rules.filler
    for forwards in (rules,) if is_easier else (easy, medium):
        draft = _obeying(replace(puzzle, sheet=easier), replace(forwards, filler=filler), rng)
        if support := (yield from _fresh_layout(draft, rng, Progress(0, 2), set())):
            break

    has_clues = any(entry.clue for entry in puzzle.entries)
    harder = replace(
        sheet, mark_first_letters=False, list_mode="clues" if has_clues else sheet.list_mode
    )
    hardest = replace(rules, directions="all")
    if len(puzzle.directions) == 1:
        hardest = rules
    elif is_easier and sheet.shows_pictures:
        hardest = medium  # backwards words would confuse children who are learning to read
    draft = replace(puzzle, sheet=harder, rules=replace(hardest, filler="decoys"))
    challenge = yield from _fresh_layout(draft, rng, Progress(1, 2), set())

    handouts = [Handout(support, level="support")] if support else []
    handouts.append(Handout(puzzle, level="core"))
    handouts += [Handout(challenge, level="challenge")] if challenge else []
    if support and challenge:
        return HandoutSet(handouts)
    if support:
        problem = "The challenge sheet could not be made complete and clean."
    elif challenge:
        problem = "The support sheet could not be made complete and clean."
    else:
        problem = "The support and challenge sheets could not be made complete and clean."
    advice = "Grow the grid, or shorten the hidden message." if puzzle.message else "Grow the grid."
    return HandoutSet(handouts, f"{problem} {advice}")


def _obeying(puzzle: Puzzle, rules: Rules, rng: random.Random) -> Puzzle:
    """Under new rules, which even pinned words must follow."""
    draft = replace(puzzle, rules=rules)
    astray = [a.index for a in draft.answers if a.placement.direction not in draft.directions]
    return lift(draft, astray, rng)


def _fresh_layout(
    puzzle: Puzzle, rng: random.Random, progress: Progress, seen: set[tuple[object, ...]]
) -> Job[Puzzle | None]:
    bare = without_loose_words(puzzle)
    flawed = 0
    for _ in range(_TRIES):
        patience = min(_PATIENCE, 500 * len(puzzle.entries))
        copy = yield from relay(shuffle(bare, rng, patience), lambda _: progress)
        if copy.waiting:
            break  # a whole search left words out, so more tries would only waste time
        if copy.entries not in seen:
            if not errors(copy):
                return copy
            flawed += 1
            if flawed == _FLAWED_TRIES:
                break
    return None


def without_waiting(puzzle: Puzzle) -> Puzzle:
    """For an author who chose to print in spite of words that are not placed."""
    return replace(puzzle, entries=tuple(answer.entry for answer in puzzle.answers))
