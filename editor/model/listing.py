"""What a pupil is told. The worksheet, the Play tab and the web page all show this."""

import zlib
from dataclasses import dataclass

from editor.model.capitals import lowered
from editor.model.direction import DIRECTIONS, Direction
from editor.model.letters import characters, dictionary_key, grid_letters, lower_case, upper_case
from editor.model.puzzle import Answer, Puzzle
from editor.model.scramble import scrambled
from editor.model.sheet import PLAIN, ListMode

_INSTRUCTIONS: dict[ListMode, str] = {
    "words": "Find and circle each word in the grid.",
    "clues": "Solve each clue, then find its answer in the grid.",
    "scrambled": "Unscramble each word, then find it in the grid.",
    "initials": "Find the words that begin with these letters.",
    "count": "Find the hidden words and write them down.",
    "pictures": "Name each picture, then find the word in the grid.",
    "trace": "Trace each word, then find it in the grid.",
    "pairs": "Find and circle the first word of each pair.",
}
_PLAY_INSTRUCTIONS: dict[ListMode, str] = _INSTRUCTIONS | {
    "words": "Find each word in the grid.",
    "count": "Find the hidden words.",
    "trace": "Find each word in the grid.",
    "pairs": "Find the first word of each pair.",
}


@dataclass(frozen=True)
class Listed:
    """One word in the pupil's list."""

    answer: Answer
    word: str  # in the worksheet's case
    # What stands for it in the list. Empty for a picture, or if only the count is given.
    prompt: str

    @property
    def is_riddle(self) -> bool:
        """Whether the pupil has to work the word out, and so needs room to write it."""
        return self.prompt != self.word


def listed(puzzle: Puzzle) -> list[Listed]:
    """The pupil's list: placed words only, and no bonus words."""
    items = [
        Listed(answer, shown_word(puzzle, answer.entry.text), _prompt(puzzle, answer))
        for answer in puzzle.answers
        if not answer.entry.bonus
    ]
    sheet = puzzle.sheet
    all_numbers = all(item.is_riddle and item.prompt[:1].isdigit() for item in items)
    has_no_alphabet = sheet.list_mode == "pictures" or (all_numbers and sheet.style != PLAIN)
    if sheet.list_order == "alphabetical" and has_no_alphabet:
        # Pictures and sums take a mixed order, which says nothing of their answers.
        items.sort(
            key=lambda item: (bool(item.prompt), zlib.crc32(item.answer.entry.text.encode()))
        )
    elif sheet.list_order == "alphabetical":
        # By what is shown: the order of the answers themselves would be a hint.
        items.sort(key=lambda item: dictionary_key(_sorted_as(item), puzzle.language))
    return items


def _sorted_as(item: Listed) -> str:
    """As in a dictionary, "le chien" goes under C."""
    if item.is_riddle or not item.answer.entry.hidden:
        return item.prompt or item.word
    return item.answer.entry.hidden


def title(puzzle: Puzzle) -> str:
    return puzzle.title or "Word Search"


def instruction(puzzle: Puzzle) -> str:
    return _instruction(puzzle, _INSTRUCTIONS)


def play_instruction(puzzle: Puzzle) -> str:
    """For a screen, where nothing is circled or written down."""
    return _instruction(puzzle, _PLAY_INSTRUCTIONS)


def _instruction(puzzle: Puzzle, defaults: dict[ListMode, str]) -> str:
    sheet = puzzle.sheet
    if sheet.instruction is not None:
        return sheet.instruction
    no_clues = sheet.list_mode == "clues" and not any(a.entry.clue for a in puzzle.answers)
    return defaults["words" if no_clues else sheet.list_mode]


def directions_in_use(puzzle: Puzzle) -> list[Direction]:
    used = {answer.placement.direction for answer in puzzle.answers}
    return [direction for direction in DIRECTIONS if direction in used]


def shown_letter(puzzle: Puzzle, letter: str) -> str:
    """A cell's letter in the worksheet's case."""
    return lower_case(letter, puzzle.rules.language) if puzzle.sheet.case == "lower" else letter


def shown_word(puzzle: Puzzle, text: str) -> str:
    if puzzle.sheet.case == "typed":
        return text
    if puzzle.sheet.case == "upper":
        return upper_case(text, puzzle.rules.language)
    return lowered(text, tuple(entry.text for entry in puzzle.entries), puzzle.rules.language)


def _prompt(puzzle: Puzzle, answer: Answer) -> str:
    word = shown_word(puzzle, answer.entry.text)
    match puzzle.sheet.list_mode:
        case "words" | "trace" | "pairs":
            return word
        case "clues":
            return answer.entry.clue or word
        case "pictures":
            return "" if answer.entry.picture else answer.entry.clue or word
        case "scrambled":
            return " ".join(shown_letter(puzzle, each) for each in scrambled(puzzle, answer))
        case "initials":
            return " ".join([_initial(puzzle, answer), *"_" * (len(answer.letters) - 1)])
        case "count":
            return ""


def _initial(puzzle: Puzzle, answer: Answer) -> str:
    """The first cell's letters, in the case that the list gives them."""
    first, typed = answer.letters[0], shown_word(puzzle, answer.entry.sought)
    letters = [each for each in characters(typed) if grid_letters(each)]
    return "".join(letters[: len(characters(first))]) if first[0].isalnum() else first
