"""Draws the pictures in the README and the guide again, from the real program and the examples:

python docs/make_pictures.py
"""

import os
import random
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.export.request import preview_pdf
from editor.files.puzzle_file import load_puzzle
from editor.model.job import finish
from editor.ui.profile import Profile
from editor.ui.window import MainWindow
from editor.ui.workspace import PLAY, SHAPE, WORDS, WORKSHEET
from editor.writers.png import page_images

EXAMPLES = Path(__file__).parent.parent / "examples"
PICTURES = Path(__file__).parent / "pictures"
GAP, HEIGHT = 14, 720


def photograph_tabs(window: MainWindow) -> None:
    QTest.qWait(200)
    window.grab().save(str(PICTURES / "start.png"))
    scenes = {
        "words": (WORDS, "kindness-heart"),
        "shape": (SHAPE, "sea-creatures"),
        "worksheet": (WORKSHEET, "farm-pig"),
        "play": (PLAY, "spanish-animals"),
    }
    for name, (tab, example) in scenes.items():
        window.files.open_file(EXAMPLES / f"{example}.json")
        window.workspace.show_tab(tab)
        if tab == PLAY:
            for answer in window.document.puzzle.answers[:5]:
                window.session.guess(answer.cells)
        for _ in range(10):  # for the checks and the preview, and the layout that follows them
            QTest.qWait(300)
        window.grab().save(str(PICTURES / f"{name}.png"))


def photograph_sheets() -> None:
    def first_page(example: str) -> QImage:
        pdf = finish(preview_pdf(load_puzzle(EXAMPLES / f"{example}.json")))
        page, _key = page_images(pdf, 200)
        return page.scaledToHeight(HEIGHT, Qt.TransformationMode.SmoothTransformation)

    chosen = list(map(first_page, ("farm-pig", "fruit-to-colour", "space-rocket-clues")))
    width = GAP + sum(page.width() + GAP for page in chosen)
    picture, left = QImage(width, HEIGHT + 2 * GAP, QImage.Format.Format_RGB32), GAP
    picture.fill(QColor("#f0e2c6"))
    with QPainter(picture) as painter:
        for page in chosen:
            painter.drawImage(left, GAP, page)
            left += page.width() + GAP
    picture.save(str(PICTURES / "sheets.png"))


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        _application = QApplication([])
        window = MainWindow(Profile(Path(folder), Path(folder)), random.Random(1))
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(1280, 720)
        window.show()
        photograph_tabs(window)
        photograph_sheets()
        window.close()


if __name__ == "__main__":
    main()
