"""Every page of a batch, in order. The PDF, the printer and the pictures all draw these."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, zip_longest

from editor.model.job import Job
from editor.writers.binding import Booklet, Bookmark, ContentsLine, Keyed, Part, bind
from editor.writers.content import Batch, SheetContent
from editor.writers.page.blocks import Block, widened
from editor.writers.page.front_pages import contents_pages, cover_page
from editor.writers.page.pages import key_pages, pupil_pages
from editor.writers.page.set_keys import set_key_pages
from editor.writers.page.small_keys import small_key_page, tilings
from editor.writers.page.two_up import joined


def each_page(
    batch: Batch,
    draw: Callable[[Block], Job[None]],
    mark: Callable[[Bookmark], object] = lambda _: None,
) -> Job[None]:
    """Hands over one page at a time, after its bookmarks. A page is the area inside the margins."""
    count, size = 0, (0.0, 0.0)

    def take(part: Part[list[Block]]) -> Job[None]:
        nonlocal count, size
        if part.starts_on_front and count % 2:
            yield from draw(Block(*size))
            count += 1
        for bookmark in part.bookmarks:
            mark(bookmark)
        for page in part.pages:
            count += 1
            if part.front.look.binding:
                # A book that is read from the right is bound on the right.
                is_bound_left = bool(count % 2) != part.front.wording.right_to_left
                page = widened(page, page.width + part.front.look.binding, is_bound_left)
            yield from draw(page)
            size = page.width, page.height

    return bind(batch, _BlockPress(), take)


class _BlockPress:
    """Sets the parts of a batch as pages of blocks."""

    def cover(self, booklet: Booklet) -> list[Block]:
        return [cover_page(booklet)]

    def contents(
        self, front: SheetContent, lines: Sequence[ContentsLine], first: int
    ) -> list[Block]:
        return list(contents_pages(front, lines, first))

    def sharing_paper(self, sheets: Sequence[SheetContent]) -> Iterator[Sequence[SheetContent]]:
        """One sheet at a time, except that half-size copies in a set go in pairs."""
        for size, group in groupby(sheets, _half_page_of):
            run, step = list(group), 2 if size else 1
            yield from (run[start : start + step] for start in range(0, len(run), step))

    def sheets(self, sharing: Sequence[SheetContent], first: int | None) -> list[Block]:
        own, look = pupil_pages(sharing[0], first), sharing[0].look
        if not look.two_up:
            return list(own)
        if sharing[0].number is None:
            return [joined(look, half, half) for half in own]
        other = pupil_pages(sharing[1], first) if len(sharing) > 1 else iter(())
        return [joined(look, *halves) for halves in zip_longest(own, other)]

    def keys(
        self,
        keyed: Sequence[Keyed],
        front: SheetContent,
        per_page: int,
        first: Callable[[], int | None],
    ) -> Iterator[tuple[Sequence[Keyed], list[Block]]]:
        if per_page == 1:
            for copies in _sharing_keys(keyed):
                yield copies, _whole_keys(copies, first())
            return
        for keys, tiling in tilings(keyed, front, per_page):
            yield (
                keys,
                [small_key_page(keys, tiling, front, first())]
                if tiling
                else _whole_keys(keys, first()),
            )


def _half_page_of(sheet: SheetContent) -> tuple[float, float] | None:
    return sheet.look.page if sheet.look.two_up and sheet.number is not None else None


def _whole_keys(copies: Sequence[Keyed], first: int | None) -> list[Block]:
    (sheet, pupil_page), *others = copies
    return list(set_key_pages(copies, first) if others else key_pages(sheet, first, pupil_page))


def _sharing_keys(keyed: Sequence[Keyed]) -> Iterator[list[Keyed]]:
    """Numbered copies of one level of a puzzle share key pages, unless each lists its positions."""

    def set_of(each: Keyed) -> object:
        sheet = each[0]
        alone = sheet.number is None or any(item.note for item in sheet.key_words.items)
        return None if alone else (sheet.index, sheet.level)

    for in_set, group in groupby(keyed, set_of):
        run = list(group)
        yield from [run] if in_set else ([each] for each in run)
