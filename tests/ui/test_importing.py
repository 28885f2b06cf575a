from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from editor.files.themes import theme_named
from editor.ui.words.entry_table import HIDDEN, WORD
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


def hidden_parts(teacher):
    return [entry.sought for entry in teacher.puzzle.entries]


def previewed(teacher, column=WORD):
    table = teacher.find("Preview")
    return [table.topLevelItem(k).text(column) for k in range(table.topLevelItemCount())]


def test_articles_start_out_of_the_grid_and_can_be_put_back(teacher):
    def put_back(_):
        assert previewed(teacher, HIDDEN) == ["CHIEN", "BEAU"]
        teacher.click("Leave articles out of the grid")
        assert previewed(teacher, HIDDEN) == ["LECHIEN", "BEAU"]
        teacher.click("Add 2 Words")

    teacher.in_dialog(put_back)
    teacher.paste("le chien (m)\tdog\nbeau/belle\tbeautiful")
    teacher.wait_to_see("2 of 2")
    assert hidden_parts(teacher) == ["le chien", "beau"]


def test_the_hidden_part_can_be_edited_in_the_preview(teacher):
    def type_part(row, part):
        table = teacher.find("Preview")
        table.itemActivated.emit(table.topLevelItem(row), HIDDEN)
        teacher.press("Ctrl+A")
        teacher.type(part)

    def edit(_):
        type_part(1, "chien")
        teacher.press("Return")
        teacher.wait_to_see("already")
        type_part(1, "belle")
        teacher.click("Add 2 Words")  # with the editor still open

    teacher.in_dialog(edit)
    teacher.paste("le chien (m)\tdog\nbeau/belle\tbeautiful")
    teacher.wait_to_see("2 of 2")
    assert hidden_parts(teacher) == ["chien", "belle"]


def test_the_words_drawn_from_a_pool_are_the_ones_shown(teacher):
    shown = []

    def draw_twice(_):
        first = previewed(teacher)
        teacher.click("Draw Again")
        shown.extend(previewed(teacher))
        assert shown != first
        assert "Not used: “w" in teacher.text
        teacher.click("Place them now")
        teacher.click("Add 20 Words")

    teacher.in_dialog(draw_twice)
    teacher.paste("\n".join(f"w{n}" for n in range(2055)))
    teacher.wait_to_see("20 words are not placed")
    assert hidden_parts(teacher) == shown


def test_a_grid_pasted_with_its_list_needs_nothing_more(teacher):
    def paste(_):
        teacher.find("Grid of letters").setPlainText("Pets\nC A T Q\nQ Q Q Q\nD O G Q\n\ncat\ndog")
        teacher.wait_to_see("Found 2 of 2")
        teacher.click("Import")

    teacher.in_dialog(paste)
    teacher.menu("Import a Finished Puzzle…")
    assert (teacher.puzzle.title, hidden_parts(teacher)) == ("Pets", ["cat", "dog"])


def test_a_class_list_is_previewed_and_its_encoding_can_be_chosen(teacher, tmp_path):
    (tmp_path / "class.csv").write_bytes("Name\nIbáñez\nHall\n".encode("mac-roman"))

    def choose_encoding(_):
        assert "looks wrong" in teacher.text
        teacher.choose("Letters", "Western European (Mac)")
        teacher.click("Use 2 Names")

    teacher.add("planet")
    teacher.go_to("Worksheet")
    teacher.click("A layout for each pupil")
    teacher.will_choose(tmp_path / "class.csv")
    teacher.in_dialog(choose_encoding)
    teacher.click("Open Names…")
    assert teacher.find("Class list").toPlainText() == "Ibáñez\nHall"
