"""Facts about masks, worked out without the code under test."""

from itertools import product


def count_pieces(cells):
    left, count = set(cells), 0
    while left:
        count += 1
        edge = {left.pop()}
        while edge:
            steps = ((0, 1), (1, 0), (0, -1), (-1, 0))
            edge = {(row + down, col + right) for row, col in edge for down, right in steps} & left
            left -= edge
    return count


def pieces_and_holes(mask):
    around = set(product(range(-1, mask.rows + 1), range(-1, mask.cols + 1)))
    return count_pieces(mask.open), count_pieces(around - mask.open) - 1


def cropped(cells):
    top, left = map(min, zip(*cells, strict=True))
    return {(row - top, col - left) for row, col in cells}


def extent(cells):
    return tuple(max(axis) - min(axis) + 1 for axis in zip(*cells, strict=True))


def is_left_right_symmetric(mask):
    return mask.open == {(row, mask.cols - 1 - col) for row, col in mask.open}


def likeness(a, b):
    return len(a.open & b.open) / len(a.open | b.open)
