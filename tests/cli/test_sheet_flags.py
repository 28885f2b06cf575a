from dataclasses import fields
from pathlib import Path

import pytest

from editor.cli.converting import export
from editor.files.puzzle_file import load_puzzle
from editor.model.sheet import Sheet


def made(run, flags, source="pets.txt"):
    run(f"make {source} -o p.json --seed 1 {flags}")
    return load_puzzle(Path("p.json"))


def test_every_option_of_the_sheet_has_a_flag():
    assert {field.name for field in fields(Sheet)} <= {each.name for each in export.params}


def test_flags_are_saved_with_the_puzzle_and_export_overrules_only_those_given(run):
    puzzle = made(run, "--list pictures --style OCEAN --duplex --letter-size 20 --no-arrows")
    wanted = Sheet(
        list_mode="pictures", style="ocean", two_sided=True, letter_size=20, arrows=False
    )
    assert puzzle.sheet == wanted
    assert puzzle.entries[0].picture == "cat"
    run("export p.json -o q.json --style plain")
    sheet = load_puzzle(Path("q.json")).sheet
    assert (sheet.style, sheet.letter_size) == ("plain", 20)


def test_other_options_overrule_the_age(run):
    puzzle = made(run, "--age 5")
    assert (puzzle.rules.directions, puzzle.sheet.pictures) == ("across", True)
    assert puzzle.artwork.drawing
    puzzle = made(run, "--age 5 --directions easy --no-pictures --size 10 --case upper")
    assert (puzzle.rules.directions, puzzle.sheet.pictures) == ("easy", False)
    assert (puzzle.rows, puzzle.artwork, puzzle.sheet.case) == (10, None, "upper")


@pytest.mark.parametrize("flags", ["", "--size 18", "--smallest", "--age 9", "--message hello"])
def test_a_drawing_with_each_way_of_sizing(run, flags):
    puzzle = made(run, f"--drawing whale {flags}")
    assert puzzle.artwork.drawing == "whale"
    assert not puzzle.waiting
    assert ("18" in flags) == (puzzle.rows == 18)


def test_tiles_alphabet_and_articles(run):
    Path("w.txt").write_text("the ship\nthe chin\nthe sheep\n", "utf-8")
    puzzle = made(run, "--tiles sh,ch,ee --alphabet satpin --drop-articles", "w.txt")
    assert puzzle.words == (("SH", "I", "P"), ("CH", "I", "N"), ("SH", "EE", "P"))
    assert {puzzle.letters[cell] for cell in puzzle.leftover} <= {*"SATPIN", "SH", "CH", "EE"}


def test_sums_without_a_list(run):
    told = run("make --times-tables 7 -o p.json --seed 1").stderr
    puzzle = load_puzzle(Path("p.json"))
    assert "one-digit" in told
    assert puzzle.sheet.list_mode == "clues"
    assert {int(entry.text) for entry in puzzle.entries} == set(range(14, 85, 7))
    assert len(made(run, "--count 5", "--adding 30").entries) == 5


def test_a_list_of_sums_is_printed_as_sums_and_runs_forwards_unless_told(run):
    Path("w.txt").write_text("7 x 8 = 56\n9 x 8 = 72\n", "utf-8")
    usual, told = (made(run, flags, "w.txt") for flags in ("", "--directions all --list words"))
    assert (usual.sheet.list_mode, usual.rules.directions) == ("clues", "easy")
    assert (told.sheet.list_mode, told.rules.directions) == ("words", "all")


def test_the_commands_that_list_things(run):
    Path("w.txt").write_text("hen\nbecause\n", "utf-8")
    assert run("pictures w.txt").stdout == "hen\then\nbecause\t\n"
    assert "plain\tPlain" in run("styles").stdout.splitlines()
    assert "pig\tPig" in run("drawings").stdout.splitlines()


def test_check_names_what_would_stop_an_export(run):
    run("make pets.txt -o p.json --seed 1 --title", "Pets 🐶")
    assert "error: No font" in run("check p.json", status=1).stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--style gothic", "Choose one of: simple"),
        ("--drawing zzz", "zzz"),
        ("--logo pets.txt", "Use a PNG or JPEG"),
        ("--own-font pets.txt", ".ttf"),
        (f"--title {'a' * 301}", "300 characters"),
        (f"--instruction {'a' * 1001}", "1,000 characters"),
    ],
    ids=lambda text: text[:12],
)
def test_bad_options_get_one_message(run, flags, cause):
    assert cause in run(f"make pets.txt -o p.pdf {flags}", status=2).stderr
    assert not Path("p.pdf").exists()
