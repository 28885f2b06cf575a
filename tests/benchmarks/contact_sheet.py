"""Prints the drawings with real words in them, to be looked at.

    python tests/benchmarks/contact_sheet.py OUT.png [--lines] [NAME or CATEGORY ...]

Each is shown at the smallest size at which the engine hides ten words across and down.
"""

import argparse
import math
import random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication, QImage, QPainter

from editor.art.drawings import drawing_art, drawings
from editor.art.figures import fitted
from editor.art.fonts import font_path
from editor.art.qt_painting import paint_placed
from editor.edits.arranging import shuffle
from editor.model.direction import Direction
from editor.model.job import finish
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Rules
from editor.shapes.drawing_fit import drawing_size, fit_drawing, smallest_side

WORDS = "frog kite lamb apple house train garden pencil rabbit dolphin"
SHORT_WORDS = "cow pig hen duck goat lamb horse sheep"
PAGE = 520, 500  # the points that a portrait page gives to a drawing
LETTER = 0.64  # of a cell


def letter_points(artwork):
    return LETTER * min(PAGE[0] / artwork.width, PAGE[1] / artwork.height)


def smallest_puzzle(name, infants=False):
    words, directions = (SHORT_WORDS, (Direction.E,)) if infants else (WORDS, "easy")
    for side in range(smallest_side(name), 30):
        mask, artwork = fit_drawing(name, *drawing_size(name, side))
        if len(mask.open) < 1.25 * len(words.replace(" ", "")):
            continue
        grid = tuple(
            tuple("X" if (row, col) in mask.open else None for col in range(mask.cols))
            for row in range(mask.rows)
        )
        entries = tuple(map(Entry, words.split()))
        empty = Puzzle(grid, entries, rules=Rules(directions=directions), artwork=artwork)
        puzzle = finish(shuffle(empty, random.Random(1), patience=20))
        if not puzzle.waiting:
            return puzzle
    raise SystemExit(f"The words do not fit in {name}.")


def paint_tile(painter, puzzle, colour, tile):
    box = puzzle.artwork
    name = box.drawing
    placed = fitted(drawing_art(name, colour), 10, 8, tile - 20, tile - 32)
    paint_placed(painter, placed)
    cell = placed.art.width * placed.scale / box.width
    font = QFont("Lexend")
    font.setPixelSize(round(cell * LETTER))
    painter.setFont(font)
    for (row, col), letter in puzzle.letters.items():
        x, y = placed.x + (col - box.left) * cell, placed.y + (row - box.top) * cell
        painter.drawText(QRectF(x, y, cell, cell), Qt.AlignCenter, letter.lower())
    points = letter_points(box)
    font.setPixelSize(13)
    painter.setFont(font)
    label = f"{name}: {len(puzzle.letters)} cells at {points:.0f} pt"
    painter.drawText(QRectF(0, tile - 22, tile, 20), Qt.AlignCenter, label)
    return points


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out")
    parser.add_argument("only", nargs="*", help="names or categories; all if there is none")
    parser.add_argument("--lines", action="store_true", help="the form to colour in")
    parser.add_argument("--infants", action="store_true", help="eight short words, across only")
    parser.add_argument("--columns", type=int, default=4)
    parser.add_argument("--tile", type=int, default=480, help="pixels along each drawing")
    args = parser.parse_intermixed_args()
    names = [d.name for d in drawings() if not args.only or {d.name, d.category} & {*args.only}]

    _application = QGuiApplication(["contact sheet", "-platform", "offscreen"])
    QFontDatabase.addApplicationFont(str(font_path("lexend")))
    rows = math.ceil(len(names) / args.columns)
    image = QImage(args.columns * args.tile, rows * args.tile, QImage.Format_RGB32)
    image.fill(Qt.white)
    sizes = []
    with QPainter(image) as painter:
        for index, name in enumerate(names):
            painter.resetTransform()
            painter.translate(index % args.columns * args.tile, index // args.columns * args.tile)
            puzzle = smallest_puzzle(name, args.infants)
            sizes.append(paint_tile(painter, puzzle, not args.lines, args.tile))
    image.save(args.out)
    sizes.sort()
    print(f"{len(sizes)} drawings: least {sizes[0]:.1f} pt, median {sizes[len(sizes) // 2]:.1f} pt")


if __name__ == "__main__":
    main()
