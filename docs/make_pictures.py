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

from editor.edits.ages import AGES
from editor.edits.packs.making import new_pack
from editor.export.request import preview_pdf
from editor.files.puzzle_file import load_puzzle
from editor.model.group import Group
from editor.model.job import finish
from editor.model.theme import themes
from editor.ui.profile import Profile
from editor.ui.window import MainWindow
from editor.ui.workspace import PLAY, SHAPE, WORDS, WORKSHEET
from editor.writers.png import page_images

EXAMPLES = Path(__file__).parent.parent / "examples"
PICTURES = Path(__file__).parent / "pictures"
GAP, HEIGHT = 14, 720


def photograph_tabs(window: MainWindow) -> None:
    photograph(window, "start", seconds=1)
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
        photograph(window, name)


def photograph_setting(window: MainWindow) -> None:
    window.files.open_file(EXAMPLES / "kindness-heart.json")
    QTest.keyClicks(window.focusWidget(), "hope")
    photograph(window, "setting")
    window.focusWidget().clear()


def photograph_pack(window: MainWindow) -> None:
    rng = window.document.rng
    chosen = [theme for theme in themes() if theme.is_for_infants and theme.drawing][:12]
    groups = [Group(theme.title, theme.entries[:8]) for theme in chosen]
    design = window.profile.new_puzzle(rng)
    window.document.reset(finish(new_pack(design, groups, "First term", AGES[1], rng)), None)
    window.workspace.show_tab(WORKSHEET)
    photograph(window, "pack", seconds=8)


def photograph(window: MainWindow, name: str, seconds: int = 3) -> None:
    for _ in range(4 * seconds):  # for the checks and the preview, and the layout that follows them
        QTest.qWait(250)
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
        photograph_setting(window)
        photograph_pack(window)
        photograph_sheets()
        window.close()


if __name__ == "__main__":
    main()
