"""Which sheets to make of a puzzle."""

from dataclasses import dataclass

from editor.edits.class_sets import check_copies
from editor.model.errors import UserError


@dataclass(frozen=True)
class Edition:
    """The puzzle itself, a class set, or three levels."""

    copies: int | None = None
    pupils: tuple[str, ...] = ()
    levels: bool = False

    def __post_init__(self) -> None:
        if self.copies is not None:
            check_copies(self.copies)
        if self.levels and self.is_class_set:
            raise UserError("Ask for --levels or for a class set, not both at once.")

    @property
    def is_class_set(self) -> bool:
        return (self.copies or 1) > 1 or bool(self.pupils)

    @property
    def is_set(self) -> bool:
        return self.levels or self.is_class_set

    def check_fits(self, suffix: str, holds_sets: bool) -> None:
        if self.is_set and not holds_sets:
            raise UserError(f"A {suffix} file holds one puzzle. Write a set to a .pdf.")


ONE_SHEET, LEVELS = Edition(), Edition(levels=True)
