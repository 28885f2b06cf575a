"""The web page's own copy of the rules."""

import json
import random
import re
from pathlib import Path

import pytest

from editor.model.puzzle import Entry
from tests.builders import mask_of, scattered
from tests.export.reading import web_page_of
from tests.play.table import GAMES, arguments_of, check, played

PLAY_STEPS = Path(__file__).with_name("play_steps.js").read_text(encoding="utf-8")


@pytest.fixture
def played_on_the_page(visit, page):
    """One open page's rules play each exported puzzle: loading every page would be slow."""
    visit(scattered(["cat"]))

    def play(puzzle, limit, teams, steps):
        markup = re.search("<article.*?</script>", web_page_of(puzzle), re.DOTALL)[0]
        return json.loads(page.evaluate(PLAY_STEPS, [markup, limit, teams, steps]))

    return play


def test_the_table_of_games(played_on_the_page):
    for game in GAMES.values():
        check(game["steps"], played_on_the_page(*arguments_of(game)))


def test_both_sets_of_rules_agree_on_random_play(played_on_the_page):
    """Words of only two letters are forever reversing, repeating and lying inside each other."""
    rng, kinds = random.Random(1), set()
    mask = mask_of(".XXXX XXXXX XXX.X XXXXX XXXXX")
    for seed in range(10):
        texts = ["".join(rng.choices("ab", k=rng.randint(2, 4))) for _ in range(10)]
        puzzle = scattered([Entry(t, bonus=rng.random() < 0.2) for t in texts], mask, seed)
        steps = []
        for _ in range(80):
            start = rng.choice(sorted(mask.open))
            drag = {"drag": [*start, *(at + rng.randint(-14, 14) / 4 for at in start)]}
            other = rng.choice([{"hint": "any"}, {"hint": rng.randrange(10)}, {"wait": 2.75}])
            taps = {"tap": [start, *rng.choices(sorted(mask.open), k=3)]}
            teacher = rng.choice([{"show": "any"}, {"press": "pass_turn"}, taps, taps, taps, taps])
            steps += rng.choice([[drag], [drag, drag], [other], [teacher]])
        expected = played(puzzle, 30, 1 + seed % 4, steps)
        assert played_on_the_page(puzzle, 30, 1 + seed % 4, steps) == expected
        kinds |= {seen.get("kind") for seen in expected}
    assert kinds >= {"found", "bonus", "already_found", "inside", "wrong"}
