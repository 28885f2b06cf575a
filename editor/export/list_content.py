"""What the pupil's list says, and the key's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, product
from string import ascii_lowercase

import regex

from editor.art.figures import Art
from editor.model import listing
from editor.model.arithmetic import is_sum
from editor.model.colours import word_colour
from editor.model.hidden_part import hidden_span
from editor.model.letters import dictionary_key
from editor.model.listing import Listed, listed, shown_word
from editor.model.puzzle import Answer, Puzzle
from editor.model.sheet import PLAIN, Sheet
from editor.writers.content import Item, Solved, WordList, Writing, labelled

_GAP = regex.compile(r"_{2,}")
_LIKE_A_NUMBER = regex.compile(r"[\s(\-−+.]*\p{N}")


def unclear_pictures(puzzle: Puzzle, colour: bool) -> list[int]:
    """The entries whose picture alone would not tell the word: in outline, red is just a blot."""
    if puzzle.sheet.list_mode != "pictures":
        return []
    from editor.art.pictures import is_known, needs_colour

    return [
        index
        for index, picture in enumerate(entry.picture for entry in puzzle.entries)
        if picture and (not is_known(picture) or (not colour and needs_colour(picture)))
    ]


def _listed(puzzle: Puzzle, colour: bool) -> list[Listed]:
    if unclear := unclear_pictures(puzzle, colour):
        entries = (
            e._replace(picture="") if at in unclear else e for at, e in enumerate(puzzle.entries)
        )
        puzzle = replace(puzzle, entries=tuple(entries))
    return listed(puzzle)


def pupil_list(puzzle: Puzzle, colour: bool) -> WordList:
    sheet, words = puzzle.sheet, _listed(puzzle, colour)
    longest = max((len(word.answer.letters) for word in words), default=0)
    items = (
        Item(
            word.answer.index,
            _prompt(puzzle, word, longest),
            underlined=_part_to_find(sheet, word),
            label=label,
            picture=_picture(sheet, word, colour),
            note=word.answer.entry.clue if sheet.list_mode == "pairs" else "",
            writing=_writing(sheet, word),
            letters=len(word.answer.letters),
            is_riddle=word.is_riddle,
        )
        for word, label in _labelled(sheet, words)
    )
    bank = sorted((word.word for word in words), key=lambda w: dictionary_key(w, puzzle.language))
    lengths = (len(puzzle.spell(word)) for word in puzzle.message.split())
    total = labelled(listing.label(puzzle, "count_label"), str(len(words)))
    return WordList(
        tuple(items),
        is_key=False,
        is_plain=sheet.style == PLAIN,
        heading=total if sheet.list_mode == "count" else "",
        longest=longest,
        bank=tuple(bank) if sheet.word_bank and sheet.hides_words else (),
        message_label=listing.label(puzzle, "message_label") if puzzle.message_reads else "",
        message_words=tuple(filter(None, lengths)) if puzzle.message_reads else (),
    )


def key_list(puzzle: Puzzle, solved: Sequence[Solved], colour: bool) -> WordList:
    sheet, language = puzzle.sheet, listing.wording_language(puzzle)
    places = {each.index: each.position(language) if sheet.key_positions else "" for each in solved}
    items = []
    for word, label in _labelled(sheet, _listed(puzzle, colour)):
        is_clued, index = word.is_riddle and bool(word.prompt), word.answer.index
        items.append(
            Item(
                index,
                _asked(word.prompt) if is_clued else word.word,
                label=label if is_clued else "",
                picture=_picture(sheet, word, colour) if sheet.list_mode == "pictures" else None,
                note=places[index],
                answer=word.word if is_clued else "",
                colour=key_colour(puzzle, word.answer),
            )
        )
    items += [
        Item(
            each.index,
            f"{each.word} ({language.says('bonus')})",
            note=places[each.index],
            colour=each.colour,
            bonus=True,
        )
        for each in solved
        if each.bonus
    ]
    return WordList(
        tuple(items),
        is_key=True,
        is_plain=sheet.style == PLAIN,
        message_label=listing.label(puzzle, "message_label") if puzzle.message_reads else "",
        message=shown_word(puzzle, puzzle.message) if puzzle.message_reads else "",
    )


def key_colour(puzzle: Puzzle, answer: Answer) -> str | None:
    return word_colour(answer.index) if puzzle.sheet.colour_key else None


def _labelled(sheet: Sheet, words: Sequence[Listed]) -> Iterator[tuple[Listed, str]]:
    """Riddles are numbered, but sums take letters: "3  7 × 8" could be read as 37 × 8."""
    labels: Iterator[str] = map(str, count(1))
    has_numbers = any(word.is_riddle and _LIKE_A_NUMBER.match(word.prompt) for word in words)
    if has_numbers and (sheet.list_mode == "clues" or sheet.style != PLAIN):
        labels = ("".join(each) for n in count(1) for each in product(ascii_lowercase, repeat=n))
    for word in words:
        yield word, next(labels) if word.is_riddle and sheet.list_mode != "pictures" else ""


def _prompt(puzzle: Puzzle, word: Listed, longest: int) -> str:
    if not (word.is_riddle and word.prompt):
        return word.prompt
    # Each gap is long enough to write the longest answer in, so that none is a hint.
    text = _GAP.sub("_" * min(max(longest + 3, 8), 16), word.prompt)
    if is_sum(word.prompt):  # a letter count after it would be read as a part of it
        return _asked(text)
    if puzzle.sheet.letter_counts and puzzle.sheet.list_mode == "clues":
        return f"{text} ({_letter_count(puzzle, word.answer)})"
    return text


def _asked(prompt: str) -> str:
    """A sum ends in an equals sign, which parts it from its answer."""
    return f"{prompt} =" if is_sum(prompt) and "=" not in prompt else prompt


def _letter_count(puzzle: Puzzle, answer: Answer) -> str:
    """For each word of a phrase, as a crossword gives it."""
    lengths = list(filter(None, (len(puzzle.spell(each)) for each in answer.entry.sought.split())))
    is_whole = sum(lengths) == len(answer.letters)
    return ", ".join(map(str, lengths if is_whole else [len(answer.letters)]))


def _writing(sheet: Sheet, word: Listed) -> Writing:
    if sheet.list_mode == "trace":
        return "trace"
    if not word.is_riddle or _GAP.search(word.prompt):
        return "nothing"
    if sheet.answer_space == "boxes":
        return "boxes"
    return "ruled" if sheet.list_mode == "pictures" else "line"


def _part_to_find(sheet: Sheet, word: Listed) -> tuple[int, int] | None:
    hidden = word.answer.entry.hidden
    is_shown = hidden and sheet.underline_hidden and not word.is_riddle
    return hidden_span(word.word, hidden) if is_shown else None


def _picture(sheet: Sheet, word: Listed, colour: bool) -> Art | None:
    picture = word.answer.entry.picture
    if not (picture and sheet.shows_pictures):
        return None
    from editor.art.pictures import is_known, picture_art

    return picture_art(picture, colour) if is_known(picture) else None
