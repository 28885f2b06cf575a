"""The samples are frozen: every later release must open them just as this one does."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from editor.edits.checking.checks import checks
from editor.edits.place_word import place_word
from editor.edits.settings import set_message, set_rules
from editor.files.puzzle_file import decode, encode, load_puzzle, save_puzzle
from editor.model.direction import Direction
from editor.model.errors import UserError
from editor.model.mask import Stencil
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Rules
from editor.model.sheet import Sheet
from tests import naive
from tests.authoring import SAMPLES, edited_at_random, listed
from tests.builders import at, drawn
from tests.export.reading import text_file_of, web_page_of

FOLDER = Path(__file__).parent / "samples" / "puzzles"
MINIMAL, FULL = ((FOLDER / f"{n}.json").read_text("utf-8") for n in ("minimal", "every-field"))


def changed(**fields):
    return json.dumps(json.loads(MINIMAL) | fields).encode()


def word(**fields):
    return changed(words=[json.loads(MINIMAL)["words"][0] | fields])


def test_the_least_that_a_file_can_hold():
    words = at("cat", 0, 0, "E", clue="It purrs"), Entry("guinea pig")
    as_then = {
        "sheet": Sheet(style="plain", wording_language="en"),
        "rules": Rules(drop_articles=False),
    }
    expected = drawn("CAT. REOL .NIM", *words, title="Pets", **as_then)
    assert load_puzzle(FOLDER / "minimal.json") == expected


def test_a_file_with_every_field():
    assert load_puzzle(FOLDER / "every-field.json") == drawn(
        ".HOL. ARBOL AOÑIN .QZ7.",
        at("árbol", 1, 0, "E", clue="Tiene hojas", pinned=True),
        at("Niño", 2, 4, "W", bonus=True),
        Entry("cobaya", spelling_accepted=True),
        title='Año <b>nuevo</b> & "más"',
        message="¡Hola!",
        fixed=frozenset({(3, 1), (3, 3)}),
        rules=Rules(
            directions=(Direction.E, Direction.W),
            crossings="none",
            filler="decoys",
            language="es",
            drop_accents=True,
            block_words=False,
            own_blocked=("tonto",),
            exact_message=True,
            drop_articles=False,
        ),
        sheet=Sheet(
            instruction="Busca las palabras.",
            arrows=False,
            name_label="Nombre",
            date_label="",
            key_label="Soluciones",
            count_label="Palabras",
            message_label="Mensaje",
            footer="Clase 4B",
            paper="legal",
            landscape=True,
            two_up=True,
            case="lower",
            font="atkinson",
            large_print=True,
            grid_style="cells",
            mark_first_letters=True,
            list_mode="clues",
            list_order="typed",
            keys="separate",
            colour_key=True,
            style="plain",
            wording_language="en",
        ),
        stencil=Stencil("drum", 5, ((1, 4), (0, 5), (0, 5), (1, 4)), 5),
    )


def test_saving_writes_the_same_readable_lines(tmp_path):
    save_puzzle(decode(FULL.encode(), "a.json"), tmp_path / "b.json")
    saved = (tmp_path / "b.json").read_text("utf-8")
    then, now = ({line.rstrip(",") for line in text.splitlines()} for text in (FULL, saved))
    assert then - now == {'  "version": 1'}


@pytest.mark.parametrize("code", SAMPLES)
def test_any_edited_puzzle_opens_as_it_was_saved(code):
    for puzzle in edited_at_random(code, seed=ord(SAMPLES[code][0]), steps=15):
        assert decode(encode(puzzle), "a.json") == puzzle


@settings(max_examples=50)
@given(
    st.text(st.characters(categories=["L", "M", "N", "Cf"]), max_size=6), st.text(), st.booleans()
)
def test_any_letters_survive_saving(text, other, drop_accents):
    rng = random.Random(0)
    puzzle = set_message(listed("", 6, drop_accents=drop_accents), other, rng)
    placed = place_word(replace(puzzle, title=other), f"a{text}z", None, rng)
    puzzle = placed if isinstance(placed, Puzzle) else puzzle
    assert decode(encode(puzzle), "a.json") == puzzle


def test_no_edit_makes_a_puzzle_too_large_to_open():
    rng = random.Random(0)
    puzzle = set_message(listed(""), "la " * 9000, rng)
    assert decode(encode(puzzle), "a.json") == puzzle
    assert "1,000 words" in set_rules(puzzle, Rules(own_blocked=("ab",) * 1001), rng).reason


def test_a_puzzle_too_large_to_open_is_not_saved(tmp_path):
    with pytest.raises(UserError, match="50 MB"):
        save_puzzle(drawn("ABC ABC ABC", Entry("ab", "x" * 50_000_000)), tmp_path / "a.json")
    assert not list(tmp_path.iterdir())


def test_opening_tidies_nothing():
    grid = [list("CAT"), list("ASS"), list("TAC")]
    puzzle = decode(changed(grid=grid, message="hi"), "a.json")
    assert list(map(list, puzzle.grid)) == grid


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_notepad_opens(encoding):
    data = FULL.replace("\n", "\r\n").encode(encoding)
    assert decode(data, "a.json") == decode(FULL.encode(), "a.json")


def test_keys_from_a_later_release_are_passed_over():
    assert decode(changed(sparkle=1, rules={"glow": []}), "a.json") == decode(changed(), "a.json")


REFUSED = [
    (b"", "damaged: it is empty"),
    (MINIMAL[:150].encode(), "damaged: input data was truncated"),
    (FULL.encode("cp1252"), "not saved as UTF-8"),
    (b"%PDF-1.4\n\xff\xfe\x80", "not a Word Search Studio puzzle"),
    (b"cat\ndog\n", "not a Word Search Studio puzzle"),
    (b'{"name": "package"}', "not a Word Search Studio puzzle"),
    (b"[" * 1_000_000, "not a Word Search Studio puzzle"),
    (b'{"format":' + b"[" * 1_000_000, "nested far more deeply"),
    (b'{"other":' + b'{"a":' * 500_000, "nested far more deeply"),
    (changed(version=3, grid="a new kind"), "newer version"),
    (changed(version=None), "no version number"),
    (changed(grid=[]), "limit of 3 to 50 rows and columns"),
    (changed(grid=[["A"] * 51] * 3), "limit of 3 to 50 rows and columns"),
    (changed(grid=[list("CAT"), list("AB"), list("ABC")]), "row 2 has 2 cells"),
    (changed(grid=[list("CAT"), ["A", "B!", "C"], list("ABC")]), "“B!” in row 2"),
    (changed(grid=[list("CAT"), list("ABC"), ["A", "", "C"]]), "in row 3 is not one letter"),
    (changed(grid=[[1, 2, 3]] * 3), "at grid[0][0]"),
    (changed(words=[{"text": f"w{n}"} for n in range(1001)]), "limit of 1,000 words"),
    (word(text="a" * 4_000_000), "limit of 200 characters"),
    (changed(message="a" * 4_000_000), "limit of 10,000 characters"),
    (changed(rules={"own_blocked": ["ab"] * 1001}), "limit of 1,000 blocked words"),
    (word(text="c"), "fewer than two letters"),
    (word(text="dog"), "“dog” is not where the file says it is"),
    (word(row=-3), "is not where the file says it is"),
    (word(direction="up"), "one of the directions N, NE"),
    (word(col=None), "needs a row, a column"),
    (changed(fixed=[[0, 3]]), "a fixed letter lies outside"),
    (changed(rules={"language": "xx"}), "“xx”, is unknown"),
    (changed(rules={"directions": []}), "allows no direction"),
    (changed(worksheet={"paper": "a0"}), "worksheet.paper"),
    (changed(shape={"name": "", "width": 2, "rows": [[0, 9]]}), "outline of its shape"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_bad_file_is_refused_with_its_name_and_the_cause(data, cause):
    with pytest.raises(UserError) as refusal:
        decode(data, "pets.json")
    assert str(refusal.value).startswith("“pets.json”")
    assert cause in str(refusal.value)
    assert len(str(refusal.value)) < 300


def opens_whole(data):
    """False for a refusal. Any other exception fails the test."""
    try:
        puzzle = decode(data, "a.json")
    except UserError:
        return False
    assert naive.broken(puzzle) == []
    assert decode(encode(puzzle), "a.json") == puzzle
    assert all(check.text for check in checks(puzzle))
    assert text_file_of(puzzle)
    assert web_page_of(puzzle)
    return True


def test_a_file_with_bytes_damaged_opens_whole_or_is_refused():
    rng, results = random.Random(0), set()
    for _ in range(400):
        data = bytearray(FULL.encode())
        start = rng.randrange(len(data))
        data[start : start + rng.randrange(3)] = rng.randbytes(rng.randrange(3))
        results.add(opens_whole(bytes(data)))
    assert results == {True, False}


def test_a_file_with_any_value_replaced_opens_whole_or_is_refused():
    odd = [None, True, -1, 0, 10**30, 1.5, "", " ", "é", "a\nb", "\ud800", "\0", [], [[]], {}]
    document, results = json.loads(FULL), set()
    holders = [document]
    for holder in holders:
        for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
            original = holder[key]
            if isinstance(original, dict | list):
                holders.append(original)
            for holder[key] in odd:
                results.add(opens_whole(json.dumps(document).encode()))
            holder[key] = original
    assert results == {True, False}
