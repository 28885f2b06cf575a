"""A slow, obvious solver and proofreader. It shares no code with the engine that it judges."""

import unicodedata
from functools import cache
from itertools import combinations
from pathlib import Path

import regex

from editor.model.puzzle import Placement

STEPS = {
    "N": (-1, 0),
    "NE": (-1, 1),
    "E": (0, 1),
    "SE": (1, 1),
    "S": (1, 0),
    "SW": (1, -1),
    "W": (0, -1),
    "NW": (-1, -1),
}
_BLOCKED = Path(__file__).parent.parent / "resources" / "blocked"


def letters_of(grid):
    """From rows of letters, with None for a disabled cell, to a letter for each (row, col)."""
    return {(r, c): x for r, row in enumerate(grid) for c, x in enumerate(row) if x is not None}


def line(start, way, length):
    down, right = STEPS[way]
    return tuple((start[0] + down * k, start[1] + right * k) for k in range(length))


def answers(puzzle):
    """The cells of each placed entry, by its index."""
    return {
        index: line((place.row, place.col), place.direction.value, len(puzzle.words[index]))
        for index, entry in enumerate(puzzle.entries)
        if (place := entry.placement)
    }


def find_all(letters, words):
    """Each (word, cells) that reads in any of the eight directions. A palindrome counts once."""
    words = set(map(tuple, words))
    openings = {word[:length] for word in words for length in range(1, len(word) + 1)}
    found = {}
    for start, first in letters.items():
        for down, right in STEPS.values() if (first,) in openings else ():
            text, cells = (first,), (start,)
            while text in openings:
                if text in words:
                    found.setdefault((text, frozenset(cells)), (text, cells))
                cells += ((cells[-1][0] + down, cells[-1][1] + right),)
                text += (letters.get(cells[-1]),)
    return list(found.values())


def places(puzzle, word, directions, only_pinned=False):
    """Every placement open to these letters, moving nothing."""
    down = [
        cells
        for index, cells in answers(puzzle).items()
        if puzzle.entries[index].pinned or not only_pinned
    ]
    letters = letters_of(puzzle.grid)
    taken = {cell for cells in down for cell in cells} | puzzle.fixed
    found = []
    for start in letters:
        for direction in directions:
            cells = line(start, direction.value, len(word))
            agrees = all(
                cell in letters and (cell not in taken or letters[cell] == letter)
                for cell, letter in zip(cells, word, strict=True)
            )
            if agrees and not any(_collide(puzzle, cells, other) for other in down):
                found.append(Placement(*start, direction))
    return found


def longest_line(puzzle, directions):
    letters, longest = letters_of(puzzle.grid), 0
    for start in letters:
        for direction in directions:
            while all(cell in letters for cell in line(start, direction.value, longest + 1)):
                longest += 1
    return longest


def _collide(puzzle, cells, other):
    if set(cells).isdisjoint(other):
        return False
    (a, b), (c, d) = ((x[1][0] - x[0][0], x[1][1] - x[0][1]) for x in (cells, other))
    return puzzle.rules.crossings == "none" or a * d == b * c


def _pairs(text):
    return dict(pair.split("=") for pair in text.split())


_LOOKS_LIKE = _pairs(
    "Ø=O Ł=L Đ=D Œ=OE Æ=AE ך=כ ם=מ ן=נ ף=פ ץ=צ أ=ا إ=ا آ=ا ى=ي "
    "Α=A Β=B Ε=E Ζ=Z Η=H Ι=I Κ=K Μ=M Ν=N Ο=O Ρ=P Τ=T Υ=Y Χ=X "
    "А=A В=B Е=E Ё=E Ѕ=S І=I Ї=I Ј=J К=K М=M Н=H О=O Р=P С=C Т=T У=Y Х=X"
)


@cache
def _seen(cell):
    """The letters that a pupil makes of a cell, or of a word."""
    letters = []
    for letter in regex.findall(r"\X", cell):
        name = unicodedata.name(letter[0], "")
        if name.startswith(("LATIN", "GREEK")):
            letter = unicodedata.normalize("NFD", letter)[0]
        elif name.startswith(("HEBREW", "ARABIC", "CYRILLIC")):
            letter = letter[0]
        elif name.startswith("KATAKANA LETTER"):
            letter = unicodedata.lookup(name.replace("KATAKANA", "HIRAGANA"))
        letters += _LOOKS_LIKE.get(letter, [letter])
    return tuple(letters)


