from PIL import Image

from editor.art.fonts import font_path
from editor.model.direction import Direction


def test_eight_farm_words_become_an_infant_sheet_in_one_click_and_one_undo_step(teacher):
    teacher.add("cow", "pig", "hen", "duck", "goat", "horse", "sheep", "tractor")
    before = teacher.puzzle
    teacher.go_to("Worksheet")
    teacher.click("4–5")
    teacher.wait_for_work()
    puzzle = teacher.puzzle
    assert puzzle.artwork.drawing
    assert all(entry.picture for entry in puzzle.entries)
    assert [answer.placement.direction for answer in puzzle.answers] == [Direction.E] * 8
    assert teacher.find("4–5").isChecked()
    teacher.press("Ctrl+Z")
    assert teacher.puzzle == before
    assert not teacher.find("4–5").isChecked()


def test_a_style_is_one_click_and_moves_no_letter(teacher):
    teacher.add("crab", "whale")
    grid = teacher.puzzle.grid
    teacher.go_to("Worksheet")
    for title in "Ocean", "Plain":
        teacher.click(title)
        assert (teacher.puzzle.sheet.style, teacher.puzzle.grid) == (title.lower(), grid)
        assert f"Page style: {title}" in teacher.text


def test_options_for_riddles_show_only_with_riddles(teacher):
    teacher.add("crab", "whale")
    teacher.go_to("Worksheet")
    assert "Write on" not in teacher.text
    teacher.choose("List", "Pictures alone")
    teacher.choose("Write on", "A box")
    assert teacher.puzzle.sheet.answer_space == "boxes"
    assert [entry.picture for entry in teacher.puzzle.entries] == ["crab", "whale"]


def test_a_logo_a_font_and_a_size(teacher, tmp_path):
    Image.new("RGB", (900, 300), "navy").save(tmp_path / "logo.png")
    (tmp_path / "bad.ttf").write_text("no font")
    teacher.add("crab")
    teacher.go_to("Worksheet")
    teacher.click("Layout")
    teacher.choose("Size", "18 pt")
    teacher.will_choose(tmp_path / "logo.png")
    teacher.click("Add a Logo…")
    teacher.will_choose(tmp_path / "bad.ttf")
    teacher.click("Use My Own Font…")
    assert "cannot be read" in teacher.text
    teacher.will_choose(font_path("fredoka"))
    teacher.click("Use My Own Font…")
    sheet = teacher.puzzle.sheet
    assert (sheet.letter_size, sheet.logo.media_type) == (18, "image/png")
    assert sheet.own_font.data == font_path("fredoka").read_bytes()
    teacher.click("Remove the Logo")
    assert teacher.puzzle.sheet.logo is None


def test_an_age_chosen_before_any_word_is_no_problem_and_can_be_undone_after_typing(teacher):
    before = teacher.puzzle
    teacher.go_to("Worksheet")
    teacher.click("A layout for each pupil")
    teacher.fill_in("Class list", "Amy")
    teacher.click("8–10")
    assert teacher.puzzle.rules.directions == "medium"
    assert "All the words are placed" not in teacher.text
    teacher.press("Ctrl+Z")
    assert teacher.puzzle == before
