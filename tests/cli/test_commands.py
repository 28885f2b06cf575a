import json
from pathlib import Path

import pdfplumber
import pytest
from PySide6.QtGui import QImage, QPainter

from editor.files.puzzle_file import load_puzzle, save_puzzle
from tests import naive
from tests.builders import at, drawn, mask_of


def opened(name="out.json"):
    return load_puzzle(Path(name))


def pages(name="out.pdf"):
    with pdfplumber.open(name) as pdf:
        return [(round(page.width), page.extract_text()) for page in pdf.pages]


def written(pattern="out*"):
    return sorted(path.name for path in Path().glob(pattern))


def test_make_writes_the_documented_keys(run):
    result = run("make pets.txt -o out.json --size 12x20 --title Pets --directions e,SE")
    data = json.loads(Path("out.json").read_text("utf-8"))
    assert (data["format"], data["version"], data["title"]) == ("wordsearch", 2, "Pets")
    assert (len(data["grid"]), len(data["grid"][0])) == (12, 20)
    assert (data["words"][0]["text"], data["words"][0]["clue"]) == ("cat", "It purrs")
    assert {word["direction"] for word in data["words"]} == {"E", "SE"}
    assert naive.shortcomings(opened()) == []
    assert result.stdout == ""


@pytest.mark.parametrize(
    ("options", "holds"),
    [
        ("", lambda p: p.rows == p.cols == 9),
        ("--smallest", lambda p: p.rows == 9),
        ("--shape heart --size 15", lambda p: p.rows == 15 and p.grid[14][0] is None),
        ("--shape Heart", lambda p: p.rows < 15 and not p.mask.is_full),
        ("--directions easy", lambda p: {d.value for d in p.directions} == {"E", "S"}),
        ("--message well-done", lambda p: naive.leftover_text(p).startswith("WELLDONE")),
        ("--message pets-are-loved --exact-fit", lambda p: p.spare_cells == 0),
        ("--language Turkish", lambda p: "İ" in p.covered.values()),
        ("--count 2", lambda p: len(p.entries) == 2),
        ("--filler words", lambda p: set(p.letters.values()) <= set("CATDOGUINEP")),
        ("--paper A4 --no-key", lambda p: (p.sheet.paper, p.sheet.keys) == ("a4", "none")),
    ],
)
def test_each_option_of_make(run, options, holds):
    run(f"make pets.txt -o out.json --seed 1 {options}")
    assert naive.shortcomings(opened()) == []
    assert holds(opened())


def test_a_theme_gives_its_title_and_language(run):
    run("make --theme spanish-first-words --count 8 -o out.json")
    puzzle = opened()
    assert (len(puzzle.answers), puzzle.rules.language) == (8, "es")
    assert "Spanish" in puzzle.title


def test_a_text_mask_is_used_cell_for_cell(run):
    Path("mask.txt").write_text("#########\n###...###\n#########\n", "utf-8")
    run("make pets.txt --mask mask.txt -o out.json")
    assert opened().mask == mask_of("XXXXXXXXX XXX...XXX XXXXXXXXX")