@cache
def blocked_words(language="en", mild=False):
    """English and the language's own: those that are errors, or else those that are notes."""
    paths = [_BLOCKED / f"{code}.txt" for code in {"en", language}]
    lines = [text for path in paths for text in path.read_text(encoding="utf-8").splitlines()]
    words = [text for text in lines if text and text[0] != "#" and (text[0] == "~") == mild]
    found = frozenset(_seen(text.lstrip("~")) for text in words)
    return found - blocked_words(language) if mild else found


def _unwanted(puzzle, mild, language=None):
    if not puzzle.rules.block_words:
        return frozenset()
    own = {_seen("".join(puzzle.spell(text))) for text in puzzle.rules.own_blocked}
    words = blocked_words(language or puzzle.language.code, mild)
    return words - own if mild else words | {word for word in own if len(word) > 1}


@cache
def _openings(words):
    return {word[:length] for word in words for length in range(1, len(word) + 1)}


def _along(cells, letters, words):
    """Each (word, cells) met in reading these cells in order. It may begin or end inside a tile."""
    read = [(x, cell) for cell in cells for x in _seen(letters[cell])]
    openings = _openings(words)
    for start in range(len(read)):
        text = ()
        for end in range(start, len(read)):
            text += (read[end][0],)
            if text not in openings:
                break
            if text in words:
                yield text, tuple(dict.fromkeys(cell for _, cell in read[start : end + 1]))


def _runs(letters):
    """Every unbroken line of open cells, in each of the eight directions."""
    for down, right in STEPS.values():
        for row, col in letters:
            if (row - down, col - right) not in letters:
                cells = [(row, col)]
                while (after := (cells[-1][0] + down, cells[-1][1] + right)) in letters:
                    cells.append(after)
                yield cells


def leftover(puzzle):
    """The cells that no answer uses, in reading order."""
    used = {cell for cells in answers(puzzle).values() for cell in cells}
    across = -1 if puzzle.language.right_to_left else 1
    return sorted(letters_of(puzzle.grid).keys() - used, key=lambda at: (at[0], across * at[1]))


def leftover_text(puzzle):
    return "".join(puzzle.grid[row][col] for row, col in leftover(puzzle))


def _outside(found, innocent):
    return [(text, cells) for text, cells in found if not any(set(cells) <= x for x in innocent)]


def second_copies(puzzle):
    """Readings of a placed word that lie neither in its own cells nor inside another answer."""
    placed = answers(puzzle)
    found = find_all(letters_of(puzzle.grid), [puzzle.words[index] for index in placed])
    return _outside(found, [set(cells) for cells in placed.values()])


def _message_cells(puzzle):
    length, spare = len(puzzle.spell(puzzle.message)), leftover(puzzle)
    return spare[:length] if length <= len(spare) else []


def rude_words(puzzle, mild=False, language=None):
    """Each (word, cells) that a pupil could read and that the author did not write. `language` is
    the one that the words are really in, where the puzzle's own guess is not to be trusted."""
    words = _unwanted(puzzle, mild, language)
    found = [*_by_chance(puzzle, words), *_backwards(puzzle, words), *_after_message(puzzle, words)]
    return list({(text, frozenset(cells)): (text, cells) for text, cells in found}.values())


def _by_chance(puzzle, words):
    """Neither inside an answer nor along one word of the message."""
    letters = letters_of(puzzle.grid)
    innocent = [set(cells) for cells in answers(puzzle).values()]
    spare = _message_cells(puzzle)
    for part in puzzle.message.split():
        length = len(puzzle.spell(part))
        cells, spare = spare[:length], spare[length:]
        innocent += [{cell for cell in cells if cell[0] == row} for row, _ in cells]
    return _outside([x for run in _runs(letters) for x in _along(run, letters, words)], innocent)


