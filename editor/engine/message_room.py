"""How many cells a hidden message leaves for the words."""

from collections.abc import Collection

from editor.engine.placing import fewest_cells
from editor.engine.space import Space
from editor.model.puzzle import Puzzle


class MessageRoom:
    """Asks nothing of a layout if there is no message, or one that no layout could suit."""

    def __init__(self, puzzle: Puzzle, locked: Collection[int], moving: Collection[int]) -> None:
        words = [*locked, *moving]
        self._needed = len(puzzle.spell(puzzle.message))
        room, exact = len(puzzle.letters) - self._needed, puzzle.rules.exact_message
        too_short = exact and room > sum(len(puzzle.words[word]) for word in words)
        self.matters = self._needed > 0 and not too_short and room >= fewest_cells(puzzle, words)
        self.is_exact = self.matters and exact
        covered = {cell for a in puzzle.answers if a.index in locked for cell in a.cells}
        self._typed = puzzle.fixed - covered

    def spare(self, space: Space) -> int:
        """Leftover cells that the message does not need; negative if it needs more."""
        tape = space.tape
        leftover = space.empty.bit_count() // len(tape.heading)
        for cell in self._typed:  # never empty, but left over until a word runs through it
            bits = tape.bits[tape.lines.spot(cell)]
            leftover += space.free & bits == bits
        return leftover - self._needed

    def misfit(self, space: Space) -> int:
        if not self.matters:
            return 0
        return abs(self.spare(space)) if self.is_exact else max(-self.spare(space), 0)
