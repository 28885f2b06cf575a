"""What a pupil is told. The worksheet, the Play tab and the web page all show this."""

import zlib
from typing import NamedTuple

from editor.model.capitals import lowered
from editor.model.direction import DIRECTIONS, Direction
from editor.model.language import Language, languages, script_of
from editor.model.letters import characters, dictionary_key, grid_letters, lower_case, upper_case
from editor.model.puzzle import Answer, Puzzle
from editor.model.scramble import scrambled
from editor.model.sheet import PLAIN, ListMode, Sheet

_ENOUGH_TO_FOLLOW = 10  # about one shorter English list in a hundred passes for another language


class Listed(NamedTuple):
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


def wording_language(puzzle: Puzzle) -> Language:
    """The language of all that the sheet says around the words."""
    return chosen_wording(puzzle.sheet) or _language_to_follow(puzzle) or languages()["en"]


def chosen_wording(sheet: Sheet) -> Language | None:
    """Format 1 kept only the labels that a language filled in, so they are asked first."""
    if sheet.key_label != Sheet.key_label:
        for language in languages().values():
            if language.wording["key_label"] == sheet.key_label:
                return language
    return languages().get(sheet.wording_language)


def _language_to_follow(puzzle: Puzzle) -> Language | None:
    letters = set(filter(str.isalpha, set[str]().union(*puzzle.words)))
    language = puzzle.language
    if script_of(language.title) != "LATIN" and set(map(script_of, letters)) <= {"LATIN"}:
        return None  # those who learn from pinyin cannot read the characters yet
    is_evident = len(puzzle.entries) >= _ENOUGH_TO_FOLLOW or not "".join(letters).isascii()
    return language if puzzle.rules.language or (puzzle.guess.is_sure and is_evident) else None


def label(puzzle: Puzzle, field: str) -> str:
    """One of the sheet's labels. Unless the author changed it, it is in the wording's language."""
    text: str = getattr(puzzle.sheet, field)
    is_standard = text == getattr(Sheet, field)
    return wording_language(puzzle).wording.get(field, text) if is_standard else text


def title(puzzle: Puzzle) -> str:
    return puzzle.title or wording_language(puzzle).title


def instruction(puzzle: Puzzle) -> str:
    if puzzle.sheet.instruction is not None:
        return puzzle.sheet.instruction
    language = wording_language(puzzle)
    return language.printed["instructions"].get(_task(puzzle), language.wording["instruction"])


def play_instruction(puzzle: Puzzle) -> str:
    """For a screen, where nothing is circled, traced or written down."""
    task = "words" if _task(puzzle) == "trace" else _task(puzzle)
    on_screen = wording_language(puzzle).printed["on_screen"]
    is_standard = puzzle.sheet.instruction is None
    return on_screen[task] if is_standard and task in on_screen else instruction(puzzle)


def _task(puzzle: Puzzle) -> ListMode:
    mode = puzzle.sheet.list_mode
    return "words" if mode == "clues" and not any(a.entry.clue for a in puzzle.answers) else mode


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
