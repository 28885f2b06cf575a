"""What the commands make of lists, pools, class lists and finished grids."""

import json
from pathlib import Path

import docx
import pytest

from tests.files.test_lists_office import ods, ods_row, saved, with_table, workbook

GRID = [list("CATS"), list("OXEN"), ["", *"WIG"], list("QQQQ")]
WORDS = ["cats", "oxen", "wig"]


def test_words_shows_the_cells_that_are_hidden(run):
    Path("list.txt").write_text("le chien (m)\tdog\nla vache\tcow\n", "utf-8")
    kept = run("words list.txt --hidden")
    assert kept.stdout == "le chien (m)\tdog\tL E C H I E N\nla vache\tcow\tL A V A C H E\n"
    assert "--drop-articles" in kept.stderr
    dropped = run("words list.txt --hidden --drop-articles --tiles ch,en")
    assert dropped.stdout == "le chien (m)\tdog\tCH I EN\nla vache\tcow\tV A CH E\n"
    assert "--drop-articles" not in dropped.stderr + run("words pets.txt").stderr


def test_the_words_not_drawn_are_named(run):
    said = run("make pets.txt --count 2 --seed 1 -o out.json").stderr
    used = {word["text"] for word in json.loads(Path("out.json").read_text("utf-8"))["words"]}
    (unused,) = {"cat", "dog", "guinea pig"} - used
    assert f"Not used: “{unused}”." in said


def test_a_pool_too_large_for_a_puzzle_needs_a_count(run):
    Path("pool.txt").write_text("\n".join(f"w{n}" for n in range(2055)))
    assert "--count" in run("make pool.txt -o out.json", status=2).stderr
    assert "Drew 5 of 2,055" in run("make pool.txt --count 5 --seed 1 -o out.json").stderr


def word_file():
    document = docx.Document()
    document.add_heading("Pets")
    with_table(document, GRID)
    for word in WORDS:
        document.add_paragraph(word)
    return saved(document)


FINISHED = {
    "docx": word_file,
    "xlsx, words below": lambda: saved(workbook(A=[["Pets"], *GRID, [], *([w] for w in WORDS)])),
    "xlsx, words beside": lambda: saved(
        workbook(A=[[*row, "", word] for row, word in zip(GRID, [*WORDS, ""], strict=True)])
    ),
    "xlsx, two sheets": lambda: saved(workbook(Words=[[word] for word in WORDS], Grid=GRID)),
    "ods": lambda: ods(*(ods_row(*row) for row in GRID), *map(ods_row, WORDS)),
    "text": lambda: b"4 4\nCATS\nOXEN\n.WIG\nQQQQ\nCATS\nOXEN\nWIG\n",
}


@pytest.mark.parametrize("kind", FINISHED)
@pytest.mark.parametrize("word_list", ["", "both", "words.txt"])
def test_a_grid_is_solved_from_any_kind_of_file(run, kind, word_list):
    Path("both").write_bytes(FINISHED[kind]())
    Path("words.txt").write_text("\n".join(WORDS))
    result = run(f"solve both {word_list} -o out.json")
    assert result.stdout == "Found 3 of 3 words.\nLeftover letters: QQQQ\n"


def test_a_class_list_in_an_old_encoding_is_read_with_a_warning(run):
    Path("class.csv").write_bytes("Ibáñez\r\nHall\r\nCole\r\n".encode("cp1252"))
    said = run("make pets.txt --names class.csv --seed 1 -o out.txt").stderr
    assert "If “Ibáñez” looks wrong" in said
    assert "Ibáñez" in Path("out.txt").read_text("utf-8")
