from dataclasses import replace

import pytest

from editor.export.edition import LEVELS
from editor.export.handouts import make_handouts
from editor.export.sheet_content import content_of
from editor.model.book import Book
from editor.model.handout import Handout
from editor.model.job import finish
from editor.model.mask import Mask
from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from editor.writers import pdf
from editor.writers.binding import ContentsLine
from editor.writers.page.front_pages import contents_pictures
from tests.builders import scattered
from tests.export.reading import (
    assert_tidy,
    batch_of,
    find,
    grid_on,
    page_texts,
    pages_of,
    pdf_of,
    rings,
    text_of,
)

pytestmark = pytest.mark.usefixtures("qapp")

WORDS = [Entry("horse", "It neighs"), Entry("sheep"), Entry("goat")]


def copies(count, side=12, **options):
    sheet = Sheet(paper="a4", style="plain", **options)
    return [
        Handout(scattered(WORDS, Mask.full(side, side), seed, title="Farm", sheet=sheet), seed + 1)
        for seed in range(count)
    ]


def test_keys_share_pages_and_carry_their_copys_number():
    handouts = copies(7)
    pages, texts = pages_of(handouts), page_texts(pdf_of(handouts))
    assert len(pages) == 7 + 2
    for index, handout in enumerate(handouts):
        puzzle, key = handout.puzzle, pages[7 + index // 4]
        letters = "".join(puzzle.letters.values())
        assert f"Date{handout.number}Farm" in texts[index]
        assert letters in texts[index]
        assert f"Answerkey{handout.number}{letters}" in text_of(key)
        assert {frozenset(a.cells) for a in puzzle.answers} <= set(rings(key, grid_on(key, puzzle)))
    assert_tidy(pages[7])


def test_a_few_keys_use_the_room_that_six_would_share():
    def letter_size(count):
        handouts = copies(count, side=15)
        (page,) = pages_of(handouts, pupils=False)
        return grid_on(page, handouts[0].puzzle)[0, 0]["size"]

    assert letter_size(2) > 1.3 * letter_size(6)


def test_no_level_stands_out_by_its_decorations(rng):
    words = ["cat", "hat", "mat", "sat", "bat", "rat", "flat", "that"]
    core = scattered(words, Mask.full(9, 9), sheet=Sheet(style="sunshine"))
    sheets = list(map(content_of, finish(make_handouts([core], LEVELS, rng)).handouts))
    assert sheets[0].words.has_pictures
    assert len({sheet.decorations for sheet in sheets}) == 1
    assert len({contents_pictures([ContentsLine("", 1, sheet)])[0] for sheet in sheets}) == 1


def test_big_grids_have_fewer_keys_to_a_page():
    handouts = copies(3, side=25)
    pages = pages_of(handouts, pupils=False)
    assert len(pages) == 2
    assert grid_on(pages[0], handouts[0].puzzle)[0, 0]["size"] > 6.5


def test_a_sets_clues_are_answered_once():
    (page,) = pages_of(copies(3, list_mode="clues"), pupils=False)
    assert text_of(page).count("Itneighshorse") == 1
    assert_tidy(page)


def test_the_pupils_name_is_on_the_name_line():
    (page,) = pages_of([replace(copies(1)[0], pupil="Zoë Łuk")], keys=False)
    assert find(page, "Name")["x0"] < find(page, "Zoë Łuk")["x0"] < find(page, "Date")["x0"]
    assert find(page, "Zoë")["top"] == pytest.approx(find(page, "Name")["top"], abs=2)


def test_half_size_copies_go_in_different_pairs():
    handouts = copies(3, two_up=True)
    grids = ["".join(handout.puzzle.letters.values()) for handout in handouts]
    texts = page_texts(pdf_of(handouts, keys=False))
    counts = [[text.count(grid) for grid in grids] for text in texts]
    assert counts == [[1, 1, 0], [0, 0, 1]]


def test_levels_are_marked_for_pupils_and_named_only_on_keys():
    levels = ("support", "core", "challenge")
    pages = pages_of([Handout(copies(1)[0].puzzle, level=level) for level in levels])
    assert len({str(page.curves[-1]["path"]) for page in pages[:3]}) == 3
    for level, pupil, key in zip(levels, pages[:3], pages[3:], strict=True):
        assert level not in text_of(pupil).lower()
        assert level.title() in text_of(key)


def test_a_booklets_keys_say_their_page():
    first, second = (handout.puzzle for handout in copies(2))
    long = [entry._replace(clue="baa " * 700) for entry in first.entries]
    first = replace(first, entries=tuple(long), sheet=Sheet(paper="a4", list_mode="clues"))
    handouts = [Handout(first), Handout(replace(second, title="Barn"))]
    texts = page_texts(pdf_of(handouts, book=Book()))
    assert all(text.endswith(str(number)) for number, text in enumerate(texts, 1))
    barn = next(number for number, text in enumerate(texts, 1) if "Barn" in text)
    assert barn > 2
    assert f"Answerkey·page{barn}" in texts[-1]
    assert page_texts(pdf_of(handouts, book=Book(), pupils=False))[-1] == texts[-1]


def test_progress_comes_at_least_once_a_page_and_never_goes_back():
    seen = []
    finish(pdf.write(batch_of(copies(7))), seen.append)
    done = [progress.done for progress in seen]
    assert len(done) >= 9
    assert done == sorted(done)
    assert done[-1] == seen[0].total


def test_a_sets_message_does_not_cost_a_page():
    puzzle = scattered(WORDS, message="Well done", sheet=Sheet(paper="a4"))
    (page,) = pages_of([Handout(puzzle, number) for number in range(1, 7)], pupils=False)
    assert text_of(page).count("Welldone") == 1
    assert_tidy(page)
