"""The window's colours, its sizes and its language."""

import gettext

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, QRect, QSize, Qt, QUrl
from PySide6.QtGui import QColor, QImage, QPalette, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QScrollArea,
    QToolBar,
)

from editor.files.preferences import load_preferences
from editor.model import translation
from editor.ui import language
from editor.ui.pictures.own import holds_picture
from editor.ui.widgets import theme
from editor.ui.widgets.controls import column
from editor.ui.widgets.dialogs import fit_to_screen, lay_out
from editor.ui.widgets.zoom import ZoomingArea
from tests.export.reading import page_texts
from tests.teacher import Teacher

Role = QPalette.ColorRole


def contrast(one, other):
    """As WCAG defines it."""

    def luminance(colour):
        parts = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()
        ]
        return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize("dark", [False, True])
def test_text_and_the_edges_of_boxes_stand_out(qapp, dark):
    colour = theme.palette_for(dark).color
    for paper in (Role.Window, Role.Base, Role.AlternateBase):
        for ink in (Role.Text, Role.PlaceholderText, Role.Link, Role.BrightText):
            assert contrast(colour(ink), colour(paper)) >= 4.5, (ink, paper)
    assert contrast(colour(Role.HighlightedText), colour(Role.Highlight)) >= 4.5
    assert contrast(colour(Role.ToolTipText), colour(Role.ToolTipBase)) >= 4.5
    assert contrast(colour(Role.Dark), colour(Role.Window)) >= 3