def test_a_picture_is_traced(run):
    image = QImage(200, 200, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        painter.setBrush(painter.pen().color())
        painter.drawEllipse(20, 20, 160, 160)
    image.save("disc.png")
    run("make pets.txt --mask disc.png --size 15 -o out.json")
    assert opened().grid[0][0] is None
    assert all(opened().grid[7])


def test_an_unplaced_word_is_named_and_kept_in_the_json(run):
    result = run("make pets.txt --size 5 -o out.json", status=1)
    assert "“guinea pig” needs 9 cells; the longest line in any direction has 5" in result.stderr
    assert opened().waiting == [2]


@pytest.mark.parametrize("suffix", ["pdf", "png", "txt", "html"])
def test_other_formats_are_written_with_an_error_only_when_allowed(run, suffix):
    line = f"make pets.txt --size 5 --no-key -o out.{suffix}"
    assert "Nothing was written" in run(line, status=1).stderr
    assert written() == []
    assert "guinea pig" in run(line, "--allow-problems", status=1).stderr
    assert written() == [f"out.{suffix}"]
    assert b"guinea" not in Path(f"out.{suffix}").read_bytes()


def test_the_time_limit_ends_a_hopeless_search_with_a_clean_grid(run):
    result = run("make --theme us-states --size 14 --time-limit 0.1 -o out.json", status=1)
    assert "No place was found in time" in result.stderr
    assert len(opened().entries) == 50 > len(opened().answers) > 15
    assert naive.faults(opened()) == []


def test_export_to_pdf_with_and_without_the_key(run):
    run("make pets.txt -o pets.json")
    run("export pets.json -o out.pdf --paper a4")
    assert [(width, "Answer key" in text) for width, text in pages()] == [(595, False), (595, True)]
    run("export pets.json -o OUT.PDF --paper letter --no-key")
    assert [width for width, _ in pages("OUT.PDF")] == [612]


def test_export_to_json_changes_nothing(run):
    run("make pets.txt -o pets.json")
    run("export pets.json -o out.json")
    assert Path("out.json").read_bytes() == Path("pets.json").read_bytes()


def test_a_pictures_key_is_a_second_file(run):
    assert "out.png, out-key.png" in run("make pets.txt -o out.png").stderr
    assert not QImage("out-key.png").isNull()


def test_a_class_set_is_named_and_has_its_keys_last(run):
    Path("class.txt").write_text("Amy\nBen\nCal\n", "utf-8")
    assert "Read 3 names" in run("make pets.txt -o out.pdf --names class.txt").stderr
    texts = [text for _, text in pages()]
    assert all(name in text for name, text in zip(["Amy", "Ben", "Cal"], texts, strict=False))
    assert ["Answer key" in text for text in texts] == [False, False, False, True]


@pytest.mark.parametrize(("option", "count"), [("--copies 4", 4), ("--levels", 3)])
def test_a_sets_sheets_all_differ(run, option, count):
    run(f"make pets.txt -o out.txt {option}")
    assert len(set(Path("out.txt").read_text("utf-8").split("\n\f\n"))) == count


def test_a_set_with_copies_missing_says_which(run):
    save_puzzle(drawn("CAT QQQ QQQ", at("cat", 0, 0, "E", pinned=True)), Path("one.json"))
    assert "Copies 2–3" in run("export one.json -o out.pdf --copies 3", status=1).stderr
    assert written() == []


def test_a_booklet_has_the_keys_at_the_back(run):
    for title in ("First", "Second"):
        run(f"make pets.txt -o {title}.json --title {title}")
    run("booklet First.json Second.json -o out.pdf")
    first, second, *keys = (text for _, text in pages())
    assert "First" in first
    assert "Second" in second
    assert keys
    assert all("Answer key" in text for text in keys)


def test_check_prints_a_line_a_problem(run):
    run("make pets.txt -o good.json")
    assert run("check good.json").output == ""
    save_puzzle(drawn("CAT ASS TAC", at("cat", 0, 0, "E")), Path("bad.json"))
    result = run("check bad.json", status=1)
    assert [line[:7] for line in result.stdout.splitlines()] == ["error: "] * 3
    assert "bad.json is not ready to print" in result.stderr


def test_a_note_does_not_fail_the_check(run):
    Path("notes.txt").write_text("recieve\nletter\nparcel\n", "utf-8")
    run("make notes.txt -o out.json")
    assert run("check out.json").stdout == "note: “recieve”: did you mean “receive”?\n"


def test_words_shows_how_a_list_is_read(run):
    result = run("words pets.txt")
    assert result.stdout == "cat\tIt purrs\ndog\tIt barks\nguinea pig\tIt squeaks\n"
    assert "3 words" in result.stderr


def test_shapes_and_themes_are_listed_one_a_line(run):
    assert {"heart", "star", "cat", "rocket"} <= set(run("shapes").stdout.splitlines())
    assert "\npets\t" in run("themes").stdout


def test_solve_reads_our_own_text_export(run):
    run("make pets.txt -o made.json --shape heart --message hello")
    run("export made.json -o grid.txt")
    result = run("solve grid.txt pets.txt -o out.json")
    assert result.stdout.startswith("Found 3 of 3 words.\nLeftover letters: HELLO")
    assert (opened().grid, opened().entries) == (
        opened("made.json").grid,
        opened("made.json").entries,
    )


def test_solve_names_the_missing_and_the_repeated(run):
    Path("grid.txt").write_text("CAT\nDOG\nTAC\n", "utf-8")
    result = run("solve grid.txt pets.txt -o out.json", status=1)
    assert "Missing: “guinea pig”. Found more than once: “cat”." in result.stdout
    assert "guinea pig" in result.stderr
    assert opened().grid == drawn("CAT DOG TAC").grid
