"""Every page of a batch, in order. The PDF, the printer and the pictures all draw these."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, zip_longest

from editor.model.job import Job, Progress
from editor.writers.content import Batch, SheetContent
from editor.writers.page.blocks import Block
from editor.writers.page.pages import key_pages, pupil_pages
from editor.writers.page.set_keys import Keyed, set_key_pages
from editor.writers.page.two_up import joined


def each_page(batch: Batch, draw: Callable[[Block], object]) -> Job[None]:
    """Hands over one page at a time. A page is the area inside the margins."""
    expected = len(batch.sheets) * (batch.pupils + batch.keys)
    for done, page in enumerate(pages(batch), 1):
        draw(page)
        yield Progress(min(done, expected), expected)
    yield Progress(expected, expected)


def pages(batch: Batch) -> Iterator[Block]:
    """The pupils' pages, then the keys."""
    count = 0

    def next_number() -> int | None:
        return count + 1 if batch.booklet else None

    keyed: list[Keyed] = []
    papers = list(_sharing_paper(batch.sheets))
    for sharing in papers:
        keyed += [(sheet, next_number()) for sheet in sharing]
        # Keys that are saved apart from their booklet still need its page numbers.
        if batch.pupils or batch.booklet:
            own = list(_pupil_paper(sharing, next_number()))
            # A booklet stays in one pupil's hands, so only its keys need a new leaf.
            ends_leaf = batch.keys if sharing is papers[-1] else not batch.booklet
            if batch.two_sided and ends_leaf and (count + len(own)) % 2:
                own.append(Block(*sharing[0].look.printable))
            count += len(own)
            yield from own if batch.pupils else ()

    for copies in _sharing_keys(keyed) if batch.keys else ():
        (sheet, pupil_page), number = copies[0], next_number()
        alone = len(copies) == 1
        for page in (
            key_pages(sheet, number, pupil_page) if alone else set_key_pages(copies, number)
        ):
            count += 1
            yield page


def _sharing_paper(sheets: Sequence[SheetContent]) -> Iterator[Sequence[SheetContent]]:
    """One sheet at a time, except that half-size copies in a set go in pairs."""
    for size, group in groupby(sheets, _half_page_of):
        run, step = list(group), 2 if size else 1
        yield from (run[start : start + step] for start in range(0, len(run), step))


def _half_page_of(sheet: SheetContent) -> tuple[float, float] | None:
    return sheet.look.page if sheet.look.two_up and sheet.number is not None else None


def _pupil_paper(sharing: Sequence[SheetContent], number: int | None) -> Iterator[Block]:
    first, look = pupil_pages(sharing[0], number), sharing[0].look
    if not look.two_up:
        return first
    if sharing[0].number is None:
        return (joined(look, half, half) for half in first)
    second = pupil_pages(sharing[1], number) if len(sharing) > 1 else iter(())
    return (joined(look, *halves) for halves in zip_longest(first, second))


def _sharing_keys(keyed: Sequence[Keyed]) -> Iterator[list[Keyed]]:
    """Numbered copies of one puzzle share key pages, unless each key lists its own positions."""

    def set_of(each: Keyed) -> tuple[str, tuple[float, float]] | None:
        sheet = each[0]
        alone = sheet.number is None or any(item.note for item in sheet.key_words.items)
        return None if alone else (sheet.title, sheet.look.page)

    for in_set, group in groupby(keyed, set_of):
        run = list(group)
        yield from [run] if in_set else ([each] for each in run)
