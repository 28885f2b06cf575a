"""Why an edit was refused, or a word has no place, in the words that the author sees."""

import random
from dataclasses import replace
from itertools import islice

from editor.engine.placing import Obstacle, Survey, pinned_words
from editor.engine.search import Search
from editor.model.direction import DIRECTIONS
from editor.model.limits import MAX_WORD_CHARACTERS, MAX_WORDS
from editor.model.phrases import named, quoted
from editor.model.puzzle import Fit, Puzzle

_MOST_TRIED = 8
_TRIAL_PATIENCE = 500
_TRIAL_SLICES = 100  # a long list must not hold up the report

TOO_MANY_WORDS = f"A puzzle holds at most {MAX_WORDS:,} words. Split the list into several puzzles."
TOO_MANY_BLOCKED = (
    f"You can block up to {MAX_WORDS:,} words of your own, of up to {MAX_WORD_CHARACTERS} "
    "characters each. Remove some."
)
NOT_ONE_LETTER = "A cell holds one letter or digit."
NO_WORDS = "There are no words yet. Type one, or add a list."
ALL_PINNED = "Every word is pinned, so none can move. Unpin some first."


def too_short(text: str, letters: int) -> str:
    if not text.strip():
        return "Type a word first."
    if not letters:
        return f"{quoted(text)} has no letters. Spaces and punctuation are left out of the grid."
    return f"{quoted(text)} has only one letter. A word needs at least two."


def too_long(text: str) -> str:
    return f"{quoted(text)} is over the limit of {MAX_WORD_CHARACTERS} characters. Shorten it."


def text_too_long(name: str, limit: int) -> str:
    return f"The {name} can have up to {limit:,} characters. Shorten it, and try again."


def repeat(text: str, existing: str) -> str:
    if text == existing:
        return f"{quoted(text)} is already in the list."
    return f"{quoted(text)} is already in the list, as {quoted(existing)}."


def would_match(first: str, second: str) -> str:
    return f"{named([first, second])} would be the same in the grid. Delete one of them first."


def cannot_turn(text: str) -> str:
    return f"{quoted(text)} has no room to turn here. Move it to a clearer place first."


def no_larger_grid(text: str) -> str:
    return f"No larger size of this shape has room for {quoted(text)}. Try another direction."


def conflict(puzzle: Puzzle, index: int, fit: Fit) -> str:
    others = [
        answer.entry.text
        for answer in puzzle.answers
        if answer.index != index and fit.conflicts.intersection(answer.cells)
    ]
    word = quoted(puzzle.entries[index].text)
    if not all(map(puzzle.mask.holds, fit.conflicts)):
        return f"{word} cannot go there: it would run off the grid."
    if not fit.conflicts <= puzzle.mask.open:
        return f"{word} cannot go there: it would touch a disabled cell."
    if others:
        return f"{word} cannot go there: its letters clash with {named(others)}."
    return f"{word} cannot go there: it clashes with a fixed letter."


def why_not_placed(survey: Survey, index: int) -> str:
    puzzle, directions = survey.puzzle, survey.directions
    word = quoted(puzzle.entries[index].text)
    if len(directions) == 1:
        ways = f"going {directions[0].phrase}"
    else:
        ways = "in any direction" if directions == DIRECTIONS else "in the allowed directions"
    match survey.obstacle(index):
        case Obstacle.TOO_LONG:
            needed, longest = len(puzzle.words[index]), survey.longest_line
            return f"{word} needs {needed} cells; the longest line {ways} has {longest}."
        case Obstacle.PINNED:
            if pinned := _pinned_in_the_way(survey, index):
                return f"{word} cannot fit {ways}: the pinned word {quoted(pinned)} is in the way."
            if not puzzle.fixed:
                return f"{word} cannot fit {ways}: pinned words are in the way."
            if not pinned_words(puzzle):
                return f"{word} cannot fit {ways}: fixed letters are in the way."
            return f"{word} cannot fit {ways}: pinned words or fixed letters are in the way."
        case Obstacle.CROWDED if puzzle.rules.crossings == "none":
            return f"{word} has no place {ways}: other words are in the way, and may not cross."
        case Obstacle.CROWDED:
            return f"{word} has no place {ways}: other words are in the way."
        case Obstacle.NONE:
            return f"{word} is not placed."


def _pinned_in_the_way(survey: Survey, index: int) -> str | None:
    """One whose moving would be enough. Each try surveys the grid, so only a few are made."""
    puzzle = survey.puzzle
    for pinned in sorted(pinned_words(puzzle))[:_MOST_TRIED]:
        entries = list(puzzle.entries)
        entries[pinned] = replace(entries[pinned], pinned=False)
        if Survey(replace(puzzle, entries=tuple(entries)), survey.directions).could_fit(index):
            return entries[pinned].text
    return None


def left_out(puzzle: Puzzle, words: list[int]) -> str:
    """Why a search left out words that the grid has room for."""
    texts = named([puzzle.entries[index].text for index in words], 3)
    if puzzle.message and _more_fit_without_message(puzzle):
        return (
            f"The hidden message is in the way of {texts}: more words fit without it. "
            "Shorten or reword the message."
        )
    survey = Survey(puzzle, puzzle.directions)
    if all(survey.obstacle(index) is Obstacle.NONE for index in words):
        return (
            f"No place was found in time for {texts} "
            "that would not spell a blocked word or a second copy."
        )
    return f"No place was found in time for {texts}."


def _more_fit_without_message(puzzle: Puzzle) -> bool:
    pinned = pinned_words(puzzle)
    loose = dict.fromkeys(index for index in range(len(puzzle.entries)) if index not in pinned)
    trial = Search(replace(puzzle, message=""), pinned, loose, random.Random(0))
    list(islice(trial.run(_TRIAL_PATIENCE), _TRIAL_SLICES))
    return trial.placed > len(puzzle.answers)
