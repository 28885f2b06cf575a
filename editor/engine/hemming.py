"""With a small alphabet and short words, answers can hem in a cell so that any filler there would
repeat one of them. Only moving a word can mend that, so the search has to see it coming."""

from collections.abc import Sequence

from editor.engine.line_reader import BLANK
from editor.engine.scanner import Scanner

_PASSES = 3


def hemmed_in(
    scanner: Scanner, empty: Sequence[int], letters: Sequence[str]
) -> list[Sequence[int]]:
    """For each spot that no letter suits, the spots of the faults that the letters would make.

    A spot that only one letter suits is given it for now, as that may hem in a neighbour.
    """
    hemmed: dict[int, Sequence[int]] = {}
    forced: set[int] = set()
    for _ in range(_PASSES):
        known = len(forced)
        for spot in empty:
            if spot not in forced and spot not in hemmed:
                suiting, around = _try_each(scanner, spot, letters)
                if not suiting:
                    hemmed[spot] = around
                elif len(suiting) == 1:
                    scanner.write(spot, suiting[0])
                    forced.add(spot)
        if len(forced) == known:
            break
    for spot in forced:
        scanner.write(spot, BLANK)
    return list(hemmed.values())


def _try_each(scanner: Scanner, spot: int, letters: Sequence[str]) -> tuple[list[str], list[int]]:
    """Up to two letters that suit the spot, and the spots of the faults that others made."""
    suiting: list[str] = []
    around: list[int] = []
    for letter in letters:
        scanner.write(spot, letter)
        if fault := next((fault for fault in scanner.faults([spot]) if spot in fault.spots), None):
            around += fault.spots
        else:
            suiting.append(letter)
            if len(suiting) == 2:
                break
    scanner.write(spot, BLANK)
    return suiting, around
