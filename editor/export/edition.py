"""Which sheets to make of each puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass

from editor.edits.class_sets import check_class
from editor.model.errors import UserError
from editor.model.handout import LEVEL_ORDER, Pupil
from editor.model.sheet import Level
from editor.model.translation import tr


@dataclass(frozen=True)
class Edition:
    """The puzzle itself, its three levels, or a class set, whose pupils may each have a level."""

    copies: int | None = None
    pupils: tuple[str, ...] = ()
    levels: bool = False
    groups: tuple[Level, ...] = ()  # each pupil's level; empty if the class has none

    def __post_init__(self) -> None:
        if self.copies is not None or self.pupils:
            check_class(len(self.pupils) if self.copies is None else self.copies, self.pupils)
        if self.levels and self.is_class_set:
            raise UserError("Ask for --levels or for a class set, not both at once.")

    @staticmethod
    def for_class(pupils: Sequence[Pupil], copies: int | None = None) -> "Edition":
        """Once any pupil has a level, those who have none get the core sheet."""
        groups = tuple(pupil.level or "core" for pupil in pupils)
        has_levels = any(pupil.level for pupil in pupils)
        names = tuple(pupil.name for pupil in pupils)
        return Edition(copies, names, groups=groups if has_levels else ())

    @property
    def is_class_set(self) -> bool:
        return (self.copies or 1) > 1 or bool(self.pupils)

    @property
    def is_set(self) -> bool:
        return self.levels or self.is_class_set

    @property
    def sheets_each(self) -> int:
        """How many sheets it makes of one puzzle."""
        return len(LEVEL_ORDER) if self.levels else self.copies or len(self.pupils) or 1

    @property
    def seats(self) -> list[Pupil]:
        """Who each of a puzzle's sheets is for. A spare copy has no name."""
        if self.levels:
            return [Pupil("", level) for level in LEVEL_ORDER]
        named = map(Pupil, self.pupils, self.groups or [None] * len(self.pupils))
        spare = Pupil("", "core" if self.groups else None)
        return [*named, *[spare] * (self.sheets_each - len(self.pupils))]

    @property
    def levels_used(self) -> list[Level]:
        used = {seat.level or "core" for seat in self.seats}
        return [level for level in LEVEL_ORDER if level in used]

    def check_fits(self, suffix: str, holds_sets: bool) -> None:
        if self.is_set and not holds_sets:
            raise UserError(
                tr("A {suffix} file holds one puzzle. Write a set to a .pdf.", suffix=suffix)
            )


ONE_SHEET, LEVELS = Edition(), Edition(levels=True)
