"""What the author should hear when a search ends."""

from collections.abc import Iterator

from editor.edits import reasons, remedies
from editor.edits.checking.advice import unused_clues
from editor.edits.checking.checks import errors
from editor.edits.outcome import Report
from editor.engine.placing import Survey, fewest_cells
from editor.model.direction import DIRECTIONS
from editor.model.phrases import named
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_count


def search_report(before: Puzzle, after: Puzzle) -> Report:
    return _some_left_out(before, after) if after.waiting else _all_placed(before, after)


def _all_placed(before: Puzzle, after: Puzzle) -> Report:
    sentences = [tr_count("The word is placed.", "All the words are placed.", len(after.entries))]
    sentences += _new_size(before, after)
    was = {answer.entry.text: answer.placement for answer in before.answers}
    moved = sum(was.get(a.entry.text, a.placement) != a.placement for a in after.answers)
    has_gained = len(was) < len(after.answers)
    # After a shuffle or a change of size, the author expects every word to have moved.
    if moved and before.mask == after.mask and (moved < len(was) or has_gained):
        sentences.append(tr_count("{count} word moved.", "{count} words moved.", moved))

    if remaining := errors(after):
        sentences.append(remaining[0].text)
        if len(remaining) > 1:
            sentences.append(
                tr_count(
                    "The checks list {count} more.",
                    "The checks list {count} more.",
                    len(remaining) - 1,
                )
            )
        return Report(" ".join(sentences), True, remaining[0].fixes)
    if len(after.letters) > len(before.letters) and before.words == after.words and was:
        return Report(" ".join(sentences), remedies=(remedies.spread(),))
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
    sentences = [
        tr("{placed} of {total} words placed.", placed=len(after.answers), total=len(after.entries))
    ]
    sentences += _new_size(before, after)
    if impossible:
        sentences.append(reasons.why_not_placed(survey, impossible[0]))
    if len(impossible) > 1:
        sentences.append(
            tr_count(
                "{words} cannot fit either.",
                "{words} cannot fit either.",
                len(impossible) - 1,
                words=_named(after, impossible[1:]),
            )
        )
    needed = fewest_cells(after, [*possible, *(answer.index for answer in after.answers)])
    is_hopeful = bool(possible) and needed <= len(after.letters)
    if is_hopeful:
        sentences.append(reasons.left_out(after, possible))
    elif possible:
        sentences.append(
            tr(
                "They cannot all fit: they need at least {needed} cells, and the grid has "
                "{cells}. Left over: {words}.",
                needed=needed,
                cells=len(after.letters),
                words=_named(after, possible),
            )
        )
    more_room = remedies.more_room(Survey(after, DIRECTIONS), after.waiting)
    return Report(" ".join(sentences), True, more_room, is_hopeful)


def _new_size(before: Puzzle, after: Puzzle) -> Iterator[str]:
    if before.mask != after.mask:
        yield tr("The grid is now {rows} × {columns}.", rows=after.rows, columns=after.cols)


def _named(puzzle: Puzzle, words: list[int]) -> str:
    return named([puzzle.entries[index].text for index in words], 3)
