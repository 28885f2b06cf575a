"""Names for the files of a pack that is written a puzzle at a time."""

from pathlib import Path

import regex

# What Windows forbids, and what cannot be seen, such as a mark that turns the text round.
_UNSAFE = regex.compile(r'[<>:"/\\|?*\p{C}]')
_LONGEST_TITLE = 60  # bytes, as a whole name may have only 255


def puzzle_path(path: Path, number: int, total: int, title: str) -> Path:
    """Term.pdf gives "Term-03-Animals.pdf". The number keeps the names apart, and in order."""
    words = " ".join(_UNSAFE.sub(" ", title).split())
    short = words.encode()[:_LONGEST_TITLE].decode(errors="ignore").strip(". ")
    digits = max(len(str(total)), 2)
    return path.with_stem("-".join(filter(None, [path.stem, f"{number:0{digits}}", short])))
