from pathlib import Path

import pytest

from editor.files.lists.reading import read_list
from editor.files.puzzle_file import load_puzzle
from tests import naive
from tests.export.reading import assert_tidy, pages_of

EXAMPLES = Path(__file__).parent.parent / "examples"


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_each_puzzle_is_complete_clean_and_one_page(qapp, path):
    puzzle = load_puzzle(path)
    assert not naive.shortcomings(puzzle)
    (page,) = pages_of(puzzle, keys=False)
    assert_tidy(page)


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.txt")), ids=lambda path: path.stem)
def test_each_list_reads_with_its_title(path):
    reading = read_list(path)
    assert reading.title == path.read_text(encoding="utf-8").splitlines()[0]
    assert len(reading.entries) >= 8
