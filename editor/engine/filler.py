"""The letters round the words, chosen so that they give nothing away."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from editor.engine.scanner import Scanner
from editor.model.language import language_for, script_of
from editor.model.mask import Cell
from editor.model.puzzle import Answer, Placement, Puzzle

_DECOYS_PER_WORD = 2
_DECOY_TRIES = 30
_REPAIR_ROUNDS = 12
_LETTERS_TRIED = 6


def letter_shares(puzzle: Puzzle) -> dict[str, float]:
    """The letters that filler is drawn from, and how much of it each should make up."""
    own = Counter(letter for word in puzzle.words for letter in word)
    if not own:
        return dict.fromkeys(puzzle.language.filler, 1 / len(puzzle.language.filler))
    total = own.total()
    if puzzle.rules.filler == "words":
        return {letter: count / total for letter, count in sorted(own.items())}
    shares: dict[str, float] = {}
    for script in sorted({script_of(letter) for letter in own}):
        used = [letter for letter in own if script_of(letter) == script]
        language = puzzle.language if script in puzzle.language.scripts else language_for([used])
        alphabet = [x for x in (*language.filler, *"0123456789") if script_of(x) == script]
        letters = sorted({*alphabet, *used})
        shares |= dict.fromkeys(letters, sum(own[x] for x in used) / total / len(letters))
    return shares


class Filler:
    """Works on a scanner's letters, touching only cells that no word, message or author set."""

    def __init__(
        self, puzzle: Puzzle, scanner: Scanner, rng: random.Random, keep: Collection[Cell]
    ) -> None:
        self._puzzle, self._scanner, self._rng = puzzle, scanner, rng
        self.shares = letter_shares(puzzle)
        taken = puzzle.covered.keys() | puzzle.message_cells.keys() | puzzle.fixed | set(keep)
        cols = puzzle.cols
        self.spots = [cell[0] * cols + cell[1] for cell in puzzle.letters if cell not in taken]
        self._is_mine = set(self.spots)

    def _draw(self, count: int) -> list[str]:
        return self._rng.choices(list(self.shares), list(self.shares.values()), k=count)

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
            for _ in range(_DECOY_TRIES):
                place = Placement(*rng.choice(starts), rng.choice(puzzle.directions))
                cells = place.cells(len(opening))
                if spare.issuperset(cells):
                    spare.difference_update(cells)
                    for cell, letter in zip(cells, opening, strict=True):
                        self._scanner.write(self._scanner.lines.spot(cell), letter)
                    break

    def echo_rare_letters(self) -> None:
        """An Ñ or a 7 that only an answer has would point straight at it."""
        letters = self._scanner.letters
        rare = sorted({x for x in self._puzzle.covered.values() if x.isdigit() or not x.isascii()})
        if not rare:
            return
        counts = Counter(letters[spot] for spot in self.spots)
        missing = [letter for letter in rare if not counts[letter]]
        for spot in self._rng.sample(self.spots, len(self.spots)) if missing else ():
            old = letters[spot]
            if counts[old] > 1 or old not in rare:
                for letter in missing:
                    if self._try(spot, [letter], allowed=0):
                        counts[old] -= 1
                        missing.remove(letter)
                        break
            if not missing:
                break

    def repair(self) -> None:
        """Re-roll filler that helps to spell a blocked word or a second copy. With very few
        letters to choose from that can be impossible, so it gives up when it stops gaining."""
        scanner = self._scanner
        near: list[int] | None = None
        fewest, stalls = len(scanner.letters) * 8, 0
        for _ in range(_REPAIR_ROUNDS * 4):
            faults = [f for f in scanner.faults(near) if not self._is_mine.isdisjoint(f.spots)]
            stalls += len(faults) > 0.9 * fewest
            # A few stubborn faults are cheap to keep working on; hundreds are hopeless.
            if not faults or stalls > (_REPAIR_ROUNDS if len(faults) < 30 else 0):
                return
            fewest, near = min(fewest, len(faults)), []
            changed: set[int] = set()
            for fault in faults:
                near += fault.spots
                if changed.isdisjoint(fault.spots):
                    spot = self._rng.choice([s for s in fault.spots if s in self._is_mine])
                    others = [x for x in self._draw(_LETTERS_TRIED) if x != scanner.letters[spot]]
                    others = list(dict.fromkeys(others))
                    if self._try(spot, others, 0) or self._try(spot, others, self._harm(spot)):
                        changed.add(spot)

    def _harm(self, spot: int) -> int:
        return sum(spot in fault.spots for fault in self._scanner.faults([spot]))

    def _try(self, spot: int, letters: Iterable[str], allowed: int) -> bool:
        """Write the first of the letters that takes part in no more faults than allowed."""
        old = self._scanner.letters[spot]
        for letter in letters:
            self._scanner.write(spot, letter)
            if self._harm(spot) <= allowed:
                return True
        self._scanner.write(spot, old)
        return False
