"""The letters round the words, chosen so that they give nothing away."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, chain, islice

from editor.engine.accidents import accidents
from editor.engine.line_reader import MILD
from editor.engine.scanner import Scanner, Sighting
from editor.model.language import script_of
from editor.model.mask import Cell
from editor.model.puzzle import Answer, Placement, Puzzle

SMALL_ALPHABET = 14  # the digits and their signs, or the first letters that infants learn

_AVOIDING_ROUNDS = 8
_DECOYS_PER_WORD = 2
_DECOY_TRIES = 30
_ECHOES = 2  # in the filler, for each time that an answer has a letter from outside the alphabet
_REPAIR_ROUNDS = 60
_STALLS_PER_STEP_BACK = 4
_MOST_FAULTS_IN_A_ROUND = 3000
_LETTERS_TRIED = 6
_HARM_OF_AN_ERROR = 100  # in mildly rude words
_HARM_OF_A_SHARED_ERROR = 10


def letter_shares(puzzle: Puzzle) -> dict[str, float]:
    """The letters that filler is drawn from, and how much of it each should make up."""
    if chosen := _cells_of(puzzle, puzzle.rules.alphabet):
        return dict.fromkeys(chosen, 1 / len(chosen))
    own = Counter(chain.from_iterable(puzzle.words))
    if not own:
        letters = _alphabet(puzzle, script_of(puzzle.language.filler[0]))
        return dict.fromkeys(letters, 1 / len(letters))
    total = own.total()
    if puzzle.rules.filler == "words":
        return {letter: count / total for letter, count in sorted(own.items())}
    shares: dict[str, float] = {}
    cells = max(len(puzzle.letters), 1)
    for script in sorted({script_of(letter) for letter in own}):
        used = sorted(letter for letter in own if script_of(letter) == script)
        alphabet = _alphabet(puzzle, script) or used
        equal = sum(own[x] for x in used) / total / len(alphabet)
        # Of any other letter, just enough that it does not point to an answer.
        shares |= {x: min(equal, _ECHOES * own[x] / cells) for x in used}
        shares |= dict.fromkeys(alphabet, equal)
    return shares


def _alphabet(puzzle: Puzzle, script: str) -> list[str]:
    """Empty for a script that no language on offer uses, and for the signs in numbers."""
    language = puzzle.guess.by_script.get(script, puzzle.language)
    letters = [*language.filler, *"0123456789", *_cells_of(puzzle, puzzle.rules.tiles)]
    return [letter for letter in dict.fromkeys(letters) if script_of(letter) == script]


def _cells_of(puzzle: Puzzle, texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(cell for text in texts for cell in puzzle.spell(text)))


class FillerWriter:
    """Works on a scanner's letters, touching only cells that no word, message or author set."""

    def __init__(
        self, puzzle: Puzzle, scanner: Scanner, rng: random.Random, keep: Collection[Cell]
    ) -> None:
        self._puzzle, self._scanner, self._rng = puzzle, scanner, rng
        self.shares = letter_shares(puzzle)
        self._alphabet, self._odds = list(self.shares), list(accumulate(self.shares.values()))
        taken = puzzle.covered.keys() | puzzle.message_cells.keys() | puzzle.fixed | set(keep)
        cols = puzzle.cols
        self.spots = [cell[0] * cols + cell[1] for cell in puzzle.letters if cell not in taken]
        self._is_mine = set(self.spots)

    def _draw(self, count: int) -> list[str]:
        return self._rng.choices(self._alphabet, cum_weights=self._odds, k=count)

    def roll(self, spots: Sequence[int]) -> None:
        for spot, letter in zip(spots, self._draw(len(spots)), strict=True):
            self._scanner.write(spot, letter)

    def sprinkle(self, letters: Iterable[str], among: Sequence[int]) -> None:
        """Give letters that are new to the puzzle their share of filler that is already there."""
        wanted = [x for x in letters for _ in range(round(self.shares[x] * len(among)))]
        spots = self._rng.sample(among, min(len(wanted), len(among)))
        for spot, letter in zip(spots, wanted, strict=False):
            self._scanner.write(spot, letter)

    def lay_decoys(self, answers: Iterable[Answer]) -> None:
        """False starts: the first letters of an answer, leading nowhere."""
        puzzle, rng = self._puzzle, self._rng
        spare: set[Cell] = {self._scanner.lines.cells[spot] for spot in self.spots}
        starts = sorted(spare)
        for answer in list(answers) * _DECOYS_PER_WORD if starts else ():
            opening = answer.letters[: min(len(answer.letters) - 1, rng.choice((3, 3, 4)))]
            for _ in range(_DECOY_TRIES if self.shares.keys() >= set(opening) else 0):
                place = Placement(*rng.choice(starts), rng.choice(puzzle.directions))
                cells = place.cells(len(opening))
                if spare.issuperset(cells):
                    spare.difference_update(cells)
                    for cell, letter in zip(cells, opening, strict=True):
                        self._scanner.write(self._scanner.lines.spot(cell), letter)
                    break

    def avoid_accidents(self) -> None:
        """Break up the words that a pupil might take for answers, where that does no other harm."""
        for _ in range(_AVOIDING_ROUNDS):
            found = accidents(self._puzzle, self._scanner)
            loose = [mine for each in found if (mine := self._is_mine.intersection(each.spots))]
            if not loose:
                return
            for spots in loose:
                spot = self._rng.choice(sorted(spots))
                others = [x for x in self._candidates() if x != self._scanner.letters[spot]]
                self._try(spot, others, allowed=0, mild=True)

    def echo_rare_letters(self) -> None:
        """An Ñ or a 7 that only an answer has would point straight at it."""
        letters, used = self._scanner.letters, set(self._puzzle.covered.values())
        common = {x for x in self._puzzle.language.filler if x.isascii()}
        rare = sorted(used.intersection(self.shares) - common)
        if not rare:
            return
        counts = Counter(letters[spot] for spot in self.spots)
        missing = [letter for letter in rare if not counts[letter]]
        for spot in self._rng.sample(self.spots, len(self.spots)) if missing else ():
            old = letters[spot]
            if counts[old] > 1 or old not in rare:
                for letter in missing:
                    if self._try(spot, [letter], allowed=0, mild=True):
                        counts[old] -= 1
                        missing.remove(letter)
                        break
            if not missing:
                break

    def repair(self) -> None:
        """Re-roll filler that helps to spell a rude word or a second copy. With very few letters
        to choose from that can be impossible, and then the mildly rude words may stay."""
        if self.spots and not self._repair(mild=True):
            self._repair(mild=False)

    def _repair(self, mild: bool) -> bool:
        """False if it gave up, which it does when it stops gaining."""
        scanner = self._scanner
        near: list[int] | None = None
        fewest, stalls = len(scanner.letters) * 8, 0
        for _ in range(_REPAIR_ROUNDS * 4):
            mine = (f for f in scanner.faults(near, mild) if not self._is_mine.isdisjoint(f.spots))
            faults = list(islice(mine, _MOST_FAULTS_IN_A_ROUND))
            stalls += len(faults) > 0.9 * fewest
            # A few stubborn faults are cheap to keep working on; hundreds are hopeless.
            if not faults or stalls > (_REPAIR_ROUNDS if len(faults) < 30 else 0):
                return not faults
            fewest, near = min(fewest, len(faults)), []
            changed: set[int] = set()
            # Now and then it takes a step back, to get out of a dead end.
            slack = _HARM_OF_A_SHARED_ERROR if (stalls + 1) % _STALLS_PER_STEP_BACK == 0 else 0
            for fault in faults:
                near += fault.spots
                if changed.isdisjoint(fault.spots):
                    spot = self._rng.choice([s for s in fault.spots if s in self._is_mine])
                    others = [x for x in self._candidates() if x != scanner.letters[spot]]
                    if others and (
                        self._try(spot, others, 0, mild)
                        or self._try(spot, others, self._harm(spot, mild) + slack, mild)
                    ):
                        changed.add(spot)
        return False

    def _candidates(self) -> list[str]:
        """Of a small alphabet perhaps only one letter will do, so all are tried."""
        if len(self.shares) <= SMALL_ALPHABET:
            return self._rng.sample(self._alphabet, len(self._alphabet))
        return list(dict.fromkeys(self._draw(_LETTERS_TRIED)))

    def _harm(self, spot: int, mild: bool) -> int:
        return sum(self._weight(f) for f in self._scanner.faults([spot], mild) if spot in f.spots)

    def _weight(self, fault: Sighting) -> int:
        """A fault that takes in other filler matters less, as it can be mended there."""
        if fault.word == MILD:
            return 1
        is_shared = len(self._is_mine.intersection(fault.spots)) > 1
        return _HARM_OF_A_SHARED_ERROR if is_shared else _HARM_OF_AN_ERROR

    def _try(self, spot: int, letters: Iterable[str], allowed: int, mild: bool) -> bool:
        """Write the first of the letters that does no more harm than allowed."""
        old = self._scanner.letters[spot]
        for letter in letters:
            self._scanner.write(spot, letter)
            if self._harm(spot, mild) <= allowed:
                return True
        self._scanner.write(spot, old)
        return False
