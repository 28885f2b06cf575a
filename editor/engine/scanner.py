"""Reads a grid in all eight directions for rude words and for copies of the answers."""

from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from itertools import compress, count, groupby
from typing import NamedTuple

from editor.engine.line_reader import (
    BLANK,
    BLOCKED,
    LOOKALIKE,
    MILD,
    LineReader,
    Sought,
    code_of,
    shared_reader,
)
from editor.engine.lines import lines_of
from editor.engine.lookalikes import lookalikes_of_answers
from editor.model.blocked import NOTHING_BLOCKED, block_list
from editor.model.letters import Letters
from editor.model.mask import Cell
from editor.model.puzzle import Puzzle

_SHORTEST_MESSAGE_TO_HIDE = 4
_SHARE_THAT_GIVES_AWAY = 0.75  # of a message's letters, side by side


class Sighting(NamedTuple):
    """A word that can be read in the grid, whether or not it is meant to be."""

    word: int  # an entry's index, BLOCKED or MILD
    spots: Sequence[int]  # in the order that it reads
    inside: int  # a bit for each answer that holds all of it, its own among them
    in_leftovers: bool = False  # not on a line, but met by reading on past the hidden message


class Scanner:
    """Starts with the fixed letters and the `placed` answers, and looks for the `sought` words.
    `extra` words are numbered on from the puzzle's own. Of the `lookalikes`, those that are
    marked True count as mildly rude."""

    def __init__(
        self,
        puzzle: Puzzle,
        placed: Collection[int],
        sought: Iterable[int],
        extra: Iterable[Letters] = (),
        lookalikes: Mapping[Letters, bool] | None = None,
    ) -> None:
        self.lines = lines_of(puzzle.rows, puzzle.cols)
        self._words = (*puzzle.words, *extra)
        self._rude = block_list(puzzle)
        self._lookalikes = tuple(lookalikes or ())
        self._unwelcome = set(compress(count(LOOKALIKE, -1), (lookalikes or {}).values()))
        self._reader = shared_reader(self._rude, self._numbered(sought), self._lookalikes)
        self.letters = [BLANK] * self.lines.size
        self._codes = self.letters.copy()
        self._owners = [0] * self.lines.size
        self._fixed = {self.lines.spot(cell) for cell in puzzle.fixed}
        self._message = _numbered_by_word(puzzle)
        # These two are known only while the message is written.
        self._message_word: dict[int, int] = {}  # by spot
        self._leftover: list[int] = []
        order = list(puzzle.letters) if self._message else []
        self._reading_order = list(map(self.lines.spot, puzzle.in_reading_order(order)))

        for cell, letter in puzzle.fixed_letters.items():
            self.write(self.lines.spot(cell), letter)
        for answer in puzzle.answers:
            if answer.index in placed:
                self.put(answer.index, self.lines.spots(answer.placement, len(answer.letters)))

    def _numbered(self, words: Iterable[int]) -> Sought:
        return tuple((word, self._words[word]) for word in words)

    def write(self, spot: int, letter: str) -> None:
        self.letters[spot], self._codes[spot] = letter, code_of(letter)

    def fill(self, letters: Mapping[Cell, str]) -> None:
        cols = self.lines.cols
        for (row, col), letter in letters.items():
            self.letters[row * cols + col] = letter
        self._codes = list(map(code_of, self.letters))

    def put(self, word: int, spots: Sequence[int]) -> None:
        owners, letters, codes, mine = self._owners, self.letters, self._codes, 1 << word
        for spot, letter in zip(spots, self._words[word], strict=True):
            owners[spot] |= mine
            letters[spot], codes[spot] = letter, code_of(letter)

    def lift(self, word: int, spots: Sequence[int]) -> None:
        for spot in spots:
            self._owners[spot] ^= 1 << word
            if not self._owners[spot] and spot not in self._fixed:
                self.write(spot, BLANK)

    def write_message(self) -> list[int]:
        """Lay the message over the leftover cells, if it fits. Gives the spots where a fixed
        letter contradicts it."""
        leftover, wrong = [spot for spot in self._reading_order if not self._owners[spot]], []
        if len(leftover) >= len(self._message):
            self._leftover = leftover
            for spot, (letter, number) in zip(leftover, self._message, strict=False):
                self._message_word[spot] = number
                if spot not in self._fixed:
                    self.write(spot, letter)
                elif self.letters[spot] != letter:
                    wrong.append(spot)
        return wrong

    def message_trouble(self, mild: bool = False) -> list[Sequence[int]]:
        """The spots of each place where the message would be garbled or would make a fault. With
        `mild`, also of where it could be read at a glance. Leaves no trace."""
        if not self._message:
            return []
        trouble: list[Sequence[int]] = [[spot] for spot in self.write_message()]
        written = self._message_word
        faults = self.faults(written, mild)
        trouble += [fault.spots for fault in faults if not written.keys().isdisjoint(fault.spots)]
        if mild and (stretch := self.unbroken_message()):
            trouble.append(stretch)
        self.erase_message()
        return trouble

    @property
    def message_spots(self) -> Collection[int]:
        """In reading order, while the message is written."""
        return self._message_word.keys()

    def erase_message(self) -> None:
        for spot in self._message_word.keys() - self._fixed:
            self.write(spot, BLANK)
        self._message_word, self._leftover = {}, []

    def unbroken_message(self) -> list[int]:
        """The spots of most of the written message, or of a whole row of its opening, if no answer
        interrupts them."""
        written = self._message_word
        if len(written) < _SHORTEST_MESSAGE_TO_HIDE:
            return []
        runs = [
            list(run) for is_in, run in groupby(self._reading_order, written.__contains__) if is_in
        ]
        if len(runs[0]) >= self.lines.cols:
            return runs[0][: self.lines.cols]
        longest = max(runs, key=len)
        return longest if len(longest) >= _SHARE_THAT_GIVES_AWAY * len(written) else []

    def faults(self, near: Iterable[int] | None = None, mild: bool = False) -> Iterator[Sighting]:
        """Blocked words and second copies, on the lines through these spots or on all."""
        return filter(self.is_fault, self.sightings(near, () if mild else (MILD,), inside=False))

    def faults_through(self, spots: Iterable[int]) -> Iterator[Sighting]:
        """Those that take in one of these spots, mild ones too. It reads only as far as the
        nearest blanks, so it is quicker than `faults` in a grid with no filler."""
        codes, wanted = "".join(self._codes), set(spots)
        runs: dict[range, None] = {}
        for spot in wanted:
            for line in self.lines.through([spot]):
                text, place = codes[line.start : line.stop : line.step] + BLANK, line.index(spot)
                run = line[text.rfind(BLANK, 0, place) + 1 : text.find(BLANK, place)]
                if len(run) > 1:
                    runs[run] = None
        found = self._on_lines(runs, codes, (), self._reader)
        return (each for each in found if self.is_fault(each) and wanted.intersection(each.spots))

    def copies(self, words: Iterable[int]) -> Iterator[Sighting]:
        """Wherever one of these reads outside an answer. Quicker than looking for every word."""
        reader = LineReader(NOTHING_BLOCKED, self._numbered(words))
        return filter(
            self.is_fault, self._on_lines(self.lines.all, "".join(self._codes), (), reader)
        )

    def places(self) -> Iterator[Sighting]:
        """Wherever a sought word reads, cell for cell."""
        for sighting in self.sightings(ignored=(BLOCKED, MILD)):
            if tuple(self.letters[spot] for spot in sighting.spots) == self._words[sighting.word]:
                yield sighting

    def lookalikes(self) -> Iterator[tuple[Letters, range]]:
        """Wherever one reads cell for cell, outside any one answer."""
        owners = self._owners
        for line, found in self._reader.along(self.lines.all, "".join(self._codes)):
            for word, start, stop, backwards in found:
                if word <= LOOKALIKE and not owners[line[start]] & owners[line[stop - 1]]:
                    spots = line[start:stop][::-1] if backwards else line[start:stop]
                    letters = tuple(self.letters[spot] for spot in spots)
                    if letters == self._lookalikes[LOOKALIKE - word]:
                        yield letters, spots

    def is_fault(self, sighting: Sighting) -> bool:
        if sighting.inside:
            return False
        if not self._message_word or sighting.word not in (BLOCKED, MILD):
            return True
        # The end of "class" is as innocent in one word of the message as it is in an answer.
        numbers = {self._message_word.get(spot) for spot in sighting.spots}
        return not (
            self._side_by_side(sighting.spots) and len(numbers) == 1 and None not in numbers
        )

    def _side_by_side(self, spots: Sequence[int]) -> bool:
        (first_row, first_col), (row, col) = self.lines.cells[spots[0]], self.lines.cells[spots[-1]]
        return first_row == row and abs(col - first_col) == len(spots) - 1

    def sightings(
        self, near: Iterable[int] | None = None, ignored: Container[int] = (), inside: bool = True
    ) -> Iterator[Sighting]:
        """On the lines through these spots, or on all. Most are `inside` an answer, so it is
        quicker to leave those out."""
        lines: Iterable[range] = self.lines.all
        if near is not None:
            near = list(near)
            lines = self.lines.through(near)
        codes = "".join(self._codes)
        yield from self._on_lines(lines, codes, ignored, self._reader, inside)
        if len(self._leftover) > len(self._message):
            yield from self._past_the_message(near, codes, ignored)

    def _on_lines(
        self,
        lines: Iterable[range],
        codes: str,
        ignored: Container[int],
        reader: LineReader,
        inside: bool = False,
    ) -> Iterator[Sighting]:
        owners = self._owners
        for line, found in reader.along(lines, codes):
            for word, start, stop, backwards in found:
                holders = owners[line[start]] & owners[line[stop - 1]]  # of both ends, so of all
                if inside or not holders:
                    word = MILD if word in self._unwelcome else word
                    if word > LOOKALIKE and word not in ignored:
                        spots = line[start:stop][::-1] if backwards else line[start:stop]
                        if word in (BLOCKED, MILD) or self._is_spelt_exactly(word, spots):
                            yield Sighting(word, spots, holders)

    def _is_spelt_exactly(self, word: int, spots: range) -> bool:
        """A copy needs the same accents, though it may be split into other tiles."""
        return "".join(map(self.letters.__getitem__, spots)) == "".join(self._words[word])

    def _past_the_message(
        self, near: Collection[int] | None, codes: str, ignored: Container[int]
    ) -> Iterator[Sighting]:
        """A pupil who writes out the leftover letters does not know where the message ends."""
        leftover = self._leftover
        if near is not None:
            places = [leftover.index(spot) for spot in set(near).intersection(leftover)]
            if not places:
                return
            reach = self._rude.longest
            leftover = leftover[max(min(places) - reach, 0) : max(places) + reach]
        text = "".join([codes[spot] for spot in leftover])
        for word, start, stop, backwards in self._reader.read(text):
            if word in (BLOCKED, MILD) and word not in ignored and not backwards:
                spots = tuple(leftover[start:stop])
                if spots[-1] not in self._message_word and not self._side_by_side(spots):
                    yield Sighting(word, spots, 0, in_leftovers=True)


def _numbered_by_word(puzzle: Puzzle) -> list[tuple[str, int]]:
    """Each cell of the message, with the number of the word that it belongs to."""
    parts = [puzzle.spell(part) for part in puzzle.message.split()]
    return [(letter, number) for number, part in enumerate(parts) for letter in part]


def whole_grid(puzzle: Puzzle, letters: Mapping[Cell, str]) -> Scanner:
    """A scanner for the puzzle's answers and message, with a letter in every cell."""
    placed = {answer.index for answer in puzzle.answers}
    lookalikes = dict.fromkeys(lookalikes_of_answers(puzzle), False)
    scanner = Scanner(puzzle, placed, sorted(placed), lookalikes=lookalikes)
    scanner.write_message()
    scanner.fill(letters)
    return scanner
