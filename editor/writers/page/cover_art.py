"""A cover's illustration: a little puzzle on a tilted card, among the pack's own pictures."""

import math
import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, cycle

import regex

from editor.art.figures import BLACK, WHITE, Art, Figure, Placed, fitted, paled
from editor.art.fonts import TITLE_FONT
from editor.art.paths import Contour, box, capsule, moved
from editor.art.styles import PageStyle
from editor.model.language import Language
from editor.model.letters import grid_letters
from editor.model.mask import Cell
from editor.writers.content import SheetContent
from editor.writers.page.text_runs import lettered, outlined

_CELL = 40.0
_TILT = math.radians(-5)
_LEAST_COLUMNS = 8
# The filler's, for each language in which 0 would spell a blocked word.
_SEEDS = {
    "en": 13,
    "fr": 3,
    "de": 22,
    "pt": 7,
    "it": 7,
    "nl": 1,
    "pl": 28,
    "tr": 1,
    "cy": 8,
    "hu": 2,
    "el": 1,
    "ar": 1,
}
_HIGHLIGHTS = ("#ffd43b", "#74c0fc", "#ff8787", "#8ce99a")
_FILLER, _SHADOW = "#8a8a8a", "#e4e4e4"
# Each picture's middle, as shares of the width and height that the pictures may take.
_ROUND_TALL = ((0.5, 0), (0.5, 1), (0.02, 0.07), (0.98, 0.93), (0.98, 0.04), (0.02, 0.96))
_ROUND_WIDE = ((0.05, 0), (0.95, 1), (1, 0), (0, 1))


@lru_cache(maxsize=4)
def plain_frame(width: float, height: float) -> Art:
    """For a style that has no border of its own."""
    outer, inner = box(2, 2, width - 4, height - 4, 20), box(8, 8, width - 16, height - 16, 15)
    return Art(width, height, (Figure((outer,), 3), Figure((inner,), 0.8)))


def illustration(
    front: SheetContent, pictures: Sequence[Art], width: float, height: float
) -> list[Placed]:
    card = _card(front.wording, front.look.style, front.look.colour)
    if not pictures:
        return [fitted(card, 0.06 * width, 0.06 * height, 0.88 * width, 0.88 * height)]
    is_tall = height > 0.7 * width
    side = min(0.27 * width, 0.25 * height) if is_tall else min(0.18 * width, 0.46 * height)
    x, y = (0.05 * width, 1.05 * side) if is_tall else (1.1 * side, 0)
    corners = _ROUND_TALL[2:] if is_tall else _ROUND_WIDE
    places = _ROUND_TALL if is_tall and len(pictures) >= len(_ROUND_TALL) else corners
    return [
        fitted(card, x, y, width - 2 * x, height - 2 * y),
        *(
            fitted(art, across * (width - side), down * (height - side), side, side)
            for art, (across, down) in zip(pictures, places, strict=False)
        ),
    ]


def card_grid(language: Language) -> tuple[dict[Cell, str], list[list[Cell]]]:
    """The letters, and the cells of each word of "Word Search". A test proofreads every one."""
    words = [grid_letters(word, language.code) for word in regex.split(r"[ -]", language.title)]
    cols = max(_LEAST_COLUMNS, *(len(word) + 2 for word in words))
    rows = max(2 * len(words) + 1, 2 * round(cols / 4) + 1)
    filler, seed = language.filler, _SEEDS.get(language.code, 0)
    letters = {
        (row, col): filler[zlib.crc32(f"{row} {col}".encode(), seed) % len(filler)]
        for row in range(rows)
        for col in range(cols)
    }
    runs = []
    for place, word in enumerate(words):
        row = rows // 2 - len(words) + 1 + 2 * place
        start = 1 + (cols - 2 - len(word)) * (place + 1) // (len(words) + 1)
        run = [(row, start + step) for step in range(len(word))]
        runs.append([(row, cols - 1 - col) for _, col in run] if language.right_to_left else run)
        letters.update(zip(runs[-1], word, strict=True))
    return letters, runs


@lru_cache(maxsize=4)
def _card(language: Language, style: PageStyle, colour: bool) -> Art:
    letters, runs = card_grid(language)
    rows, cols = (side + 1 for side in max(letters))
    width, height, rim = cols * _CELL, rows * _CELL, 0.3 * _CELL
    edge = box(-rim, -rim, width + 2 * rim, height + 2 * rim, 0.6 * _CELL)
    accent = next((each for each in style.title_colours if each not in (BLACK, WHITE)), None)
    shadow = paled(accent, 0.75) if accent and colour else _SHADOW
    figures = [
        Figure((moved(edge, (rim, rim)),), fill=shadow),
        Figure((edge,), 2.2, fill=(colour and style.tint) or WHITE),
    ]
    for run, highlight in zip(runs, cycle(_HIGHLIGHTS)):
        start, end = (((col + 0.5) * _CELL, (row + 0.5) * _CELL) for row, col in (run[0], run[-1]))
        fill = paled(highlight, 0.8) if colour and style.fills_page else WHITE
        figures.append(Figure((capsule(start, end, 0.44 * _CELL),), 2, fill=fill))
    found = set(chain.from_iterable(runs))
    figures += (
        Figure(tuple(_letter(letter, at)), fill=BLACK if at in found else _FILLER)
        for at, letter in letters.items()
    )
    return _tilted(figures)


def _letter(letter: str, at: Cell) -> Iterator[Contour]:
    run = lettered(letter, TITLE_FONT)
    size = 0.66 * _CELL / max(run.width, run.rise + run.drop, 1)
    left = (at[1] + 0.5) * _CELL - run.width * size / 2
    baseline = (at[0] + 0.5) * _CELL + (run.rise - run.drop) * size / 2
    for x, y, glyph in outlined(run):
        yield from (
            moved(each, (left + x * size, baseline + y * size), size) for each in glyph.contours
        )


def _tilted(figures: Sequence[Figure]) -> Art:
    """In a box that just holds the first two, which are the card and its shadow."""
    turned = (moved(figure.contours[0], (0, 0), turn=_TILT) for figure in figures[:2])
    xs, ys = zip(*(point for contour in turned for step in contour for point in step), strict=True)
    origin = 2 - min(xs), 2 - min(ys)
    placed = (
        figure._replace(contours=tuple(moved(each, origin, turn=_TILT) for each in figure.contours))
        for figure in figures
    )
    return Art(max(xs) - min(xs) + 4, max(ys) - min(ys) + 4, tuple(placed))
