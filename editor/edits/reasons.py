"""Why an edit was refused, or a word has no place, in the words that the author sees."""

import random
from collections import defaultdict
from dataclasses import replace
from itertools import islice, product

from editor.engine.placing import Obstacle, Survey, pinned_words
from editor.engine.search import Search
from editor.model.direction import DIRECTIONS
from editor.model.limits import MAX_WORD_CHARACTERS, MAX_WORDS
from editor.model.mask import Cell
from editor.model.phrases import named, quoted
from editor.model.puzzle import Fit, Placement, Puzzle
from editor.model.translation import grouped, tr, tr_count, tr_later

_TRIAL_PATIENCE = 500
_TRIAL_SLICES = 100  # a long list must not hold up the report

NOT_ONE_LETTER = tr_later("A cell holds one letter or digit.")
NONE_PLACED = tr_later("The grid has no words in it yet. Place some in the Words tab.")
NO_WORDS = tr_later("There are no words yet. Type one, or add a list.")
ALL_PINNED = tr_later("Every word is pinned, so none can move. Unpin some first.")


def too_many_words() -> str:
    return tr(
        "A puzzle holds at most {limit} words. Split the list into several puzzles.",
        limit=grouped(MAX_WORDS),
    )


def too_many_blocked() -> str:
    return tr(
        "You can block up to {words} words of your own, of up to {characters} characters each. "
        "Remove some.",
        words=grouped(MAX_WORDS),
        characters=MAX_WORD_CHARACTERS,
    )


def too_short(text: str, letters: int) -> str:
    if not text.strip():
        return tr("Type a word first.")
    if not letters:
        return tr(
            "{word} has no letters. Spaces and punctuation are left out of the grid.",
            word=quoted(text),
        )
    return tr("{word} has only one letter. A word needs at least two.", word=quoted(text))


def too_long(text: str) -> str:
    return tr(
        "{word} is over the limit of {limit} characters. Shorten it.",
        word=quoted(text),
        limit=MAX_WORD_CHARACTERS,
    )


def text_too_long(name: str, limit: int) -> str:
    return tr(
        "The {name} can have up to {limit} characters. Shorten it, and try again.",
        name=name,
        limit=grouped(limit),
    )


def repeat(text: str, existing: str) -> str:
    if text == existing:
        return tr("{word} is already in the list.", word=quoted(text))
    return tr(
        "{word} is already in the list, as {other}.", word=quoted(text), other=quoted(existing)
    )


def would_match(first: str, second: str) -> str:
    return tr(
        "{words} would be the same in the grid. Delete one of them first.",
        words=named([first, second]),
    )


def cannot_turn(text: str) -> str:
    return tr(
        "{word} has no room to turn here. Move it to a clearer place first.", word=quoted(text)
    )


def no_larger_grid(text: str) -> str:
    return tr(
        "No larger size of this shape has room for {word}. Try another direction.",
        word=quoted(text),
    )


def conflict(puzzle: Puzzle, index: int, fit: Fit) -> str:
    others = [
        answer.entry.text
        for answer in puzzle.answers
        if answer.index != index and fit.conflicts.intersection(answer.cells)
    ]
    word = quoted(puzzle.entries[index].text)
    if not all(map(puzzle.mask.holds, fit.conflicts)):
        return tr("{word} cannot go there: it would run off the grid.", word=word)
    if not fit.conflicts <= puzzle.mask.open:
        return tr("{word} cannot go there: it would touch a disabled cell.", word=word)
    if others:
        return tr(
            "{word} cannot go there: its letters clash with {words}.",
            word=word,
            words=named(others),
        )
    return tr("{word} cannot go there: it clashes with a fixed letter.", word=word)


def why_not_placed(survey: Survey, index: int) -> str:
    puzzle, directions = survey.puzzle, survey.directions
    word = quoted(puzzle.entries[index].text)
    if len(directions) == 1:
        ways = tr("going {direction}", direction=directions[0].phrase)
    else:
        ways = (
            tr("in any direction") if directions == DIRECTIONS else tr("in the allowed directions")
        )
    match survey.obstacle(index):
        case Obstacle.TOO_LONG:
            needed, longest = len(puzzle.words[index]), survey.longest_line
            return tr(
                "{word} needs {needed} cells; the longest line {ways} has {longest}.",
                word=word,
                needed=needed,
                ways=ways,
                longest=longest,
            )
        case Obstacle.PINNED:
            pinned = _pinned_in_the_way(survey, index)
            if not pinned:
                return tr(
                    "{word} cannot fit {ways}: fixed letters are in the way.", word=word, ways=ways
                )
            return tr_count(
                "{word} cannot fit {ways}: the pinned word {pinned} is in the way.",
                "{word} cannot fit {ways}: the pinned words {pinned} are in the way.",
                len(pinned),
                word=word,
                ways=ways,
                pinned=named(pinned),
            )
        case Obstacle.CROWDED if puzzle.rules.crossings == "none":
            return tr(
                "{word} has no place {ways}: other words are in the way, and may not cross.",
                word=word,
                ways=ways,
            )
        case Obstacle.CROWDED:
            return tr(
                "{word} has no place {ways}: other words are in the way.", word=word, ways=ways
            )
        case Obstacle.NONE:
            return tr("{word} is not placed.", word=word)


def _pinned_in_the_way(survey: Survey, index: int) -> list[str]:
    """The fewest whose moving would be enough; none if fixed letters alone leave no place."""
    puzzle, letters = survey.puzzle, survey.puzzle.words[index]
    may_cross, fixed = puzzle.rules.crossings != "none", puzzle.fixed_letters
    owners: defaultdict[Cell, set[int]] = defaultdict(set)
    for answer in puzzle.answers:
        if answer.entry.pinned:
            for cell in answer.cells:
                owners[cell].add(answer.index)
    fewest: set[int] = set()
    for start, direction in product(puzzle.letters, survey.directions):
        wanted = dict(zip(Placement(*start, direction).cells(len(letters)), letters, strict=True))
        if not wanted.keys() <= puzzle.letters.keys():
            continue
        clashes = [cell for cell in wanted if wanted[cell] != puzzle.letters[cell]]
        if fixed.keys().isdisjoint(clashes):
            words = {word for cell in (clashes if may_cross else wanted) for word in owners[cell]}
            if words and (not fewest or len(words) < len(fewest)):
                fewest = words
            if len(fewest) == 1:
                break
    return [puzzle.entries[word].text for word in sorted(fewest)]


def left_out(puzzle: Puzzle, words: list[int]) -> str:
    """Why a search left out words that the grid has room for."""
    texts = named([puzzle.entries[index].text for index in words], 3)
    if puzzle.message and _more_fit_without_message(puzzle):
        return tr(
            "The hidden message is in the way of {words}: more words fit without it. "
            "Shorten or reword the message.",
            words=texts,
        )
    survey = Survey(puzzle, puzzle.directions)
    if all(survey.obstacle(index) is Obstacle.NONE for index in words):
        return tr(
            "No place was found in time for {words} that would not spell a blocked word or "
            "a second copy.",
            words=texts,
        )
    return tr("No place was found in time for {words}.", words=texts)


def _more_fit_without_message(puzzle: Puzzle) -> bool:
    pinned = pinned_words(puzzle)
    loose = dict.fromkeys(index for index in range(len(puzzle.entries)) if index not in pinned)
    trial = Search(replace(puzzle, message=""), pinned, loose, random.Random(0))
    list(islice(trial.run(_TRIAL_PATIENCE), _TRIAL_SLICES))
    return trial.placed > len(puzzle.answers)
