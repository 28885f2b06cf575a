"""The one-click ways out that the checks and a search's report offer."""

import random
from collections.abc import Collection
from dataclasses import replace

from editor.edits.arranging import place_again, place_all, shuffle
from editor.edits.auto_size import can_grow, comfortable_size, grow, may_fit_exactly
from editor.edits.by_hand import reverse_word
from editor.edits.entries import delete, set_pinned
from editor.edits.grid_shape import set_all
from editor.edits.outcome import Outcome, Remedy
from editor.edits.refill import refilled, tidy
from editor.engine.backwards import forwards
from editor.engine.placing import Survey, fewest_cells
from editor.model.direction import DIRECTIONS, Direction
from editor.model.job import Job
from editor.model.limits import MAX_SIDE
from editor.model.mask import Cell
from editor.model.phrases import joined, quoted
from editor.model.puzzle import Answer, Placement, Puzzle
from editor.model.translation import tr, tr_count

_LONGEST_ON_A_BUTTON = 14


def _in_any_direction(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    return place_all(replace(puzzle, rules=replace(puzzle.rules, directions="all")), rng)


def _obey_directions(puzzle: Puzzle, rng: random.Random) -> Job[Puzzle]:
    return place_again(puzzle, astray(puzzle), rng)


def _whole_alphabet(puzzle: Puzzle, rng: random.Random) -> Puzzle:
    rules = replace(puzzle.rules, filler="alphabet", alphabet=())
    return refilled(replace(puzzle, rules=rules), rng)


def _allow_spare_cells(puzzle: Puzzle, _: random.Random) -> Puzzle:
    return replace(puzzle, rules=replace(puzzle.rules, exact_message=False))


def place_waiting() -> Remedy:
    return Remedy(tr("Place All"), place_all)


def spread() -> Remedy:
    return Remedy(tr("Spread the words out"), shuffle)


def new_filler() -> Remedy:
    return Remedy(tr("New Filler"), refilled)


def _rearrange() -> Remedy:
    return Remedy(tr("Rearrange words"), place_all)


def _grow() -> Remedy:
    return Remedy(tr("Grow the grid"), grow)


def obey_directions(puzzle: Puzzle) -> Remedy:
    count = len(astray(puzzle))
    return Remedy(tr_count("Move it", "Move all {count}", count), _obey_directions)


def astray(puzzle: Puzzle) -> list[int]:
    """The unpinned words that run in a direction that is not allowed."""
    allowed = puzzle.directions
    return [
        answer.index
        for answer in puzzle.answers
        if answer.placement.direction not in allowed and not answer.entry.pinned
    ]


def more_room(any_way: Survey, words: Collection[int]) -> tuple[Remedy, ...]:
    """Those that could help one of the waiting words. The survey is of all eight directions."""
    puzzle = any_way.puzzle
    if not puzzle.letters:
        return (
            Remedy(tr("Enable every cell"), lambda p, rng: place_all(set_all(p, True, rng), rng)),
        )
    could_grow = can_grow(puzzle) and any(len(puzzle.words[word]) <= MAX_SIDE for word in words)
    could_turn = puzzle.directions != DIRECTIONS and any(map(any_way.could_fit, words))
    return _offered(
        (_grow(), could_grow), (Remedy(tr("Allow all directions"), _in_any_direction), could_turn)
    )


def _offered(*choices: tuple[Remedy, bool]) -> tuple[Remedy, ...]:
    return tuple(remedy for remedy, could_help in choices if could_help)


def remove(word: int) -> Remedy:
    return Remedy(tr("Delete it"), lambda puzzle, rng: delete(puzzle, [word], rng))


def message_room(puzzle: Puzzle) -> tuple[Remedy, ...]:
    """For a hidden message that has too few leftover cells, or too many for an exact fit."""
    for_words = len(puzzle.letters) - len(puzzle.spell(puzzle.message))
    fewest = fewest_cells(puzzle, range(len(puzzle.entries)))
    loose = sum(len(w) for e, w in zip(puzzle.entries, puzzle.words, strict=True) if not e.pinned)
    most = loose + len({cell for a in puzzle.answers if a.entry.pinned for cell in a.cells})
    could_resize = puzzle.rules.exact_message and may_fit_exactly(puzzle)
    is_short = puzzle.spare_cells < 0
    return _offered(
        (_rearrange(), loose > 0 and fewest <= for_words <= most),
        (Remedy(tr("Resize"), comfortable_size), could_resize),
        (_grow(), is_short and not could_resize and can_grow(puzzle)),
        (Remedy(tr("Allow spare cells"), _allow_spare_cells), not is_short),
    )


def hide_message(puzzle: Puzzle) -> tuple[Remedy, ...]:
    """A new layout lays a word through the message, unless every word is pinned."""
    could_move = any(not answer.entry.pinned for answer in puzzle.answers)
    return _offered((Remedy(tr("Shuffle words through it"), shuffle), could_move))


def face_forwards(puzzle: Puzzle, answer: Answer) -> tuple[Remedy, ...]:
    """For a word that is rude when it runs backwards."""
    turned = Placement(*answer.cells[-1], answer.placement.direction.opposite)
    is_allowed = answer.entry.pinned or turned.direction in puzzle.directions
    can_turn = not puzzle.fit(answer.letters, turned, answer.index).conflicts
    could_move = not set(puzzle.directions).isdisjoint(forwards(puzzle))

    def turn(current: Puzzle, rng: random.Random) -> Outcome:
        result = reverse_word(current, answer, rng)
        if isinstance(result, Puzzle) and is_allowed:
            return set_pinned(result, answer.index, answer.entry.pinned)
        return result  # pinned, as is any word that goes against the rules on purpose

    def allow_and_move(current: Puzzle, rng: random.Random) -> Job[Puzzle]:
        return place_again(_allowing(current, turned.direction), [answer.index], rng)

    if can_turn and (is_allowed or not could_move):
        return (Remedy(tr("Turn it round"), turn),)
    if could_move:
        return (move(answer.index),)
    return (
        Remedy(
            tr("Allow {direction}, and move it", direction=turned.direction.phrase), allow_and_move
        ),
    )


def move(word: int) -> Remedy:
    return Remedy(tr("Move it"), lambda puzzle, rng: place_again(puzzle, [word], rng))


def allow(direction: Direction) -> Remedy:
    return Remedy(
        tr("Allow {direction}", direction=direction.phrase),
        lambda puzzle, _: _allowing(puzzle, direction),
    )


def _allowing(puzzle: Puzzle, direction: Direction) -> Puzzle:
    return replace(puzzle, rules=replace(puzzle.rules, directions=(*puzzle.directions, direction)))


def release(cells: Collection[Cell]) -> Remedy:
    def edit(puzzle: Puzzle, rng: random.Random) -> Puzzle:
        return tidy(puzzle, replace(puzzle, fixed=puzzle.fixed.difference(cells)), rng)

    return Remedy(tr("Free the fixed letters"), edit)


def are_written(puzzle: Puzzle, cells: Collection[Cell]) -> bool:
    """Whether none of them holds filler."""
    covered, message = puzzle.covered, puzzle.message_cells
    return all(cell in covered or cell in message or cell in puzzle.fixed for cell in cells)


def break_up(puzzle: Puzzle, cells: tuple[Cell, ...], is_error: bool = True) -> tuple[Remedy, ...]:
    """The least change that stops these cells spelling what they do."""
    if not are_written(puzzle, cells):
        if puzzle.rules.filler == "words" or puzzle.rules.alphabet:
            return (Remedy(tr("Fill from the whole alphabet"), _whole_alphabet),)
        return (Remedy(tr("Change the filler"), lambda p, rng: tidy(p, p, rng)),)
    if puzzle.message_cells.keys() & cells and any(not a.entry.pinned for a in puzzle.answers):
        return (_rearrange(),) if is_error else hide_message(puzzle)
    # A letter changes only when every word that uses its cell has gone.
    users: dict[Cell, list[Answer]] = {cell: [] for cell in cells if cell not in puzzle.fixed}
    for answer in puzzle.answers:
        for cell in users.keys() & answer.cells:
            users[cell].append(answer)
    sharing = users.values()
    if not any(sharing):
        return (release(cells),) if puzzle.fixed.intersection(cells) else ()
    movers = min(filter(None, sharing), key=_upheaval)
    first = max(movers, key=lambda answer: answer.entry.pinned).entry
    words = quoted(first.text, _LONGEST_ON_A_BUTTON)
    if len(movers) > 1:
        words = joined([words, tr_count("{count} more", "{count} more", len(movers) - 1)])
    label = (
        tr("Move pinned {words}", words=words) if first.pinned else tr("Move {words}", words=words)
    )
    return (Remedy(label, lambda p, rng: place_again(p, [a.index for a in movers], rng)),)


def _upheaval(answers: list[Answer]) -> tuple[int, int]:
    return sum(a.entry.pinned for a in answers), sum(len(a.cells) for a in answers)
