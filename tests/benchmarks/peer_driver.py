"""Run by the peer's own Python: makes a puzzle with word-search-generator for each request read
from standard input, a line of JSON each way."""

import json
import random
import sys
import time

from word_search_generator import WordSearch


def generate(words, mask, directions):
    size = max(len(mask), len(mask[0]))
    game = WordSearch(level=",".join(directions), size=size)
    # Its public way to apply a mask generates the puzzle twice, which would double its time.
    rows = [row.ljust(size, ".") for row in mask] + ["." * size] * (size - len(mask))
    game._mask = [[game.ACTIVE if x == "#" else game.INACTIVE for x in row] for row in rows]
    started = time.process_time()
    game.add_words(",".join(words))
    seconds = time.process_time() - started
    places = {w.text: [w.start_row, w.start_column, w.direction.name] for w in game.placed_words}
    return {"seconds": seconds, "grid": game.puzzle, "places": places}


if __name__ == "__main__":
    random.seed(0)
    for line in sys.stdin:
        print(json.dumps(generate(**json.loads(line))), flush=True)
