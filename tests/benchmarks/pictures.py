"""How many words of infant topic lists get a right picture, and how many a wrong one.

python -m tests.benchmarks.pictures [LISTS]
"""

import sys
import time
from collections import Counter
from pathlib import Path

from editor.art.picture_matching import matched

LISTS = Path(__file__).with_name("picture_lists.txt")
LEAST_RIGHT, MOST_WRONG = 0.85, 0.02


def judged(path):
    """Each word with the picture that it got, and whether that is right, wrong or none."""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            labelled = [item.partition("=") for item in line.split(", ")]
            found = matched([word for word, _, _ in labelled])
            for (word, _, label), picture in zip(labelled, found, strict=True):
                verdict = "right" if picture == (label or word) else "wrong"
                yield word, picture, verdict if picture else "none"


def main(path):
    started = time.process_time()
    results = list(judged(path))
    counts, total = Counter(verdict for _, _, verdict in results), len(results)
    print(f"{total} words in {time.process_time() - started:.2f} s of CPU, loading included")
    for verdict in "right", "wrong", "none":
        print(f"{verdict}: {counts[verdict]} ({counts[verdict] / total:.1%})")
    for word, picture, verdict in results:
        if verdict == "wrong":
            print(f"  {word} got {picture}")
    return counts["right"] >= LEAST_RIGHT * total and counts["wrong"] < MOST_WRONG * total


if __name__ == "__main__":
    sys.exit(not main(Path(sys.argv[1]) if sys.argv[1:] else LISTS))
