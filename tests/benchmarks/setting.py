"""Help while setting: python -m tests.benchmarks.setting"""

import gc
import random
import statistics
import sys
import time
from dataclasses import replace

from editor.edits.arranging import place_all
from editor.edits.entries import add_entries, with_waiting
from editor.edits.outcome import Refusal
from editor.edits.refill import new_puzzle, tidy
from editor.edits.setting.line_words import words_for_line
from editor.edits.setting.word_places import WordPlaces
from editor.edits.setting.word_pools import load_words
from editor.model.direction import DIRECTIONS
from editor.model.job import finish, within
from editor.model.mask import Mask
from editor.model.puzzle import Entry, Placement
from editor.model.theme import themes
from tests.benchmarks.report import Scorecard

TYPED = ["hippopotamus", "lighthouse", "strawberry", "xylophone"]
MESSAGE = "well done you found every word"
# The side, the number of words, the hidden message, and the target for places in ms.
GRIDS = [
    (15, 0, "", 30),
    (15, 20, "", 30),
    (15, 20, MESSAGE, 30),
    (15, 34, "", 30),
    (50, 100, "", 100),
    (50, 350, MESSAGE, 100),
    (50, 999, MESSAGE, 100),
]
LINE_TARGET = 100


def made(side, count, message, rng):
    english = {text for theme in themes() if theme.language == "en" for text in theme.texts}
    texts = sorted(text for text in english if 3 < len(text) < (9 if count < 500 else 8))
    entries = map(Entry, rng.sample(texts, count))
    puzzle = add_entries(new_puzzle(rng, Mask.full(side, side)), entries, rng)
    puzzle = tidy(puzzle, replace(puzzle, message=message), rng)
    return finish(within(5, place_all(puzzle, rng)))


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def show_places(puzzle, text):
    """All that a keystroke asks for: the best places, and the compass's directions."""
    found = with_waiting(puzzle, text)
    return not isinstance(found, Refusal) and WordPlaces(*found, None).directions


def random_lines(puzzle, rng, count=30):
    while count:
        start = Placement(*rng.choice(list(puzzle.letters)), rng.choice(DIRECTIONS))
        length = rng.randint(3, 12)
        if puzzle.mask.open.issuperset(start.cells(length)):
            count -= 1
            yield start, length


def main():
    card, rows, rng = Scorecard(), [], random.Random(1)
    loading = milliseconds(load_words, new_puzzle(rng))
    card.must(
        f"Loading the words within {LINE_TARGET} ms", f"{loading:.0f} ms", loading <= LINE_TARGET
    )
    for side, count, message, target in GRIDS:
        puzzle = made(side, count, message, rng)
        name = f"{side}x{side}, {len(puzzle.answers)} words{', a message' if message else ''}"
        gc.collect()
        starts = [word[:end] for word in TYPED for end in range(2, len(word) + 1)]
        places = [milliseconds(show_places, puzzle, text) for text in starts]
        lines = [milliseconds(words_for_line, puzzle, *line) for line in random_lines(puzzle, rng)]
        figures = [f(times) for times in (places, lines) for f in (statistics.median, max)]
        rows.append([name, *(f"{figure:.0f}" for figure in figures)])
        for what, worst, most in ("Places", figures[1], target), ("Line", figures[3], LINE_TARGET):
            card.must(f"{what} within {most} ms: {name}", f"{worst:.0f} ms", worst <= most)
    card.table(
        "Help while setting",
        "Processor time in ms, without painting: for each keystroke of four words, and for 30 "
        "lines at random. The built-in words load once, as the first line starts to be drawn.",
        ["Grid", "Places, median", "Worst", "Words for a line, median", "Worst"],
        rows,
    )
    return card.finish()


if __name__ == "__main__":
    sys.exit(not main())
