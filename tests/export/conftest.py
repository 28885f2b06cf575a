import pytest

from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from tests.builders import scattered

_WORDS = (
    "Mercury Venus Earth Mars Jupiter Saturn Uranus Neptune comet asteroid "
    "galaxy orbit eclipse gravity nebula rocket crater probe meteor lunar"
)


@pytest.fixture
def space(qapp):
    """A typical puzzle: twenty words with clues, on A4."""
    entries = [
        Entry(word, f"Something that you might see in the night sky, number {index}")
        for index, word in enumerate(_WORDS.split())
    ]
    puzzle = scattered(entries, seed=0, title="Space", sheet=Sheet(paper="a4"))
    assert not puzzle.waiting
    return puzzle
