"""Why an edit was refused, or a word has no place, in the words that the author sees."""

from editor.engine.placing import Obstacle, Survey
from editor.model.direction import DIRECTIONS
from editor.model.limits import MAX_SIDE, MAX_WORD_CHARACTERS, MAX_WORDS, MIN_SIDE
from editor.model.phrases import named, quoted
from editor.model.puzzle import Fit, Puzzle

TOO_MANY_WORDS = f"A puzzle holds at most {MAX_WORDS:,} words. Split the list into several puzzles."
TOO_MANY_BLOCKED = (
    f"You can block up to {MAX_WORDS:,} words of your own, of up to {MAX_WORD_CHARACTERS} "
    "characters each. Remove some."
)
SIZE_LIMIT = f"A grid has {MIN_SIDE} to {MAX_SIDE} rows and columns."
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
    if not all(map(puzzle.mask.holds, fit.conflicts)):
        cause = "it would run off the grid"
    elif not fit.conflicts <= puzzle.mask.open:
        cause = "it would touch a disabled cell"
    elif others:
        cause = f"its letters clash with {named(others)}"
    else:
        cause = "it clashes with a fixed letter"
    return f"{quoted(puzzle.entries[index].text)} cannot go there: {cause}."


def no_place(survey: Survey, index: int) -> str:
    """Completes a sentence that begins with the word."""
    puzzle, directions = survey.puzzle, survey.directions
    going = f" going {directions[0].phrase}" if len(directions) == 1 else ""
    match survey.obstacle(index):
        case Obstacle.TOO_LONG:
            where = going or ("" if directions == DIRECTIONS else " in the allowed directions")
            needed = len(puzzle.words[index])
            return f"needs {needed} cells; the longest line{where} has {survey.longest_line}"
        case Obstacle.PINNED:
            pinned = any(answer.entry.pinned for answer in puzzle.answers)
            things = ["pinned words"] * pinned + ["fixed letters"] * bool(puzzle.fixed)
            return f"cannot fit{going}: {' or '.join(things)} are in the way"
        case Obstacle.CROWDED:
            rule = ", and words may not cross" if puzzle.rules.crossings == "none" else ""
            return f"has no place{going}: other words are in the way{rule}"
        case Obstacle.NONE:
            return "is not placed"
