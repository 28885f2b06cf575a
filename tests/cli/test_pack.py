"""`wordsearch pack`, and the other commands when they are given a pack."""

import json
from pathlib import Path

import pytest

from editor.files.pack_file import load_work
from editor.model.book import Book
from tests.export.reading import page_texts

TERM = "Autumn spellings\nWeek 1,Week 2,Week 3\nrain,night,coat\ntrain,light,road\npaid,,soap\n"


@pytest.fixture(autouse=True)
def term():
    Path("term.csv").write_text(TERM, "utf-8")


def titles(name):
    return [puzzle.title for puzzle in load_work(Path(name)).puzzles]


def test_a_spreadsheet_becomes_a_pack_with_makes_options_and_then_a_pdf(run):
    run("pack term.csv -o t.json --size 9 --directions E --message well --cover --keys-per-page 4")
    pack = load_work(Path("t.json"))
    assert (pack.title, pack.book) == ("Autumn spellings", Book(cover=True, keys_per_page=4))
    assert [[e.text for e in p.entries] for p in pack.puzzles][1] == ["night", "light"]
    for puzzle in pack.puzzles:
        assert (puzzle.rows, puzzle.waiting, puzzle.message_reads) == (9, [], True)
        assert {answer.placement.direction.name for answer in puzzle.answers} == {"E"}
    run("check t.json")
    run("export t.json -o t.pdf --no-cover --keys-per-page 1")
    pages = page_texts(Path("t.pdf").read_bytes())
    assert len(pages) == 6
    assert all(f"Week{k % 3 + 1}" in page.replace(" ", "") for k, page in enumerate(pages))


def test_a_seed_repeats_a_pack(run):
    run("pack term.csv -o a.json --seed 3")
    run("pack term.csv -o b.json --seed 3")
    assert Path("a.json").read_bytes() == Path("b.json").read_bytes()


def test_saved_puzzles_keep_their_grids_and_a_pack_can_grow_in_place(run):
    run("pack term.csv -o t.json --contents")
    before = load_work(Path("t.json"))
    run("pack t.json pets.txt --theme farm --count 3 -o t.json")
    after = load_work(Path("t.json"))
    assert (after.puzzles[:3], after.title, after.book) == (
        before.puzzles,
        before.title,
        before.book,
    )
    assert [len(puzzle.entries) for puzzle in after.puzzles[3:]] == [3, 3]


def test_puzzles_are_split_chosen_and_retitled(run):
    shown = run("pack term.csv -o t.json --split 2 --only 3,1-2 --puzzle-title igh --dry-run")
    assert shown.stdout.splitlines() == [
        "1\tigh\tnight, light",
        "2\tWeek 1 (1)\train, train",
        "3\tWeek 1 (2)\tpaid",
    ]
    assert not Path("t.json").exists()


def test_a_pattern_is_expanded_in_number_order_and_each_puzzle_can_have_a_file(run):
    for number in (1, 2, 10):
        Path(f"unit{number}.txt").write_text("cat\ndog\n", "utf-8")
    run("pack unit*.txt -o all.json")
    assert titles("all.json") == ["Unit 1", "Unit 2", "Unit 10"]
    run("export all.json -o each.txt --apart --no-key")
    files = sorted(Path().glob("each*"))
    assert [path.read_text("utf-8").splitlines()[0] for path in files] == titles("all.json")


def test_a_word_that_cannot_be_placed_is_explained_with_its_puzzle(run):
    refused = run("pack term.csv -o t.pdf --size 4", status=1)
    assert "Puzzle 2, “Week 2”" in refused.stderr
    assert "“night”" in refused.stderr
    assert not Path("t.pdf").exists()


def test_check_names_the_puzzle_at_fault(run):
    run("pack term.csv -o t.json")
    file = json.loads(Path("t.json").read_text("utf-8"))
    file["puzzles"][2]["words"].append({"text": "goat"})
    Path("t.json").write_text(json.dumps(file), "utf-8")
    checked = run("check t.json", status=1)
    assert "error: Puzzle 3, “Week 3”: “goat” is not placed." in checked.stdout.splitlines()


def test_groups_gives_each_pupil_a_sheet_of_every_puzzle(run):
    Path("class.csv").write_text("Name,Level\nAmira,support\nBen,challenge\n", "utf-8")
    run("pack term.csv -o t.txt --groups class.csv --no-key")
    text = Path("t.txt").read_text("utf-8")
    assert (text.count("Amira"), text.count("Ben")) == (3, 3)


def test_a_booklet_may_be_a_word_file(run):
    run("make pets.txt -o pets.json")
    run("booklet pets.json pets.json -o b.docx")
    assert Path("b.docx").read_bytes().startswith(b"PK")
    assert "single puzzle" in run("export pets.json -o p.pdf --cover", status=2).stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("pack -o t.pdf", "Give one or more"),
        ("pack long.txt --split 2 -o t.pdf", "limit of 200"),
        ("pack long.txt --split 20 --copies 100 -o t.pdf", "2,000 sheets"),
        ("pack term.csv --only 4 -o t.pdf", "numbered 1 to 3"),
        ("pack term.csv missing.txt -o t.pdf", "missing.txt"),
        ("pack term.csv pets.txt -o pets.txt", "would be lost"),
        ("pack t.json --only 1 -o t.json", "would be lost"),
        ("pack term.csv --groups pets.txt --levels -o t.pdf", "Leave out"),
    ],
)
def test_refusals(run, line, message):
    letters = "abcdefghijklmnopqrstu"
    Path("long.txt").write_text("\n".join(f"x{a}{b}" for a in letters for b in letters), "utf-8")
    assert message in run(line, status=2).stderr
    assert not Path("t.pdf").exists()
