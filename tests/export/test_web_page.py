"""The file itself. tests/play/ plays it in a browser."""

import re

from editor.model.puzzle import Entry
from tests.builders import at, drawn, scattered
from tests.export.reading import web_page_of

ORDINARY = scattered([Entry(f"planet {n}", "A clue of the usual length") for n in range(20)])


def test_an_ordinary_page_is_small():
    assert len(web_page_of(ORDINARY).encode()) < 100_000


def test_the_page_names_no_address_and_forbids_every_request():
    page = web_page_of(ORDINARY)
    assert "://" not in page
    policy = re.search(r'Content-Security-Policy" content="([^"]*)"', page)[1]
    assert policy.startswith("default-src 'none';")
    sources = [source for rule in policy.split(";") for source in rule.split()[1:]]
    assert all(re.fullmatch(r"'none'|data:|'sha256-\S+'", source) for source in sources)


def test_what_is_not_in_the_grid_is_left_out():
    puzzle = drawn("CAT XXX XXX", at("cat", 0, 0, "E"), Entry("zebra"), message="Jolly")
    page = web_page_of(puzzle)
    assert '"cat"' in page
    assert "zebra" not in page
    assert "Jolly" not in page
