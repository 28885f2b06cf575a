from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from editor.files.themes import theme_named
from tests import naive


def pairs(teacher):
    return [(entry.text, entry.clue) for entry in teacher.puzzle.entries]


def drop(teacher, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    teacher.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))


def test_a_dropped_list_moves_nothing_that_is_placed(teacher, tmp_path):
    teacher.add("planet", "comet")
    before = teacher.puzzle.entries
    (tmp_path / "list.csv").write_text("Word;Clue\norbit;A path\nstar;It shines\n")

    def look_and_add(_):
        assert "2 words" in teacher.text
        teacher.click("Add 2 Words")

    teacher.in_dialog(look_and_add)
    drop(teacher, tmp_path / "list.csv")
    teacher.wait_to_see("4 of 4 words placed")
    assert teacher.puzzle.entries[:2] == before
    assert pairs(teacher)[2:] == [("orbit", "A path"), ("star", "It shines")]


def test_columns_can_be_swapped_or_all_taken_as_words(teacher):
    teacher.in_dialog(lambda _: (teacher.click("Swap"), teacher.click("Add 2 Words")))
    teacher.paste("perro\tdog\ngato\tcat")
    teacher.wait_to_see("2 of 2")
    assert pairs(teacher) == [("dog", "perro"), ("cat", "gato")]
    teacher.in_dialog(
        lambda _: (teacher.click("Every cell is a word"), teacher.click("Add 4 Words"))
    )
    teacher.paste("red\tblue\ngreen\tpink")
    teacher.wait_to_see("6 of 6")


def test_the_encoding_can_be_chosen(teacher, tmp_path):
    (tmp_path / "old.txt").write_bytes("café\nniño\n".encode("mac-roman"))

    def choose_encoding(_):
        teacher.will_choose(tmp_path / "old.txt")
        teacher.click("Open a File…")
        teacher.choose("Letters", "Western European (Mac)")
        teacher.click("Add 2 Words")

    teacher.in_dialog(choose_encoding)
    teacher.click("Add List…")
    teacher.wait_for_work()
    assert pairs(teacher) == [("café", ""), ("niño", "")]


def test_some_of_a_list_can_be_added_to_wait(teacher):
    def use_two(_):
        teacher.find("How many words to use").setValue(2)
        teacher.click("Place them now")
        teacher.click("Add 2 Words")

    teacher.in_dialog(use_two)
    teacher.add("red, orange, sky blue, green")
    teacher.wait_to_see("2 words are not placed")
    assert {text for text, _ in pairs(teacher)} < {"red", "orange", "sky blue", "green"}


def test_what_is_no_list_is_refused(teacher, tmp_path):
    (tmp_path / "sheet.pdf").write_bytes(b"%PDF-1.4\n" + bytes(range(256)))
    seen = []

    def look(_):
        seen.append((teacher.text, teacher.find("Add").isEnabled()))
        teacher.click("Cancel")

    teacher.in_dialog(look)
    drop(teacher, tmp_path / "sheet.pdf")
    teacher.wait_until(lambda: seen)
    assert "PDF" in seen[0][0]
    assert not seen[0][1]


def test_a_quick_puzzle_for_beginners_is_five_by_five(teacher):
    def choose(_):
        teacher.type("three letter")
        teacher.choose("Level", "Beginner")
        teacher.click("Quick Puzzle")

    teacher.in_dialog(choose)
    teacher.click("Themes…")
    teacher.wait_for_work()
    puzzle = teacher.puzzle
    assert (puzzle.rows, puzzle.cols, len(puzzle.entries)) == (5, 5, 5)
    assert {text for text, _ in pairs(teacher)} < {
        e.text for e in theme_named("three-letter-words").entries
    }
    assert not naive.shortcomings(puzzle)


def test_a_surprise_takes_one_click(teacher):
    teacher.in_dialog(lambda _: teacher.click("Quick Puzzle"))
    teacher.click("Themes…")
    teacher.wait_for_work()
    assert len(teacher.puzzle.answers) == 10
    assert theme_named(teacher.puzzle.title)


def test_a_finished_grid_is_imported_unchanged(teacher):
    def paste_both(_):
        teacher.find("Grid of letters").setPlainText("C A T .\nH I G O\nD O G S")
        teacher.find("Word list").setPlainText("cat\ndog\nbird")
        teacher.wait_to_see("Missing: “bird”")
        teacher.click("Import")

    teacher.in_dialog(paste_both)
    teacher.menu("Import a Finished Puzzle…")
    assert teacher.puzzle.grid == (("C", "A", "T", None), tuple("HIGO"), tuple("DOGS"))
    assert "Leftover letters: “HIGOS”" in teacher.text
    assert teacher.puzzle.waiting == [2]
