"""A class list, pasted or in a file: the pupils' names, and their levels if it gives any."""

from dataclasses import dataclass
from pathlib import Path

from editor.files.class_levels import levelled_pupils
from editor.files.register import likeness, pupils_in
from editor.files.source import open_sources, refuse_code
from editor.files.text import encoding_doubts
from editor.model.errors import UserError
from editor.model.handout import Pupil
from editor.model.phrases import named, quoted
from editor.model.translation import tr


@dataclass(frozen=True)
class ClassList:
    """The pupils, and what was doubtful in reading them."""

    pupils: list[Pupil]
    doubts: tuple[str, ...]
    encoding: str  # empty unless a text file was read

    @property
    def names(self) -> list[str]:
        return [pupil.name for pupil in self.pupils]


def read_class_list(
    path: Path, encoding: str | None = None, with_levels: bool | None = False
) -> ClassList:
    """From any kind of file that may hold a word list.

    `with_levels` is True if it must give levels, False to ignore them, and None if it may.
    """
    sources = open_sources(path, encoding)
    source = max(sources, key=lambda sheet: likeness(sheet.text))
    refuse_code(source.text)
    doubts: tuple[str, ...] = ()
    if with_levels is False:
        pupils = list(map(Pupil, pupils_in(source.text)))
    else:
        pupils, doubts = levelled_pupils(source.text, is_strict=bool(with_levels))
    if not pupils:
        raise UserError(tr("This class list has no names in it. Put one name on each line."))
    if with_levels and not any(pupil.level for pupil in pupils):
        raise UserError(
            "This class list gives no levels. "
            "After each name, put a comma and support, core or challenge."
        )
    names = [pupil.name for pupil in pupils]
    doubts += encoding_doubts("" if encoding else source.encoding, names)
    if unread := [other.sheet for other in sources if other is not source]:
        doubts += (
            tr(
                "Only the sheet {sheet} was read, not {others}. "
                "To use another sheet, copy its names and paste them.",
                sheet=quoted(source.sheet),
                others=named(unread),
            ),
        )
    return ClassList(pupils, doubts, source.encoding)
