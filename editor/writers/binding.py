"""The order of a batch's parts, and their page numbers. Every format with pages follows it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Sized
from dataclasses import replace
from itertools import groupby
from typing import Generic, NamedTuple, Protocol, TypeVar

from editor.art.figures import Art
from editor.model.book import Book
from editor.model.job import Job, Progress, as_part
from editor.writers.content import Batch, SheetContent

_BINDING_MARGIN = 24.0  # points, added to the usual margin
_LOOSE = Book(page_numbers=False)  # for sheets that are not a pack's
_LEVELS = (None, "support", "core", "challenge")

Pages = TypeVar("Pages", bound=Sized)
Made_co = TypeVar("Made_co", covariant=True)
Keyed = tuple[SheetContent, int | None]  # with the number of its pupil's page, if that has one


class Booklet(NamedTuple):
    """The sheets that go under one cover."""

    sheets: Sequence[SheetContent]
    # Stands for them all, with the pack's title, its usual look and the name of any one owner.
    front: SheetContent
    pictures: tuple[Art, ...]  # for its cover


class ContentsLine(NamedTuple):
    """A puzzle in the contents, or the keys, which have no sheet."""

    title: str
    page: int
    sheet: SheetContent | None = None


class Bookmark(NamedTuple):
    """A line in a PDF viewer's outline."""

    title: str
    depth: int = 0


class Part(NamedTuple, Generic[Pages]):
    """Pages that follow on from one another, such as a cover or a sheet with its long list."""

    pages: Pages
    first: int  # page number in its booklet, whether it is printed or not
    starts_on_front: bool
    front: SheetContent  # of the pack, which decides the side that is bound
    bookmarks: Sequence[Bookmark] = ()


class Press(Protocol[Made_co]):
    """Sets each kind of part in one format. Pages are numbered from `first`, if that is given."""

    def cover(self, booklet: Booklet) -> Made_co: ...

    def contents(
        self, front: SheetContent, lines: Sequence[ContentsLine], first: int
    ) -> Made_co: ...

    def sharing_paper(self, sheets: Sequence[SheetContent]) -> Iterator[Sequence[SheetContent]]: ...

    def sheets(self, sharing: Sequence[SheetContent], first: int | None) -> Made_co: ...

    def keys(
        self,
        keyed: Sequence[Keyed],
        front: SheetContent,
        per_page: int,
        first: Callable[[], int | None],
    ) -> Iterator[tuple[Sequence[Keyed], Made_co]]:
        """A few at a time, asking each time for the number of the next page."""


def bind(batch: Batch, press: Press[Pages], take: Callable[[Part[Pages]], Job[None]]) -> Job[None]:
    """Hands over the parts in order: each booklet's cover, contents and sheets, then the keys."""
    return _Binder(batch, press, take).run()


