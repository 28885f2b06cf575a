"""The sizes that a grid may have, and the words in which every refusal says so."""

from editor.model.limits import MAX_SIDE, MIN_SIDE

SIZE_RANGE = f"{MIN_SIDE} to {MAX_SIDE} rows and columns"
SIZE_LIMIT = f"A grid has {SIZE_RANGE}."


def is_allowed_size(*sides: int) -> bool:
    return all(MIN_SIDE <= side <= MAX_SIDE for side in sides)
