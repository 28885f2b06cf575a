"""A slow, obvious solver and proofreader. It shares no code with the engine that it judges."""

import unicodedata
from functools import cache
from itertools import combinations
from pathlib import Path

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


@cache
def _bare(letter):
    if not unicodedata.name(letter[0], "").startswith("LATIN"):
        return letter
    base = unicodedata.normalize("NFD", letter)[0]
    return {"Ø": "O", "Ł": "L", "Đ": "D"}.get(base, base)


@cache
def blocked_words(language="en"):
    """English and the language's own, without accents."""
    paths = [path for code in {"en", language} if (path := _BLOCKED / f"{code}.txt").exists()]
    lines = [text for path in paths for text in path.read_text(encoding="utf-8").splitlines()]
    return frozenset(tuple(map(_bare, text)) for text in lines if text and text[0] != "#")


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


def rude_words(puzzle):
    """Blocked words that lie neither inside an answer nor along one word of the message."""
    if not puzzle.rules.block_words:
        return []
    own = {tuple(map(_bare, puzzle.spell(text))) for text in puzzle.rules.own_blocked}
    blocked = blocked_words(puzzle.language.code) | {word for word in own if len(word) > 1}
    letters = {cell: _bare(letter) for cell, letter in letters_of(puzzle.grid).items()}
    innocent = [set(cells) for cells in answers(puzzle).values()]
    spare = leftover(puzzle)
    for part in puzzle.message.split() if len(puzzle.spell(puzzle.message)) <= len(spare) else ():
        length = len(puzzle.spell(part))
        cells, spare = spare[:length], spare[length:]
        innocent += [{cell for cell in cells if cell[0] == row} for row, _ in cells]
    return _outside(find_all(letters, blocked), innocent)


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
