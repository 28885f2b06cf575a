"""The room that is left on a tape: a few integers, so a move is tried on a throwaway copy."""

from dataclasses import dataclass

from editor.engine.tape import Tape, tally

_WORTH_OF_PAIR = 0.9  # empty cells are only of use side by side
_WORTH_OF_FOUR = 0.3


def room_in(empty: int, tape: Tape) -> float:
    """How much use these empty cells are, where one on its own counts 1."""
    pairs = empty & empty >> 1
    fours = pairs & pairs >> 2
    room = empty.bit_count() + _WORTH_OF_PAIR * pairs.bit_count()
    return (room + _WORTH_OF_FOUR * fours.bit_count()) / len(tape.heading)


@dataclass(slots=True)
class Space:
    """Which cells of a tape are empty, and which hold each letter."""

    tape: Tape
    words: list[list[int]]  # with a number for each letter
    may_cross: bool
    empty: int
    free: int  # cells that no word uses along this line
    holding: list[int]  # the cells with each letter

    def legal(self, word: int) -> int:
        empty, free, holding = self.empty, self.free, self.holding
        slots = self.tape.everywhere
        for letter in reversed(self.words[word]):
            slots = slots >> 1 & (empty | holding[letter] & free)
            if not slots:
                break
        return slots

    def crossing(self, word: int, slots: int) -> list[int]:
        """Of these slots, those with at least no crossing, at least one, and so on."""
        taken = self.tape.open ^ self.empty
        return tally(slots, [taken] * len(self.words[word]))

    def clashes(self, word: int) -> list[int]:
        """For each of the word's letters, the cells where it cannot go."""
        taken = self.tape.open ^ self.empty
        return [taken ^ (self.holding[letter] & self.free) for letter in self.words[word]]

    def put(self, word: int, slot: int) -> None:
        letters, tape, holding = self.words[word], self.tape, self.holding
        spots, bits = tape.spots, tape.bits
        cells, along = tape.footprint(slot, len(letters))
        self.empty ^= self.empty & cells
        self.free ^= along if self.may_cross else cells
        for letter in letters:
            holding[letter] |= bits[spots[slot]]
            slot += 1

    def copy(self) -> "Space":
        holding = self.holding.copy()
        return Space(self.tape, self.words, self.may_cross, self.empty, self.free, holding)

    def reopened(self, emptied: int, freed: int) -> "Space":
        """A copy with these cells empty again, and these free along their line."""
        empty = self.empty | emptied
        taken = self.tape.open ^ empty
        holding = [cells & taken for cells in self.holding]
        return Space(self.tape, self.words, self.may_cross, empty, self.free | freed, holding)
