"""A black and white picture on its way to becoming a stencil."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, reduce
from math import ceil
from operator import or_

from editor.model.limits import MIN_SIDE
from editor.model.mask import Stencil
from editor.shapes import runs

DETAIL = 180  # pixels along a stencil's longer side: several to a cell in the largest grid


@dataclass(frozen=True)
class Ink:
    """Each line of pixels is one integer, so that a shift or an OR works on a whole line."""

    width: int
    lines: tuple[int, ...]  # bit x of a line is its pixel x

    @cached_property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """As a stencil keeps them."""
        return tuple(_set_bits(line ^ line << 1) for line in self.lines)

    @property
    def area(self) -> int:
        return sum(line.bit_count() for line in self.lines)

    @property
    def thickness(self) -> float:
        """Of an average stroke: the area over half the perimeter."""
        return 2 * self.area / (self.grown(1).area - self.area)

    @property
    def box(self) -> tuple[int, int, int, int]:
        """The left, top, width and height of the ink, of which there must be some."""
        used = [y for y, line in enumerate(self.lines) if line]
        left, *_, right = _set_bits((all_lines := reduce(or_, self.lines)) ^ all_lines << 1)
        return left, used[0], right - left, used[-1] + 1 - used[0]

    def cropped(self) -> "Ink":
        left, top, width, height = self.box
        return Ink(width, tuple(line >> left for line in self.lines[top : top + height]))

    def scaled(self, side: int) -> "Ink":
        """To this longer side. A pixel is ink if any of it was, so that thin lines survive."""
        longer = max(self.width, len(self.lines))
        width, height = (max(round(n * side / longer), 1) for n in (self.width, len(self.lines)))
        lines = [0] * height
        for y, row in enumerate(self.rows):
            line = 0
            for start, stop in zip(row[::2], row[1::2], strict=True):
                line |= (1 << ceil(stop * width / self.width)) - (1 << start * width // self.width)
            for to in range(
                y * height // len(self.lines), ceil((y + 1) * height / len(self.lines))
            ):
                lines[to] |= line
        return Ink(width, tuple(lines))

    def inverted(self) -> "Ink":
        return Ink(self.width, tuple(line ^ (1 << self.width) - 1 for line in self.lines))

    def grown(self, pixels: int) -> "Ink":
        """Fatter all round, on a canvas that is larger by as much."""
        lines = self.lines
        for step in range(pixels):
            plain = [0, 0, *(line << 1 for line in lines), 0, 0]
            wide = [line << 1 | line | line >> 1 for line in plain]
            # Taking in the corners every other time keeps curves round.
            outer = wide if step % 2 == 0 else plain
            lines = tuple(a | b | c for a, b, c in zip(outer, wide[1:], outer[2:], strict=False))
        return Ink(self.width + 2 * pixels, lines)

    def shrunk(self, pixels: int) -> "Ink":
        """The opposite of `grown`."""
        thin = self.inverted().grown(pixels).inverted()
        width, cut = self.width - 2 * pixels, 2 * pixels
        lines = thin.lines[cut : len(thin.lines) - cut]
        return Ink(width, tuple(line >> cut & (1 << width) - 1 for line in lines))

    def joined(self, gap: int) -> "Ink":
        """With gaps of up to so many pixels closed."""
        return self.grown(gap // 2).shrunk(gap // 2)

    def filled(self, gap: int) -> "Ink":
        """Joined, and with no holes."""
        fat = self.grown(gap // 2)
        return fat._toggled(runs.holes(fat.rows, fat.width)).shrunk(gap // 2)

    def without_specks(self, share: float) -> "Ink":
        """Without the parts and holes that are smaller than this share of the largest part."""
        parts = runs.parts(self.rows)
        least = share * max(map(runs.area, parts), default=0)
        clean = self._toggled(part for part in parts if runs.area(part) < least)
        holes = runs.holes(clean.rows, clean.width)
        return clean._toggled(hole for hole in holes if runs.area(hole) < least)

    def stencil(self, name: str, min_size: int = MIN_SIDE) -> Stencil:
        """Cropped, and made exactly symmetric if it is only a pixel or two short of that."""
        ink = self.cropped()
        ink = ink._evened(tuple(int(f"{line:0{ink.width}b}"[::-1], 2) for line in ink.lines))
        ink = ink._evened(ink.lines[::-1])
        return Stencil(name, ink.width, ink.rows, min_size)

    def _evened(self, reflection: tuple[int, ...]) -> "Ink":
        if reflection == self.lines:
            return self
        near = self.grown(2).lines[2:]
        if any(line << 2 & ~reach for line, reach in zip(reflection, near, strict=False)):
            return self
        return Ink(self.width, tuple(map(or_, self.lines, reflection)))

    def _toggled(self, parts: Iterable[runs.Part]) -> "Ink":
        lines = list(self.lines)
        for part in parts:
            for y, start, stop in part:
                lines[y] ^= (1 << stop) - (1 << start)
        return Ink(self.width, tuple(lines))


def _set_bits(number: int) -> tuple[int, ...]:
    found = []
    while number:
        found.append((number & -number).bit_length() - 1)
        number &= number - 1
    return tuple(found)


def transposed_stencil(stencil: Stencil) -> Stencil:
    """With x and y swapped."""
    columns = [0] * stencil.width
    for y, row in enumerate(stencil.rows):
        for start, stop in zip(row[::2], row[1::2], strict=True):
            for x in range(start, stop):
                columns[x] |= 1 << y
    height = len(stencil.rows)
    return Stencil(stencil.name, height, Ink(height, tuple(columns)).rows, stencil.min_size)
