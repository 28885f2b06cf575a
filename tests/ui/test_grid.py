from dataclasses import replace

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QGridLayout, QToolBar

from editor.edits.grid_shape import apply_drawing
from tests.teacher import Teacher


def resize(teacher, rows, cols):
    teacher.find("Rows").setValue(rows)
    teacher.find("Columns").setValue(cols)
    teacher.settle()


def test_cells_are_square_even_and_in_view(teacher):
    # A large one first, as a layout never forgets rows that it has had.
    for size in [(22, 22), (3, 3), (8, 20), (20, 8), (50, 50)]:
        resize(teacher, *size)
        canvas = teacher.grid.canvas
        assert isinstance(canvas.layout(), QGridLayout)
        assert canvas.layout().count() == size[0] * size[1]
        side = canvas.side
        for (row, col), cell in canvas.cells.items():
            assert cell.geometry().translated(-canvas.origin).getRect() == (
                col * side,
                row * side,
                side,
                side,
            )
        assert teacher.grid.viewport().rect().contains(canvas.geometry())


def test_zoom_grows_the_cells_and_fit_brings_them_back(teacher):
    side = teacher.grid.canvas.side
    teacher.press("Ctrl+=", "Ctrl+=")
    assert teacher.grid.canvas.side == round(side * 1.5)
    teacher.press("Ctrl+0")
    assert teacher.grid.canvas.side == side


def test_filler_is_faint_until_the_pupils_view(teacher):
    teacher.put("cat", (0, 0))
    teacher.put("dog", (5, 0))
    canvas = teacher.grid.canvas
    assert len({capsule.colour for capsule in canvas.scene.capsules}) == 2
    assert canvas.cells[0, 0].foregroundRole() != canvas.cells[9, 9].foregroundRole()
    assert canvas.cells[0, 1].accessibleName() == "Row 1, column 2: A, in a word"
    teacher.click("Pupil’s view")
    assert not canvas.scene.capsules
    assert {cell.foregroundRole() for cell in canvas.cells.values()} == {QPalette.ColorRole.Text}


def test_redrawing_only_what_changed_leaves_nothing_behind(teacher):
    teacher.put("diagonal", (2, 2), "down-right")
    teacher.drag((3, 3), (4, 7), (5, 8))
    teacher.press("Ctrl+R", "Ctrl+Z")
    teacher.fill_in("Word", "ghost")
    for cell in [(1, 1), (5, 8), (13, 13)]:
        teacher.hover(cell)
    canvas, window = teacher.grid.canvas, teacher.window
    area = canvas.rect().translated(canvas.mapTo(window, canvas.rect().topLeft()))

    def on_screen():
        teacher.settle()
        return window.screen().grabWindow(window.winId(), *area.getRect()).toImage()

    patched = on_screen()
    window.update()
    assert not patched.isNull()
    assert patched == on_screen()


def test_appearance_and_options_are_remembered(teacher, tmp_path):
    teacher.menu("Light")
    teacher.window.grab()
    teacher.menu("Dark")
    bar = teacher.window.findChild(QToolBar)
    assert bar.grab().toImage().pixelColor(bar.width() * 3 // 4, 20).lightness() < 80
    teacher.click("More rules")
    teacher.choose("Language", "Polish")
    teacher.go_to("Worksheet")
    teacher.choose("Paper", "Legal")
    teacher.profile.flush()
    later = Teacher(tmp_path)
    assert later.window.palette().window().color().lightness() < 80
    assert (later.puzzle.rules.language, later.puzzle.sheet.paper) == ("pl", "legal")
    later.leave()


def test_a_tile_fits_its_cell_without_shrinking_the_other_letters(teacher):
    usual = teacher.grid.canvas.cells[0, 0].font().pixelSize()
    teacher.document.perform("", lambda p, _: replace(p, rules=replace(p.rules, tiles=("ough",))))
    teacher.put("dough", (0, 0))
    canvas = teacher.grid.canvas
    letter, tile = canvas.cells[0, 0], canvas.cells[0, 1]
    assert (letter.font().pixelSize(), tile.text()) == (usual, "OUGH")
    for _ in range(2):
        assert 0.6 < tile.fontMetrics().horizontalAdvance("OUGH") / canvas.side < 0.82
        teacher.press("Ctrl+=", "Ctrl+=")


def test_cells_added_to_a_drawing_have_dark_letters_in_the_dark_appearance(teacher):
    teacher.menu("Dark")
    teacher.document.perform("", lambda puzzle, rng: apply_drawing(puzzle, "tractor", rng))
    teacher.menu("Rotate Right")
    cells = teacher.grid.canvas.cells.values()
    assert max(cell.palette().text().color().lightness() for cell in cells) < 80


def test_a_new_column_has_the_same_letters_as_the_others(teacher):
    resize(teacher, 15, 10)
    resize(teacher, 15, 11)
    cells = teacher.grid.canvas.cells
    assert cells[0, 10].font() == cells[0, 0].font()
