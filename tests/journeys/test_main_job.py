"""From an empty window to a PDF in hand."""

import pdfplumber

from editor.files.puzzle_file import load_puzzle
from editor.model import listing
from editor.model.direction import Direction
from tests import naive
from tests.export.reading import grid_on, rings, text_of


def assert_prints(path, puzzle):
    with pdfplumber.open(path) as pdf:
        sheet, key = pdf.pages
        assert all(entry.text.replace(" ", "") in text_of(sheet) for entry in puzzle.entries)
        assert not rings(sheet, grid_on(sheet, puzzle))
        outlined = {cells for cells in rings(key, grid_on(key, puzzle)) if len(cells) > 1}
        assert outlined == {frozenset(answer.cells) for answer in puzzle.answers}


def test_by_mouse(teacher, tmp_path):
    teacher.go_to("Shape")
    teacher.drag((0, 0), (0, 4))
    teacher.click_cell((14, 14))
    teacher.go_to("Words")
    teacher.click("Going down")
    teacher.type("ice cream")
    teacher.click("Place Word")
    teacher.click("Any allowed direction, at random")
    teacher.type("T-Rex")
    teacher.click("Place Word")
    teacher.fill_in("Title", "Odd things")
    made = teacher.puzzle
    assert len(made.letters) == 225 - 6
    assert made.entries[0].placement.direction is Direction.S
    assert not naive.shortcomings(made)

    teacher.will_choose(tmp_path / "odd")
    teacher.click("Save")
    teacher.click("New")
    assert not teacher.puzzle.entries
    teacher.will_choose(tmp_path / "odd.json")
    teacher.click("Open")
    assert teacher.puzzle == made

    teacher.will_choose(tmp_path / "odd.pdf")
    teacher.click("Export PDF")
    teacher.wait_to_see("Saved “odd.pdf”")
    assert_prints(tmp_path / "odd.pdf", made)


def test_by_keyboard_alone(teacher, tmp_path):
    teacher.type("comet")
    teacher.press("F6", "Down", "Down", "Right", "Return")
    assert teacher.place_of("comet") == tuple((2, col) for col in range(1, 6))
    teacher.type("moon")
    teacher.press("Tab", "Down", "Return")
    assert teacher.puzzle.entries[1].placement.direction is Direction.S

    teacher.press("Ctrl+2", "F6", "Space")
    assert (2, 1) not in teacher.puzzle.letters
    teacher.tab_to("Place it again")
    teacher.press("Return")
    teacher.wait_for_work()
    assert not naive.shortcomings(teacher.puzzle)

    teacher.press("Ctrl+3")
    teacher.type("Space")
    teacher.will_choose(tmp_path / "space.json")
    teacher.press("Ctrl+S")
    teacher.will_choose(tmp_path / "space.pdf")
    teacher.press("Ctrl+E")
    teacher.wait_for_work()
    assert load_puzzle(tmp_path / "space.json") == teacher.puzzle
    assert teacher.puzzle.title == "Space"
    assert_prints(tmp_path / "space.pdf", teacher.puzzle)


def test_a_lower_case_list_for_six_year_olds(teacher, tmp_path):
    teacher.choose("Directions", "Easy")
    teacher.find("Word").setFocus()
    teacher.in_dialog(lambda _: teacher.click("Add 4 Words"))
    teacher.paste("Week 2 spellings:\n1.\tSam\n2.\tshop\n3.\tfish\n4.\twish\n")
    teacher.wait_to_see("4 of 4 words placed")
    teacher.go_to("Worksheet")
    teacher.choose("Letters", "all lower")
    teacher.choose("Paper", "A4")
    teacher.will_choose(tmp_path / "week.pdf")
    teacher.click("Export PDF…")
    teacher.wait_for_work()
    assert {a.placement.direction for a in teacher.puzzle.answers} <= {Direction.E, Direction.S}
    with pdfplumber.open(tmp_path / "week.pdf") as pdf:
        assert round(pdf.pages[0].width) == 595
        assert "Week2spellings" in text_of(pdf.pages[0])
        assert "fishSamshop" in text_of(pdf.pages[0])
        assert all(c["text"].islower() for c in grid_on(pdf.pages[0], teacher.puzzle).values())


def test_a_heart_with_a_pinned_word_and_a_message(teacher):
    teacher.go_to("Shape")
    teacher.type("heart")
    teacher.press("Return")
    teacher.go_to("Words")
    teacher.put("valentine", (6, 3))
    teacher.click("Any allowed direction, at random")
    teacher.add("rose", "card", "friend")
    teacher.click("Hide a message")
    teacher.type("Be kind")
    assert "Needs 6 cells" in teacher.text
    teacher.click("Shuffle")
    teacher.wait_to_see("Ready to print")
    assert teacher.place_of("valentine") == tuple((6, col) for col in range(3, 12))
    assert naive.leftover_text(teacher.puzzle).startswith("BEKIND")
    assert not naive.shortcomings(teacher.puzzle)


def test_a_named_class_set_from_a_quizlet_list(teacher, tmp_path):
    teacher.in_dialog(lambda _: teacher.press("Return"))
    teacher.paste("el niño\tthe boy\nel árbol\tthe tree\nmañana\ttomorrow\n")
    teacher.wait_to_see("3 of 3 words placed")
    teacher.go_to("Worksheet")
    teacher.choose("List", "Clues")
    teacher.click("A layout for each pupil")
    teacher.find("Class list").setPlainText("Pupil One\nPupil Two\nPupil Three")
    teacher.will_choose(tmp_path / "set.pdf")
    teacher.click("Export PDF…")
    teacher.wait_to_see("Saved “set.pdf”")
    with pdfplumber.open(tmp_path / "set.pdf") as pdf:
        *sheets, keys = map(text_of, pdf.pages)
    names = ["PupilOne", "PupilTwo", "PupilThree"]
    assert all(name in sheet for name, sheet in zip(names, sheets, strict=True))
    assert all("tomorrow" in sheet and "mañana" not in sheet for sheet in sheets)
    assert "mañana" in keys
    teacher.profile.flush()
    teacher.window.autosave.write()
    stored = [path for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".pdf"]
    assert not any(b"Pupil" in path.read_bytes() for path in stored)


def test_hebrew_runs_forwards_from_the_right(teacher):
    teacher.choose("Directions", "Easy")
    teacher.add("שלום", "ספר", "כלב", "חתול")
    assert {a.placement.direction for a in teacher.puzzle.answers} <= {Direction.W, Direction.S}
    assert all("א" <= letter <= "ת" for letter in teacher.puzzle.letters.values())
    teacher.go_to("Worksheet")
    assert listing.label(teacher.puzzle, "name_label") == "שם"