def test_an_unticked_box_is_clear_in_the_dark(qtbot):
    theme.apply_appearance("dark")
    box = QCheckBox()
    qtbot.addWidget(box)
    theme.dress(box)
    image = box.grab().toImage()
    paper = QApplication.palette().window().color()
    across = [image.pixelColor(x, image.height() // 2) for x in range(6)]
    assert max(contrast(colour, paper) for colour in across) >= 4.5


def test_high_contrast_takes_the_systems_colours_and_has_no_faint_line(qapp):
    system = QPalette()
    for role, name in {
        Role.Window: "black",
        Role.WindowText: "lime",
        Role.Highlight: "cyan",
    }.items():
        system.setColor(role, QColor(name))
    colour = theme.high_contrast(system).color
    assert {colour(r).name() for r in (Role.Base, Role.AlternateBase, Role.Button)} == {"#000000"}
    assert {colour(r).name() for r in (Role.Text, Role.PlaceholderText, Role.Mid)} == {"#00ff00"}
    assert colour(Role.Highlight) == QColor("cyan")


def test_small_scrolls_add_up_to_a_notch(qtbot):
    class Area(ZoomingArea):
        def refresh(self):
            pass

    area, here = Area(), QPointF()
    qtbot.addWidget(area)
    keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.ControlModifier, Qt.ScrollPhase.ScrollUpdate
    for _ in range(20):
        area.wheelEvent(QWheelEvent(here, here, QPoint(), QPoint(0, 8), *keys, False))
    assert area.zoom == pytest.approx(1.25 ** (160 / 120), abs=0.001)
    area.zoom_by(1)
    assert area.zoom == 1.5


def test_a_dialog_too_large_for_the_screen_scrolls_above_its_buttons(qtbot):
    dialog, content = QDialog(), QLabel(minimumSize=QSize(3000, 3000))
    qtbot.addWidget(dialog)
    accept = lay_out(dialog, "Large", column(content), "Go")
    fit_to_screen(dialog)
    dialog.show()
    assert dialog.size() == dialog.size().boundedTo(dialog.screen().availableSize())
    assert accept.visibleRegion().boundingRect() == accept.rect()
    assert dialog.findChild(QScrollArea).verticalScrollBar().maximum() > 2000


class Wordy(gettext.NullTranslations):
    """A third longer than English, as German is."""

    def gettext(self, message):
        return message + "e" * (len(message) // 3)

    def pgettext(self, context, message):
        return self.gettext(message)


def test_the_smallest_window_hides_no_button_in_a_wordy_language(qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(language, "use_language", lambda code: None)
    monkeypatch.setattr(translation, "_catalogue", Wordy())
    teacher = Teacher(tmp_path)
    window = teacher.window
    window.resize(677, 411)
    for tab in ("Words", "Shape", "Worksheet", "Play"):
        teacher.go_to(tab)
        for side in (0, 1):
            window.workspace.sides.reveal(side)
            teacher.settle()
            assert window.size() == QSize(677, 411)
            assert window.workspace.view.width() >= 240
            for button in window.findChildren(QAbstractButton):
                if button.isVisible():
                    box = QRect(button.mapTo(window, QPoint()), button.size())
                    assert 0 <= box.left() <= box.right() < 677, button.text()
    toolbar = window.findChild(QToolBar)
    assert all(toolbar.widgetForAction(each).isVisible() for each in toolbar.actions())
    teacher.leave()


def test_the_main_job_in_the_smallest_window(teacher, tmp_path):
    teacher.window.resize(677, 411)
    assert "Let’s make a word search" in teacher.text
    teacher.add("comet", "orbit")
    assert "Let’s make a word search" not in teacher.text
    teacher.add("supercalifragilistic")
    remedy = teacher.find("Keep it for later")
    teacher.wait_until(lambda: remedy.visibleRegion().boundingRect() == remedy.rect(), 5)
    teacher.click("Word list")
    teacher.fill_in("Title", "Space")
    assert "2 of 2 words placed" in teacher.text
    teacher.window.workspace.focus_first()  # which brings the other side back
    teacher.add("planet")
    teacher.will_choose(tmp_path / "space.pdf")
    teacher.click("Export PDF")
    teacher.wait_for_work()
    assert "planet" in page_texts((tmp_path / "space.pdf").read_bytes())[0].lower()


def test_panel_widths_and_the_windows_language_last_until_the_next_start(teacher, tmp_path):
    sides = teacher.window.workspace.sides
    sides.moveSplitter(860, 2)
    widths = sides.sizes()
    assert widths[2] > 490
    teacher.menu("Deutsch")
    assert len(teacher.document.notices.current.text.split(". ")) == 2  # when, and the caveat
    teacher.profile.flush()
    assert load_preferences(tmp_path / "config" / "preferences.json").window_language == "de"
    teacher.look_away()
    later = Teacher(tmp_path)
    try:
        assert later.window.workspace.sides.sizes() == widths
        assert translation.window_language() == "de"
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        assert buttons.buttons()[0].text() == "Abbrechen"
    finally:
        later.leave()
        translation.use_language("en")


@pytest.mark.parametrize(
    ("wanted", "code"), [(["de-AT"], "de"), (["cy-GB", "pt-BR", "en"], "pt"), (["", "ja"], "en")]
)
def test_the_first_language_that_we_have_is_taken(wanted, code):
    assert language.best_language(wanted) == code


def test_new_starts_without_an_undone_language_or_refused_tiles(teacher):
    teacher.click("More rules")
    teacher.choose("Language", "French")
    teacher.choose("Language", "Polish")
    teacher.window.editing.undo.trigger()
    teacher.fill_in("Tiles", "abcdefghijkl")
    teacher.press("Return")
    assert (teacher.puzzle.rules.tiles, teacher.find("Tiles").text()) == ((), "abcdefghijkl")
    teacher.document.history.setClean()
    teacher.menu("New")
    assert (teacher.puzzle.rules.language, teacher.find("Tiles").text()) == ("fr", "")


def test_what_is_pasted_or_dropped_is_taken_for_what_it_is(teacher):
    def taker(text="", image=False, url=""):
        data = QMimeData()
        data.setText(text)
        if image:
            data.setImageData(QImage(4, 4, QImage.Format.Format_RGB32))
        if url:
            data.setUrls([QUrl(url)])
        return teacher.window._use_for(data).func.__name__, holds_picture(data)

    words, picture = ("add_from", False), ("trace", True)
    assert taker("URL\tbegins with https://\nlink\tclick it", image=True) == words
    assert taker("https://example.org/cat.png", image=True) == picture
    assert taker(url="file:///cat.JFIF") == taker(url="file:///cat.heic") == picture
