"""The worksheet as a Word file: real text, and a real table for the grid, so it can be edited."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from editor.model.job import Job, Progress, in_one_step
from editor.writers.binding import Booklet, ContentsLine, Keyed, Part, bind
from editor.writers.content import Batch, SheetContent
from editor.writers.word_file.front_pages import contents_section, cover_section
from editor.writers.word_file.package import WordPackage
from editor.writers.word_file.sections import WordSection, body_of, key_section, pupil_section
from editor.writers.word_file.small_keys import small_key_section, word_tilings


def write(batch: Batch) -> Job[list[bytes]]:
    sheets = tuple(replace(sheet, look=sheet.look._replace(two_up=False)) for sheet in batch.sheets)
    is_bound = bool(batch.book and batch.book.binding_margin)
    package = WordPackage(batch.title, sheets[0].language, is_bound)
    parts: list[Part[WordSection]] = []
    yield from bind(batch._replace(sheets=sheets), _WordPress(package), in_one_step(parts.append))
    body = body_of(parts, package, is_pack=bool(batch.book))
    expected = len(sheets) * (batch.pupils + batch.keys)
    return [(yield from package.finished(body, Progress(expected, expected)))]


@dataclass(frozen=True)
class _WordPress:
    """Sets each part of a batch as a section. Word fills in the page numbers."""

    package: WordPackage

    def cover(self, booklet: Booklet) -> WordSection:
        return cover_section(booklet, self.package)

    def contents(
        self, front: SheetContent, lines: Sequence[ContentsLine], first: int
    ) -> WordSection:
        return contents_section(front, lines, self.package)

    def sharing_paper(self, sheets: Sequence[SheetContent]) -> Iterator[Sequence[SheetContent]]:
        return ([sheet] for sheet in sheets)

    def sheets(self, sharing: Sequence[SheetContent], first: int | None) -> WordSection:
        return pupil_section(sharing[0], self.package, bool(first))

    def keys(
        self,
        keyed: Sequence[Keyed],
        front: SheetContent,
        per_page: int,
        first: Callable[[], int | None],
    ) -> Iterator[tuple[Sequence[Keyed], WordSection]]:
        package, numbered = self.package, bool(first())
        for keys, tiling in word_tilings(keyed, front, per_page, package):
            if tiling:
                yield keys, small_key_section(keys, tiling, front, package, numbered)
            else:
                ((sheet, pupil_page),) = keys
                yield keys, key_section(sheet, package, numbered, pupil_page)
