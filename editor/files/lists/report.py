"""What each step has to say about how it read the list."""

from dataclasses import dataclass, field
from enum import Enum, auto

from editor.model.phrases import joined, named
from editor.model.translation import tr, tr_count

MOST_NAMED = 100  # in one sentence


class Skip(Enum):
    """Why a part of the source is not in the list."""

    TITLE = auto()
    HEADING = auto()
    HEADER = auto()
    COLUMN = auto()
    EXAMPLE = auto()
    TOTAL = auto()
    GRID = auto()
    NO_WORD = auto()
    TOO_SHORT = auto()
    TOO_LONG = auto()
    REPEAT = auto()

    def counted(self, count: int) -> str:
        return {
            Skip.TITLE: tr_count("{count} title", "{count} titles", count),
            Skip.HEADING: tr_count("{count} heading", "{count} headings", count),
            Skip.HEADER: tr_count("{count} header row", "{count} header rows", count),
            Skip.COLUMN: tr_count("{count} column", "{count} columns", count),
            Skip.EXAMPLE: tr_count("{count} example or note", "{count} examples or notes", count),
            Skip.TOTAL: tr_count("{count} row of totals", "{count} rows of totals", count),
            Skip.GRID: tr_count("{count} row of a grid", "{count} rows of a grid", count),
            Skip.NO_WORD: tr_count("{count} row with no word", "{count} rows with no word", count),
            Skip.TOO_SHORT: tr_count(
                "{count} entry of under two letters", "{count} entries of under two letters", count
            ),
            Skip.TOO_LONG: tr_count(
                "{count} entry too long for any grid",
                "{count} entries too long for any grid",
                count,
            ),
            Skip.REPEAT: tr_count("{count} repeat", "{count} repeats", count),
        }[self]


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
        counts = [tr_count("{count} word", "{count} words", words)]
        counts += [tr_count("{count} clue", "{count} clues", clues)] if clues else []
        if self.how:
            return tr("Read {counts}: {how}.", counts=joined(counts), how="; ".join(self.how))
        return tr("Read {counts}.", counts=joined(counts))


def omissions(skipped: dict[Skip, list[str]], most: int = MOST_NAMED) -> str:
    parts = [
        f"{reason.counted(len(texts))} ({named(texts, most)})" for reason, texts in skipped.items()
    ]
    return tr("Skipped {parts}.", parts=", ".join(parts)) if parts else ""