def _backwards(puzzle, words):
    """Against an answer's direction, and forwards on the page."""
    across = -1 if puzzle.language.right_to_left else 1
    for cells in answers(puzzle).values():
        down, right = cells[0][0] - cells[1][0], cells[0][1] - cells[1][1]
        if right == across or (down, right) == (1, 0):
            yield from _along(cells[::-1], letters_of(puzzle.grid), words)


def _after_message(puzzle, words):
    message = set(_message_cells(puzzle))
    found = _along(leftover(puzzle), letters_of(puzzle.grid), words) if message else ()
    return [(text, cells) for text, cells in found if not message.issuperset(cells)]


def rude_scrambles(puzzle, scrambles, language=None):
    """Those of these rows of letters that are rude one way or the other, and are no answer."""
    words = _unwanted(puzzle, False, language) | _unwanted(puzzle, True, language)
    return [
        row
        for row in scrambles
        for way in (row, row[::-1])
        if row not in puzzle.words and any(_along(range(len(way)), way, words))
    ]


def touching(puzzle):
    """The pairs of answers that lie end to end along one line."""
    found = []
    for (a, first), (b, second) in combinations(answers(puzzle).items(), 2):
        down, right = first[1][0] - first[0][0], first[1][1] - first[0][1]
        before = (first[0][0] - down, first[0][1] - right)
        after = (first[-1][0] + down, first[-1][1] + right)
        is_parallel = (second[1][0] - second[0][0]) * right == (second[1][1] - second[0][1]) * down
        if is_parallel and {before, after} & {second[0], second[-1]}:
            found.append((a, b))
    return found


def message_shows(puzzle):
    """Whether the whole message, or a full-width row of it, is unbroken along the top."""
    cells = _message_cells(puzzle)
    rows = {row for row, _ in cells[: puzzle.cols]}
    cols = sorted(col for _, col in cells[: puzzle.cols])
    return len(cells) > 3 and len(rows) == 1 and cols[-1] - cols[0] == len(cols) - 1


def broken(puzzle):
    """What must never be so, whatever the author did."""
    letters = letters_of(puzzle.grid)
    found = [f"{cell} is blank" for cell, letter in letters.items() if not letter.strip()]
    found += [f"fixed {cell} is not open" for cell in puzzle.fixed if cell not in letters]
    found += [f"{e.text} is pinned nowhere" for e in puzzle.entries if e.pinned and not e.placement]
    for index, cells in answers(puzzle).items():
        if tuple(map(letters.get, cells)) != puzzle.words[index]:
            found.append(f"{puzzle.entries[index].text} does not read")
    return found


def faults(puzzle):
    """Everything that spoils an automatic layout, except words that are not placed."""
    found = broken(puzzle)
    found += [f"second {''.join(text)} at {cells}" for text, cells in second_copies(puzzle)]
    found += [f"blocked {''.join(text)} at {cells}" for text, cells in rude_words(puzzle)]
    loose = {index for index, entry in enumerate(puzzle.entries) if not entry.pinned}
    for (a, first), (b, second) in combinations(answers(puzzle).items(), 2):
        if loose & {a, b} and _collide(puzzle, first, second):
            found.append(f"{puzzle.entries[a].text} overlaps {puzzle.entries[b].text}")
    for index in loose & answers(puzzle).keys():
        if puzzle.entries[index].placement.direction not in puzzle.directions:
            found.append(f"{puzzle.entries[index].text} runs in a direction that is not allowed")
    return found


def shortcomings(puzzle):
    """Empty for a puzzle that is complete and clean, with its message reading as the rules ask."""
    found = faults(puzzle)
    found += [f"{entry.text} is not placed" for entry in puzzle.entries if not entry.placement]
    message, spare = "".join(puzzle.spell(puzzle.message)), leftover_text(puzzle)
    if not spare.startswith(message):
        found.append(f"the message reads {spare}")
    elif message and puzzle.rules.exact_message and spare != message:
        found.append("the message is not an exact fit")
    return found


def blemishes(puzzle, language=None):
    """What an automatic layout avoids where there is room."""
    mild = rude_words(puzzle, True, language)
    found = [f"mild {''.join(text)} at {cells}" for text, cells in mild]
    found += [f"entries {a} and {b} touch end to end" for a, b in touching(puzzle)]
    if message_shows(puzzle):
        found.append("the message reads unbroken")
    return found
