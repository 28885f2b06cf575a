"""Contact sheets of the word pictures with their names, to look through after a change.

python -m tests.benchmarks.picture_sheets FOLDER [NAME...]
"""

import sys
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from editor.art.figures import fitted
from editor.art.pictures import catalogue, picture_art
from editor.art.qt_painting import paint_placed

ACROSS, DOWN, SIDE, LABEL = 10, 11, 66, 14


def sheet(names):
    """Each picture in colour, then as line art."""
    width, height = 2 * SIDE + 6, SIDE + LABEL
    rows = -(-len(names) // ACROSS)
    image = QImage(ACROSS * width, rows * height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        for place, name in enumerate(names):
            x, y = place % ACROSS * width, place // ACROSS * height
            paint_placed(painter, fitted(picture_art(name), x, y, SIDE, SIDE))
            paint_placed(painter, fitted(picture_art(name, False), x + SIDE, y, SIDE, SIDE))
            label = QRectF(x, y + SIDE - 4, width, LABEL + 4)
            painter.drawText(label, Qt.AlignmentFlag.AlignHCenter, name)
    return image


if __name__ == "__main__":
    application = QGuiApplication(["sheets", "-platform", "offscreen"])
    folder, names = Path(sys.argv[1]), sys.argv[2:] or list(catalogue())
    for page, first in enumerate(range(0, len(names), ACROSS * DOWN), 1):
        sheet(names[first : first + ACROSS * DOWN]).save(str(folder / f"pictures-{page}.png"))