class _Binder(Generic[Pages]):
    """Keeps count of the pages while a batch is set."""

    def __init__(
        self, batch: Batch, press: Press[Pages], take: Callable[[Part[Pages]], Job[None]]
    ) -> None:
        self._batch, self._press, self._take = batch, press, take
        self._book = batch.book or _LOOSE
        self._booklets = _booklets(batch, self._book)
        self._is_alone = len(self._booklets) == 1
        self._page = 1  # the next
        self._keyed: list[Keyed] = []
        self._done, self._total = 0, len(batch.sheets) * (batch.pupils + batch.keys)

    def run(self) -> Job[None]:
        for booklet in self._booklets:
            self._page = 1
            # Keys that are saved apart from their booklet still need its page numbers.
            if self._batch.pupils or self._book.is_numbered:
                yield from self._booklet(booklet)
            else:
                self._keyed += [(sheet, None) for sheet in booklet.sheets]
        if self._batch.keys:
            yield from self._keys()
        yield Progress(self._total, self._total)

    def _booklet(self, booklet: Booklet) -> Job[None]:
        """Its sheets wait for the contents, which cannot be set until their pages are known."""
        front, press, waiting = booklet.front, self._press, list[Part[Pages]]()
        heading = [] if self._is_alone else [Bookmark(front.owner)]
        depth = len(heading)

        def give(part: Part[Pages]) -> Job[None]:
            if self._batch.pupils:
                yield from self._hand_over(part._replace(bookmarks=[*heading, *part.bookmarks]))
            heading.clear()

        if self._book.cover:
            self._turn(new_leaf=True)
            yield from give(self._part(press.cover(booklet), True, Bookmark(front.title, depth)))
        contents = None
        if self._book.contents:
            draft = press.contents(front, self._lines(booklet), self._turn(new_leaf=True))
            contents = self._part(draft, True, Bookmark(front.wording.says("contents"), depth))
        for part in self._sheets(booklet, depth):
            yield Progress(self._done, self._total)
            if contents:
                waiting.append(part)
            else:
                yield from give(part)
        if contents:
            final = press.contents(front, self._lines(booklet), contents.first)
            for part in (contents._replace(pages=final), *waiting):
                yield from give(part)

    def _hand_over(self, part: Part[Pages]) -> Job[None]:
        return as_part(self._take(part), Progress(self._done, self._total))

    def _sheets(self, booklet: Booklet, depth: int) -> Iterator[Part[Pages]]:
        # A booklet stays in one pupil's hands. Other sheets are given out, so each needs a leaf.
        is_pile = not self._batch.book or len({sheet.owner for sheet in booklet.sheets}) > 1
        last = None
        for sharing in self._press.sharing_paper(booklet.sheets):
            new_leaf, marks = is_pile or last is None, []
            first = self._turn(new_leaf)
            number = first if self._book.is_numbered else None
            for sheet in sharing:
                marks += [Bookmark(sheet.title, depth)] if sheet.index != last else []
                marks += [Bookmark(sheet.owner, depth + 1)] if is_pile else []
                last = sheet.index
                self._keyed.append((sheet, number))
            self._done += len(sharing) * self._batch.pupils
            yield self._part(self._press.sheets(sharing, number), new_leaf, *marks)

    def _lines(self, booklet: Booklet) -> list[ContentsLine]:
        """With the pages that are known so far."""
        pages = dict(self._keyed[-len(booklet.sheets) :])
        firsts = (next(own) for _, own in groupby(booklet.sheets, lambda sheet: sheet.index))
        lines = [ContentsLine(sheet.title, pages.get(sheet) or 0, sheet) for sheet in firsts]
        if self._batch.keys and self._is_alone:
            lines.append(ContentsLine(booklet.front.keys_heading, self._next(new_leaf=True)))
        return lines

    def _keys(self) -> Job[None]:
        """Puzzle by puzzle and level by level, as a teacher marks them."""
        keyed = sorted(self._keyed, key=lambda key: (key[0].index, _LEVELS.index(key[0].level)))
        front = replace(self._booklets[0].front, number=None, pupil="", level=None)
        self._turn(new_leaf=True)

        def first() -> int | None:
            # Keys for several booklets are a part of none of them.
            return self._page if self._book.is_numbered and self._is_alone else None

        last = None
        for keys, pages in self._press.keys(keyed, front, self._book.keys_per_page, first):
            new_leaf = last is None
            marks = [Bookmark(front.keys_heading)] if new_leaf else []
            for sheet, _ in keys:
                marks += [Bookmark(sheet.title, 1)] if sheet.index != last else []
                last = sheet.index
            yield Progress(self._done, self._total)
            self._done += len(keys)
            yield from self._hand_over(self._part(pages, new_leaf, *marks))

    def _next(self, new_leaf: bool) -> int:
        is_back = self._page % 2 == 0
        return self._page + 1 if new_leaf and self._batch.two_sided and is_back else self._page

    def _turn(self, new_leaf: bool) -> int:
        self._page = self._next(new_leaf)
        return self._page

    def _part(self, pages: Pages, new_leaf: bool, *marks: Bookmark) -> Part[Pages]:
        on_front = new_leaf and self._batch.two_sided
        part = Part(
            pages, self._page, on_front, self._booklets[0].front, marks if self._batch.book else ()
        )
        self._page += len(pages)
        return part


def _booklets(batch: Batch, book: Book) -> list[Booklet]:
    """One, unless each pupil or level is to have its own."""
    owned: dict[str, list[SheetContent]] = {}
    for sheet in batch.sheets:
        if book.binding_margin:
            sheet = replace(sheet, look=sheet.look._replace(binding=_BINDING_MARGIN))
        owned.setdefault(sheet.owner if book.by_pupil else "", []).append(sheet)
    ordered = sorted(owned.values(), key=lambda sheets: sheets[0].number or 0)
    return [
        Booklet(sheets, _front(sheets, batch.pack_title), batch.cover_pictures)
        for sheets in ordered
    ]


def _front(sheets: Sequence[SheetContent], title: str) -> SheetContent:
    """Where the sheets differ, the commonest paper, style and language are the pack's."""

    def kind(sheet: SheetContent) -> object:
        return sheet.look.page, sheet.look.style, sheet.wording

    papers, kinds = Counter(each.look.page for each in sheets), Counter(map(kind, sheets))
    usual = max(sheets, key=lambda sheet: (papers[sheet.look.page], kinds[kind(sheet)]))
    front = replace(
        usual, title=title or usual.wording.title, look=usual.look._replace(two_up=False)
    )
    has_one_owner = len({sheet.owner for sheet in sheets}) == 1
    return front if has_one_owner else replace(front, number=None, pupil="", level=None)
