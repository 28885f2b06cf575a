"""How long a pack takes to write, once its puzzles are made.

python -m tests.benchmarks.pack_writing
"""

import os
import random
import time
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from editor.export.formats import format_of
from editor.export.request import ExportRequest
from editor.files.themes import themes
from editor.model.book import Book
from editor.model.job import finish
from editor.model.pack import Pack
from editor.model.sheet import Sheet
from tests.builders import scattered

BOUND = Book(cover=True, contents=True, keys_per_page=4)
CASES = (
    ("PDF, a key a page", "a.pdf", "simple", Book()),
    ("PDF, Meadow, cover, contents, 4 keys a page", "a.pdf", "meadow", BOUND),
    ("Word, cover, contents, 4 keys a page", "a.docx", "simple", BOUND),
)


def pack_of(count, style, book):
    rng = random.Random(count)
    pool = sorted({e.text for t in themes() if t.language == "en" for e in t.entries})
    words = [word for word in pool if word.isalpha() and 3 < len(word) < 9]
    sheet = Sheet(paper="a4", style=style)
    puzzles = (
        scattered(rng.sample(words, 20), seed=n, title=f"Week {n + 1}", sheet=sheet)
        for n in range(count)
    )
    return Pack(tuple(puzzles), "Spring", book)


def seconds_to_write(pack, name):
    start = time.process_time()
    request = ExportRequest(pack, format_of(Path(name)))
    finish(request.files(finish(request.handouts(random.Random(1))).handouts, Path(name)))
    return time.process_time() - start


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QGuiApplication([])
    print("| CPU seconds, 20 words in 15 x 15 | 20 puzzles | 100 | 200 |\n|---|---|---|---|")
    for label, name, style, book in CASES:
        seconds_to_write(pack_of(1, style, book), name)  # loads the fonts and libraries
        times = (seconds_to_write(pack_of(count, style, book), name) for count in (20, 100, 200))
        print(f"| {label} | {' | '.join(f'{each:.2f}' for each in times)} |", flush=True)


if __name__ == "__main__":
    main()
