"""What the author should hear when a search ends."""

from collections.abc import Iterator

from editor.edits import reasons, remedies
from editor.edits.advice import unused_clues
from editor.edits.checks import errors
from editor.edits.outcome import Report
from editor.engine.placing import Survey, fewest_cells
from editor.model.direction import DIRECTIONS
from editor.model.phrases import counted, named
from editor.model.puzzle import Puzzle


def search_report(before: Puzzle, after: Puzzle) -> Report:
    return _some_left_out(before, after) if after.waiting else _all_placed(before, after)


def _all_placed(before: Puzzle, after: Puzzle) -> Report:
    sentences = ["The word is placed." if len(after.entries) == 1 else "All the words are placed."]
    sentences += _new_size(before, after)
    was = {answer.entry.text: answer.placement for answer in before.answers}
    moved = sum(was.get(a.entry.text, a.placement) != a.placement for a in after.answers)
    has_gained = len(was) < len(after.answers)
    # After a shuffle or a change of size, the author expects every word to have moved.
    if moved and before.mask == after.mask and (moved < len(was) or has_gained):
        sentences.append(f"{counted(moved, 'word')} moved.")

    if remaining := errors(after):
        sentences.append(remaining[0].text)
        if len(remaining) > 1:
            sentences.append(f"The checks list {len(remaining) - 1:,} more.")
        return Report(" ".join(sentences), True, remaining[0].fixes)
    if len(after.letters) > len(before.letters) and before.words == after.words and was:
        return Report(" ".join(sentences), remedies=(remedies.SPREAD,))
    had_clues = any(answer.entry.clue for answer in before.answers)
    is_new_list = (before.words != after.words or has_gained) and not had_clues
    if is_new_list and (clues := unused_clues(after)):
        return Report(" ".join([*sentences, clues.text]), remedies=clues.remedies)
    return Report(" ".join(sentences))


def _some_left_out(before: Puzzle, after: Puzzle) -> Report:
    """Tells a word that cannot fit from one for which no place was found in time."""
    survey = Survey(after, after.directions)
    impossible = [index for index in after.waiting if not survey.could_fit(index)]
    possible = [index for index in after.waiting if survey.could_fit(index)]
    sentences = [f"{len(after.answers)} of {len(after.entries)} words placed."]
    sentences += _new_size(before, after)
    if impossible:
        sentences.append(reasons.why_not_placed(survey, impossible[0]))
    if len(impossible) > 1:
        sentences.append(f"{_named(after, impossible[1:])} cannot fit either.")
    needed = fewest_cells(after, [*possible, *(answer.index for answer in after.answers)])
    is_hopeful = bool(possible) and needed <= len(after.letters)
    if is_hopeful:
        sentences.append(reasons.left_out(after, possible))
    elif possible:
        sentences.append(
            f"They cannot all fit: they need at least {needed} cells, and the grid has "
            f"{len(after.letters)}. Left over: {_named(after, possible)}."
        )
    more_room = remedies.more_room(Survey(after, DIRECTIONS), after.waiting)
    return Report(" ".join(sentences), True, more_room, is_hopeful)


def _new_size(before: Puzzle, after: Puzzle) -> Iterator[str]:
    if before.mask != after.mask:
        yield f"The grid is now {after.rows} × {after.cols}."


def _named(puzzle: Puzzle, words: list[int]) -> str:
    return named([puzzle.entries[index].text for index in words], 3)
