"""Finds words in lines of cells. A cell is one code point here, so a line is a string."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, compress, count, filterfalse

from editor.model.blocked import BlockList, Rudeness, as_read
from editor.model.letters import Letters

# These stand where an entry's index would.
BLOCKED = -1
MILD = -2
LOOKALIKE = -3  # the first; the others count down from it

BLANK = " "
_HEAD = 3
_MOST_LINES_REMEMBERED = 50_000  # a long search meets millions
_spare_codes = count(0xF0000)  # private use
_spelt_out: dict[int, str] = {}  # from the code of a tile to those of its letters

# There are hundreds of each of these two in a puzzle, and plain tuples are much the quickest made.
# A word on a line: its index, the start and stop of its cells, and whether it reads backwards.
Match = tuple[int, int, int, bool]
# A word to look for: its codes as met along a line, its index, and whether that is backwards.
_Pattern = tuple[str, int, bool]
Sought = tuple[tuple[int, Letters], ...]  # each word after its index
_Index = dict[tuple[str, ...], tuple[_Pattern, ...]]  # by their first letters


@cache
def code_of(cell: str) -> str:
    """Cells that read alike have the same code."""
    letters = as_read((cell or BLANK,))
    if len(letters) == 1:
        return _letter_code(letters[0])
    code = next(_spare_codes)
    _spelt_out[code] = "".join(map(_letter_code, letters))
    return chr(code)


@cache
def _letter_code(letter: str) -> str:
    return letter if len(letter) == 1 else chr(next(_spare_codes))


@lru_cache(maxsize=8192)
def _codes_of(word: Letters) -> str:
    return "".join(map(code_of, word)).translate(_spelt_out)


def _add(index: _Index, codes: str, word: int) -> None:
    head, backwards = tuple(codes[:_HEAD]), codes[::-1]
    index[head] = (*index.get(head, ()), (codes, word, False))
    if backwards != codes:
        head = tuple(backwards[:_HEAD])
        index[head] = (*index.get(head, ()), (backwards, word, True))


@lru_cache(maxsize=8)
def _rude_index(rude: BlockList) -> tuple[_Index, list[str]]:
    """With the heads that are shorter than the rest."""
    index: _Index = {}
    for letters, rudeness in rude.words.items():
        kind = BLOCKED if rudeness is Rudeness.BLOCKED else MILD
        _add(index, "".join(map(_letter_code, letters)), kind)
    return index, ["".join(head) for head in index if len(head) < _HEAD]


class LineReader:
    """Looks both ways along a line for rude words, for the `sought` words by their index, and for
    `lookalikes`."""

    def __init__(
        self, rude: BlockList, sought: Sought, lookalikes: tuple[Letters, ...] = ()
    ) -> None:
        index, short = _rude_index(rude)
        self._index, self._short = dict(index), dict.fromkeys(short)
        for word, letters in [*sought, *zip(count(LOOKALIKE, -1), lookalikes)]:
            codes = _codes_of(letters)
            _add(self._index, codes, word)
            if 0 < len(codes) < _HEAD:
                self._short |= {codes: None, codes[::-1]: None}
        self._seen: dict[str, tuple[Match, ...]] = {}

    def along(self, lines: Iterable[range], codes: str) -> Iterator[tuple[range, Sequence[Match]]]:
        """Those of a grid's lines on which anything reads. `codes` has one for each spot."""
        lines, seen = list(lines), self._seen
        if len(seen) > _MOST_LINES_REMEMBERED:
            seen.clear()
        texts = [codes[line.start : line.stop : line.step] for line in lines]
        if unseen := list(dict.fromkeys(filterfalse(seen.__contains__, texts))):
            self._remember(unseen)
        found = list(map(seen.__getitem__, texts))
        return compress(zip(lines, found, strict=True), found)

    def _remember(self, texts: list[str]) -> None:
        """They are read as one, which is much quicker than reading each."""
        starts = list(accumulate([len(text) + 1 for text in texts], initial=0))
        self._seen.update(dict.fromkeys(texts, ()))
        for word, start, stop, backwards in self.read(BLANK.join(texts)):
            number = bisect_right(starts, start) - 1
            before = starts[number]
            self._seen[texts[number]] += ((word, start - before, stop - before, backwards),)

    def read(self, line: str) -> list[Match]:
        is_plain = line.isascii() or line.translate(_spelt_out) == line
        return self._matches(line) if is_plain else self._across_tiles(line)

    def _matches(self, text: str) -> list[Match]:
        index = self._index
        found = []
        heads = zip(text, text[1:], text[2:], strict=False)  # much quicker than slicing each
        for start in compress(count(), map(index.__contains__, heads)):
            for codes, word, backwards in index[text[start], text[start + 1], text[start + 2]]:
                if text.startswith(codes, start):
                    found.append((word, start, start + len(codes), backwards))
        for head in filter(text.__contains__, self._short):
            start = -1
            while (start := text.find(head, start + 1)) >= 0:
                for _, word, backwards in index[tuple(head)]:
                    found.append((word, start, start + len(head), backwards))
        return found

    def _across_tiles(self, line: str) -> list[Match]:
        """A tile reads forwards whichever way the line is read, so each way is spelt out."""
        found: dict[tuple[int, int, int], Match] = {}
        for backwards in (False, True):
            order = range(len(line))[:: -1 if backwards else 1]
            parts = [line[cell].translate(_spelt_out) for cell in order]
            cell_of = [cell for cell, part in zip(order, parts, strict=True) for _ in part]
            for word, start, stop, is_reversed in self._matches("".join(parts)):
                if not is_reversed:
                    first, last = sorted((cell_of[start], cell_of[stop - 1]))
                    found.setdefault((word, first, last), (word, first, last + 1, backwards))
        return list(found.values())


# An edit, the checks after it and the next edit mostly read the same lines for the same words.
shared_reader = lru_cache(maxsize=4)(LineReader)
