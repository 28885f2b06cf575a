"""What each step has to say about how it read the list."""

from dataclasses import dataclass, field
from enum import Enum

from editor.model.phrases import counted, named

MOST_NAMED = 100  # in one sentence


class Skip(Enum):
    """Why a part of the source is not in the list: what to call one such part, and several."""

    TITLE = "title", "titles"
    HEADING = "heading", "headings"
    HEADER = "header row", "header rows"
    COLUMN = "column", "columns"
    EXAMPLE = "example or note", "examples or notes"
    TOTAL = "row of totals", "rows of totals"
    GRID = "row of a grid", "rows of a grid"
    NO_WORD = "row with no word", "rows with no word"
    TOO_SHORT = "entry of under two letters", "entries of under two letters"
    TOO_LONG = "entry too long for any grid", "entries too long for any grid"
    REPEAT = "repeat", "repeats"


@dataclass
class ReadingLog:
    """How a list was read, what was doubtful, and what was skipped."""

    how: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    skipped: dict[Skip, list[str]] = field(default_factory=dict)

    def skip(self, text: str, reason: Skip) -> None:
        self.skipped.setdefault(reason, []).append(text)

    def take_in(self, part: "ReadingLog") -> None:
        """What the reading of one part of the list has to add. Many parts may say the same."""
        self.doubts += [doubt for doubt in part.doubts if doubt not in self.doubts]
        for reason, texts in part.skipped.items():
            known = self.skipped.setdefault(reason, [])
            known += [text for text in texts if text not in known]

    def found(self, words: int, clues: int) -> str:
        count = counted(words, "word") + (f" and {counted(clues, 'clue')}" if clues else "")
        return f"Read {count}: {'; '.join(self.how)}." if self.how else f"Read {count}."


def omissions(skipped: dict[Skip, list[str]], most: int = MOST_NAMED) -> str:
    parts = [
        f"{counted(len(texts), *reason.value)} ({named(texts, most)})"
        for reason, texts in skipped.items()
    ]
    return f"Skipped {', '.join(parts)}." if parts else ""
