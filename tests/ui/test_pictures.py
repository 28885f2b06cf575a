import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from editor.edits.pictures import set_picture
from editor.model.artwork import Asset
from editor.ui.words.word_model import PICTURE

STRIP = "The words' pictures"


@pytest.fixture
def teacher(teacher):
    teacher.add("cow", "because", "pig")
    teacher.go_to("Worksheet")
    teacher.click("Pictures")
    return teacher


def pictures(teacher):
    return [entry.picture for entry in teacher.puzzle.entries]


def photo():
    image = QImage(1600, 800, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.darkGreen)
    return image


def drop(widget, point, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(widget, QDragEnterEvent(QPointF(point), *rest))
    QApplication.sendEvent(widget, QDropEvent(QPointF(point), *rest))


def test_one_switch_gives_pictures_and_names_the_words_without(teacher):
    assert pictures(teacher) == ["cow", None, "pig"]
    assert "No picture for “because”" in teacher.text
    teacher.click("Pictures")
    assert "No picture for" not in teacher.text
    teacher.go_to("Words")
    assert teacher.find("Word list").isColumnHidden(PICTURE)


def test_a_click_searches_for_another_and_undo_takes_it_back(teacher):
    def choose(_):
        teacher.type("bull")
        teacher.press("Return")

    teacher.go_to("Words")
    teacher.in_dialog(choose)
    teacher.click_row("Word list", 0, PICTURE)
    assert pictures(teacher) == ["bull", None, "pig"]
    teacher.press("Ctrl+Z")
    assert pictures(teacher) == ["cow", None, "pig"]


def test_no_picture_stays_when_words_are_added(teacher):
    teacher.in_dialog(lambda _: teacher.click("No Picture"))
    teacher.click_row(STRIP, 0)
    teacher.go_to("Words")
    teacher.add("hen")
    assert pictures(teacher) == ["", None, "pig", "hen"]


def test_a_word_that_finds_nothing_offers_everything_and_chooses_nothing(teacher):
    def look(picker):
        assert "No picture is called “because”" in teacher.text
        assert picker.list.model().rowCount() > 1000
        assert not teacher.find("Use Picture").isEnabled()
        teacher.click("Cancel")

    teacher.in_dialog(look)
    teacher.click_row(STRIP, 1)
    assert pictures(teacher) == ["cow", None, "pig"]


def test_the_author_s_own_picture_is_scaled_down(teacher, tmp_path):
    path = tmp_path / "mine.jpg"
    photo().save(str(path))

    def bring(picker):
        if way == "open":
            teacher.will_choose(path)
            teacher.click("Open My Own…")
        elif way == "paste":
            QApplication.clipboard().setImage(photo())
            teacher.press("Ctrl+V")
        else:
            drop(picker, picker.rect().center(), path)

    for way in ("open", "paste", "drop in the picker", "drop on the word"):
        if way == "drop on the word":
            strip = teacher.find(STRIP)
            drop(strip.viewport(), strip.visualRect(strip.model().index(1)).center(), path)
        else:
            teacher.in_dialog(bring)
            teacher.click_row(STRIP, 1)
        assert QImage.fromData(pictures(teacher)[1].data).size().toTuple() == (400, 200)
        assert "No picture for" not in teacher.text
        teacher.document.undo()
        assert pictures(teacher)[1] is None


def test_what_is_no_picture_is_refused_in_the_picker(teacher, tmp_path):
    (tmp_path / "notes.png").write_text("not a picture")

    def try_both(picker):
        QApplication.clipboard().setText("cow")
        teacher.click("Paste")
        assert "no picture to paste" in teacher.text
        drop(picker, picker.rect().center(), tmp_path / "notes.png")
        assert "notes.png" in teacher.text
        teacher.click("Cancel")

    teacher.in_dialog(try_both)
    teacher.click_row(STRIP, 0)
    assert pictures(teacher) == ["cow", None, "pig"]


def test_unknown_and_damaged_pictures_from_a_file_are_shown_as_such(teacher):
    puzzle = set_picture(teacher.puzzle, 0, "hoverboard")
    teacher.show(set_picture(puzzle, 2, Asset("image/png", b"damaged")))
    teacher.window.grab()
    assert "No picture for “cow” and “because”" in teacher.text


def test_an_infants_theme_starts_at_its_own_level(teacher):
    def choose(_):
        teacher.type("toy box")
        assert teacher.find("Level").currentText().startswith("Infant")
        teacher.click("Quick Puzzle")

    teacher.go_to("Words")
    teacher.in_dialog(choose)
    teacher.will_answer("Don’t Save")
    teacher.click("Themes…")
    teacher.wait_for_work()
    assert (teacher.puzzle.artwork.drawing, len(pictures(teacher))) == ("teddy", 6)
    assert all(pictures(teacher))
