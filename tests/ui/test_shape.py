from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from editor.art.drawings import drawing_named
from editor.model.mask import Mask
from editor.ui.grid.scene import Mark
from tests import naive
from tests.authoring import listed, put
from tests.teacher import RIGHT

EVERY = Mask.full(15, 15).open


def disabled(teacher):
    return EVERY - teacher.puzzle.mask.open


def unpinned(puzzle):
    return replace(puzzle, entries=tuple(e._replace(pinned=False) for e in puzzle.entries))


def clip_art():
    image = QImage(200, 200, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setBrush(Qt.GlobalColor.red)
        painter.drawEllipse(10, 10, 180, 180)
    return image


def test_a_fast_drag_leaves_no_gap_and_is_one_step(teacher):
    teacher.go_to("Shape")
    teacher.drag((0, 0), (9, 9))
    assert disabled(teacher) == {(k, k) for k in range(10)}
    teacher.drag((0, 0), (2, 2))
    assert disabled(teacher) == {(k, k) for k in range(3, 10)}
    assert teacher.document.history.count() == 2


def test_disabling_under_a_word_returns_only_that_word(teacher):
    teacher.put("cat", (0, 0))
    teacher.put("dog", (5, 0))
    before = teacher.puzzle
    teacher.go_to("Shape")
    teacher.click_cell((0, 1))
    assert "“cat” no longer fits" in teacher.text
    assert teacher.puzzle.entries[1] == before.entries[1]
    assert teacher.puzzle.grid[1:] == before.grid[1:]


def test_a_mirrored_stroke_does_exactly_what_it_showed(teacher):
    teacher.go_to("Shape")
    teacher.menu("Mirror Left–Right")  # which unfolds the tools
    teacher.click("Mirror Top–Bottom")
    for tool in "Switch", "Eraser", "Line", "Box", "Oval", "Fill":
        teacher.click(tool)
        teacher.hold((1, 1), (3, 2), (5, 4))
        shown = teacher.marked(Mark.DISABLE)
        assert not disabled(teacher)
        teacher.let_go((5, 4))
        assert disabled(teacher) == shown, tool
        assert len(shown) >= 20
        assert shown == {(14 - r, c) for r, c in shown} == {(r, 14 - c) for r, c in shown}
        teacher.document.undo()


def test_the_right_button_does_the_opposite(teacher):
    teacher.go_to("Shape")
    teacher.press("Ctrl+Shift+B")
    teacher.drag((0, 0), (0, 2), button=RIGHT)
    teacher.click_cell((0, 1))
    assert disabled(teacher) == {(0, 0), (0, 2)}


def test_a_whole_change_does_exactly_what_it_showed(teacher):
    teacher.show(put(listed("", 15, directions="easy"), "comet", 3, 4, "E"))
    teacher.go_to("Shape")
    teacher.drag((0, 0), (14, 0))
    for fold in "Paint cells", "Flip, rotate, shift", "Rows and columns":
        teacher.click(fold)
    before = teacher.puzzle.mask.open
    switching = ["Invert", "Clear", "All On"]
    moving = ["Trim", "Shift Left", "Add a row at the top", "Rotate Right", "Flip Left to Right"]
    for change in switching + moving:
        QApplication.sendEvent(teacher.find(change), QEvent(QEvent.Type.Enter))
        scene = teacher.grid.canvas.scene
        shown = (scene.open | teacher.marked(Mark.ENABLE)) - teacher.marked(Mark.DISABLE)
        teacher.click(change)
        assert before != teacher.puzzle.mask.open == shown, change
        assert change in switching or scene == teacher.grid.canvas.scene
        assert ("“comet” now runs in a direction" in teacher.text) == change.startswith("Flip")
        teacher.document.undo()


def test_a_typed_letter_stays_through_filler_and_shuffle(teacher):
    teacher.add("planet", "comet")
    teacher.go_to("Shape")
    teacher.menu("Letter")
    teacher.click_cell((7, 6))
    teacher.type("hi")
    teacher.press("F5")
    teacher.wait_for_work()
    teacher.press("Shift+F5")
    assert teacher.puzzle.fixed_letters == {(7, 6): "H", (7, 7): "I"}
    teacher.click_cell((7, 6))
    teacher.press("Del")
    assert (teacher.puzzle.fixed, len(teacher.puzzle.entries)) == ({(7, 7)}, 2)


def pick(teacher, category, name):
    teacher.go_to("Shape")
    teacher.choose("Category", category)
    teacher.fill_in("Search shapes", name)
    teacher.click_row("Shapes", 0)
    teacher.wait_for_work()


def test_a_gallery_shape_places_lost_words_again_in_one_step_and_can_be_fitted(teacher):
    teacher.put("corner", (14, 0))
    teacher.put("middle", (6, 4))
    teacher.document.perform("Unpin", lambda p, _: unpinned(p))
    before = teacher.puzzle
    pick(teacher, "Silhouettes", "heart")
    assert teacher.puzzle.stencil.name == "heart"
    assert teacher.place_of("middle")[0] == (6, 4)
    assert not teacher.puzzle.waiting
    assert "your words have 12 letters" in teacher.text
    teacher.document.undo()
    assert teacher.puzzle == before
    teacher.document.redo()
    teacher.click("Fit Grid to Words")
    teacher.wait_for_work()
    assert teacher.puzzle.stencil.min_size <= teacher.puzzle.cols < 15
    assert not naive.shortcomings(teacher.puzzle)


def test_a_shape_from_text(teacher):
    teacher.go_to("Shape")
    teacher.in_dialog(lambda _: (teacher.type("100"), teacher.press("Return")))
    teacher.click("From Text…")
    assert teacher.puzzle.cols > 1.5 * teacher.puzzle.rows
    assert not teacher.puzzle.mask.is_full


def test_a_pasted_picture_is_touched_up_and_kept_in_my_shapes(teacher):
    QApplication.clipboard().setImage(clip_art())
    teacher.in_dialog(lambda _: teacher.click("Use This Shape"))
    teacher.press("Ctrl+V")
    assert (0, 0) in disabled(teacher)
    teacher.click_cell((7, 7))
    mask = teacher.puzzle.mask
    teacher.in_dialog(lambda _: (teacher.type("My <ring>/1"), teacher.press("Return")))
    teacher.click("Save to My Shapes…")
    teacher.will_answer("Don’t Save")
    teacher.click("New")
    teacher.go_to("Shape")
    teacher.choose("Category", "My shapes")
    teacher.click_row("Shapes", 0)
    assert (teacher.puzzle.stencil.name, teacher.puzzle.mask) == ("My <ring>/1", mask)
    teacher.will_answer("Delete")
    teacher.press("Del")
    assert teacher.find("Shapes").model().rowCount() == 0


def test_a_picture_can_be_inverted_and_a_non_picture_is_refused(teacher, tmp_path):
    ball_and_bar().copy(0, 0, 200, 200).save(str(tmp_path / "ball.jfif"), "JPEG")
    (tmp_path / "notes.png").write_text("not a picture")
    teacher.go_to("Shape")
    teacher.will_choose(tmp_path / "notes.png")
    teacher.click("From a Picture…")
    assert "“notes.png”" in teacher.text
    (tmp_path / "IMG_1.HEIC").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    teacher.will_choose(tmp_path / "IMG_1.HEIC")
    teacher.click("From a Picture…")
    assert "save a copy as a JPEG" in teacher.text
    teacher.will_choose(tmp_path / "ball.jfif")
    teacher.in_dialog(lambda _: (teacher.click("Invert"), teacher.click("Use This Shape")))
    teacher.click("From a Picture…")
    middle = (teacher.puzzle.rows // 2, teacher.puzzle.cols // 2)
    assert (0, 0) in teacher.puzzle.letters
    assert middle not in teacher.puzzle.letters


def test_the_gallery_leads_with_drawings_that_suit_the_words(teacher):
    teacher.add("comet", "planet", "orbit", "astronaut", "moon")
    teacher.go_to("Shape")
    teacher.click_row("Shapes", 0)
    teacher.wait_for_work()
    assert drawing_named(teacher.puzzle.artwork.drawing).category == "Space"
    assert not teacher.puzzle.waiting
    teacher.document.undo()
    assert teacher.puzzle.mask.is_full
    assert not teacher.puzzle.artwork


def test_a_drawing_is_all_in_view_readable_in_the_dark_and_can_be_painted(teacher):
    teacher.menu("Dark")
    pick(teacher, "Drawings", "pig")
    canvas, artwork = teacher.grid.canvas, teacher.puzzle.artwork
    assert teacher.grid.viewport().rect().contains(canvas.geometry())
    assert canvas.width() > artwork.width * canvas.side
    cell = max(teacher.puzzle.letters)
    label = canvas.cells[cell]
    ground = canvas.grab().toImage().pixelColor(label.pos() + QPoint(canvas.side // 2, 5))
    assert ground.red() > ground.green() > 180
    assert label.palette().color(label.foregroundRole()).lightness() < 120
    teacher.click_cell(cell)
    assert cell not in teacher.puzzle.letters
    assert teacher.puzzle.artwork == artwork
    teacher.click("Remove the Shape")
    assert canvas.palette().base().color().lightness() < 80
    teacher.menu("Light")


def test_only_the_plain_style_keeps_the_staircase(teacher):
    pick(teacher, "Silhouettes", "heart")
    assert teacher.grid.canvas.scene.backdrop.outline
    teacher.document.perform("", lambda p, _: replace(p, sheet=replace(p.sheet, style="plain")))
    assert teacher.grid.canvas.scene.backdrop.is_empty


def test_the_grid_keeps_its_size_under_the_brush(teacher):
    teacher.go_to("Shape")
    before = teacher.grid.canvas.geometry()
    teacher.drag((0, 0), (0, 4))
    teacher.drag((14, 9), (9, 14))
    assert teacher.grid.canvas.geometry() == before


def ball_and_bar():
    image = QImage(400, 200, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, clip_art())
        painter.fillRect(260, 40, 120, 120, Qt.GlobalColor.blue)
    return image


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_picture_is_cropped_and_shows_behind_the_letters(teacher, by_mouse):
    def crop(dialog):
        view = teacher.find("Crop")
        if by_mouse:
            QTest.mousePress(view, Qt.MouseButton.LeftButton, pos=QPoint(190, 300))
            QTest.mouseRelease(view, Qt.MouseButton.LeftButton, pos=QPoint(1, 1))
        for _ in range(0 if by_mouse else 24):
            QTest.keyClick(view, Qt.Key.Key_Left)
        teacher.click("Use This Shape")

    QApplication.clipboard().setImage(ball_and_bar())
    teacher.in_dialog(crop)
    teacher.press("Ctrl+V")
    assert (teacher.puzzle.rows, teacher.puzzle.cols) == (15, 15)
    shown = QImage.fromData(teacher.puzzle.artwork.clip_art.data)
    assert shown.pixelColor(shown.rect().center()) == Qt.GlobalColor.red
    assert shown.pixelColor(2, 2).alpha() == 0


@pytest.mark.parametrize(
    ("use", "is_shaped"),
    [("Its shape only", True), ("The picture only, behind the grid as it is", False)],
)
def test_a_pictures_shape_and_its_colours_can_each_be_used_alone(teacher, use, is_shaped):
    QApplication.clipboard().setImage(clip_art())
    teacher.in_dialog(lambda _: (teacher.choose("Use", use), teacher.click("Use This Shape")))
    teacher.press("Ctrl+V")
    assert (bool(disabled(teacher)), not teacher.puzzle.artwork) == (is_shaped, is_shaped)


def test_a_subject_holds_drawings_as_well_as_silhouettes(teacher):
    pick(teacher, "Animals", "pig")
    assert teacher.puzzle.artwork.drawing == "pig"
