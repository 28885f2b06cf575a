"""Reads a grid in all eight directions for blocked words and for copies of the answers."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from editor.engine.lines import lines_of
from editor.model.blocked import blocked_words
from editor.model.letters import Letters, plain
from editor.model.mask import Cell
from editor.model.puzzle import Puzzle

BLOCKED = -1
_BLANK = " "
_HEAD = 3
_spare_codes = count(0xF0000)  # private use


class Sighting(NamedTuple):
    word: int  # an entry's index, or BLOCKED
    spots: range  # in the order that it reads
    inside: int  # a bit for each answer that holds all of it, its own among them


class _Pattern(NamedTuple):
    codes: str  # as met when reading a line forwards
    word: int
    backwards: bool


_Index = dict[str, tuple[_Pattern, ...]]  # by their first letters


@cache
def _code(letter: str) -> str:
    """One code point for a cell, ignoring accents, so that lines can be searched as strings."""
    bare = plain(letter) if letter else _BLANK
    if bare != letter:
        return _code(bare)
    return bare if len(bare) == 1 else chr(next(_spare_codes))


@lru_cache(maxsize=2048)
def _patterns(letters: Letters, word: int) -> list[_Pattern]:
    forwards = _Pattern("".join(map(_code, letters)), word, False)
    backwards = _Pattern(forwards.codes[::-1], word, True)
    return [forwards] if letters == letters[::-1] else [forwards, backwards]


def _add(index: _Index, letters: Letters, word: int) -> None:
    for pattern in _patterns(letters, word):
        head = pattern.codes[:_HEAD]
        index[head] = (*index.get(head, ()), pattern)


@lru_cache(maxsize=4)
def _blocked_index(blocked: frozenset[Letters]) -> _Index:
    index: _Index = {}
    for letters in sorted(blocked):
        _add(index, letters, BLOCKED)
    return index


class Scanner:
    """Starts with the fixed letters and the `placed` answers, and looks for the `sought` words."""

    def __init__(self, puzzle: Puzzle, placed: Collection[int], sought: Iterable[int]) -> None:
        self.lines = lines_of(puzzle.rows, puzzle.cols)
        self._words = puzzle.words
        self._index = dict(_blocked_index(blocked_words(puzzle)))
        for word in sought:
            _add(self._index, self._words[word], word)
        self._pairs = [head for head in self._index if len(head) < _HEAD]
        self._seen: dict[str, list[tuple[int, _Pattern]]] = {}
        self.letters = [_BLANK] * self.lines.size
        self._codes = self.letters.copy()
        self._owners = [0] * self.lines.size
        self._fixed = {self.lines.spot(cell) for cell in puzzle.fixed}
        parts = [puzzle.spell(part) for part in puzzle.message.split()]
        self._message = [(letter, n) for n, part in enumerate(parts) for letter in part]
        self._message_word: dict[int, int] = {}
        order = list(puzzle.letters) if self._message else []
        self._reading_order = list(map(self.lines.spot, puzzle.in_reading_order(order)))

        for cell, letter in puzzle.fixed_letters.items():
            self.write(self.lines.spot(cell), letter)
        for answer in puzzle.answers:
            if answer.index in placed:
                self.put(answer.index, self.lines.spots(answer.placement, len(answer.letters)))

    def write(self, spot: int, letter: str) -> None:
        self.letters[spot], self._codes[spot] = letter, _code(letter)

    def fill(self, letters: Mapping[Cell, str]) -> None:
        cols = self.lines.cols
        for (row, col), letter in letters.items():
            self.letters[row * cols + col] = letter
        self._codes = list(map(_code, self.letters))

    def put(self, word: int, spots: Sequence[int]) -> None:
        owners, letters, codes, mine = self._owners, self.letters, self._codes, 1 << word
        for spot, letter in zip(spots, self._words[word], strict=True):
            owners[spot] |= mine
            letters[spot], codes[spot] = letter, _code(letter)

    def lift(self, word: int, spots: Sequence[int]) -> None:
        for spot in spots:
            self._owners[spot] ^= 1 << word
            if not self._owners[spot] and spot not in self._fixed:
                self.write(spot, _BLANK)

    def leftover(self) -> list[int]:
        """In reading order. Known only for a puzzle with a hidden message."""
        return [spot for spot in self._reading_order if not self._owners[spot]]

    def write_message(self) -> list[int]:
        """Lay the message over the leftover cells, if it fits. Gives the spots where a fixed
        letter contradicts it."""
        leftover, wrong = self.leftover(), []
        if len(leftover) >= len(self._message):
            for spot, (letter, number) in zip(leftover, self._message, strict=False):
                self._message_word[spot] = number
                if spot not in self._fixed:
                    self.write(spot, letter)
                elif self.letters[spot] != letter:
                    wrong.append(spot)
        return wrong

    def message_trouble(self) -> list[int]:
        """The spots where the message would be garbled or would make a fault. Leaves no trace."""
        if not self._message:
            return []
        trouble = self.write_message()
        written = self._message_word
        for fault in self.faults(written):
            if any(spot in written for spot in fault.spots):
                trouble += fault.spots
        for spot in written.keys() - self._fixed:
            self.write(spot, _BLANK)
        self._message_word = {}
        return trouble

    def faults(self, near: Iterable[int] | None = None) -> list[Sighting]:
        """Blocked words and second copies, on the lines through these spots or on all."""
        return [sighting for sighting in self.sightings(near) if self.is_fault(sighting)]

    def is_fault(self, sighting: Sighting) -> bool:
        if sighting.inside:
            return False
        # The end of "class" is as innocent in one word of the message as it is in an answer.
        numbers = {self._message_word.get(spot) for spot in sighting.spots}
        in_one_word = abs(sighting.spots.step) == 1 and len(numbers) == 1 and None not in numbers
        return not (in_one_word and sighting.word == BLOCKED)

    def sightings(self, near: Iterable[int] | None = None) -> Iterator[Sighting]:
        lines: Iterable[range] = self.lines.all
        if near is not None:
            lines = dict.fromkeys(line for spot in near for line in self.lines.through[spot])
        codes, owners, seen = "".join(self._codes), self._owners, self._seen
        for line in lines:
            text = codes[line.start : line.stop : line.step]
            found = seen.get(text)
            for start, pattern in self._read(text) if found is None else found:
                spots = line[start : start + len(pattern.codes)]
                if pattern.backwards:
                    spots = spots[::-1]
                if pattern.word == BLOCKED or self._has_same_accents(pattern.word, spots):
                    inside = -1
                    for spot in spots:
                        inside &= owners[spot]
                    yield Sighting(pattern.word, spots, inside)

    def _has_same_accents(self, word: int, spots: range) -> bool:
        return tuple(map(self.letters.__getitem__, spots)) == self._words[word]

    def _read(self, text: str) -> list[tuple[int, _Pattern]]:
        index = self._index
        found = [
            (start, pattern)
            for start in range(len(text) - _HEAD + 1)
            if (head := text[start : start + _HEAD]) in index
            for pattern in index[head]
            if text.startswith(pattern.codes, start)
        ]
        for pair in self._pairs:
            if pair in text:
                starts = [start for start in range(len(text)) if text.startswith(pair, start)]
                found += [(start, pattern) for start in starts for pattern in index[pair]]
        if len(self._seen) > 50_000:  # a long search meets millions of lines
            self._seen.clear()
        self._seen[text] = found
        return found


def whole_grid(puzzle: Puzzle, letters: Mapping[Cell, str]) -> Scanner:
    """A scanner for the puzzle's answers and message, with a letter in every cell."""
    placed = {answer.index for answer in puzzle.answers}
    scanner = Scanner(puzzle, placed, sorted(placed))
    scanner.write_message()
    scanner.fill(letters)
    return scanner
