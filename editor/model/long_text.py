"""Text that is past its limit. Format 1 had none, so an old puzzle may hold some."""

from dataclasses import dataclass

from editor.model.limits import MAX_CLUE_CHARACTERS, MAX_LABEL_CHARACTERS
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.translation import tr

_HUGE = 5  # times the limit


@dataclass(frozen=True)
class LongText:
    """One text of a puzzle, measured against its limit."""

    name: str  # such as "the title", or "the clue for “cat”"
    length: int
    limit: int
    index: int | None = None  # the entry, for a clue

    @property
    def is_huge(self) -> bool:
        """Too long to try to print. One a little over its limit still prints as it did."""
        return self.length > _HUGE * self.limit


def over_limit(puzzle: Puzzle) -> list[LongText]:
    sheet = puzzle.sheet
    labels = {
        tr("the title"): puzzle.title,
        tr("the name label"): sheet.name_label,
        tr("the date label"): sheet.date_label,
        tr("the answer key’s label"): sheet.key_label,
        tr("the word count’s label"): sheet.count_label,
        tr("the hidden message’s label"): sheet.message_label,
        tr("the footer"): sheet.footer,
    }
    texts = [LongText(name, len(text), MAX_LABEL_CHARACTERS) for name, text in labels.items()]
    texts.append(LongText(tr("the instruction"), len(sheet.instruction or ""), MAX_CLUE_CHARACTERS))
    texts += [
        LongText(
            tr("the clue for {word}", word=quoted(entry.text)),
            len(entry.clue),
            MAX_CLUE_CHARACTERS,
            index,
        )
        for index, entry in enumerate(puzzle.entries)
        if len(entry.clue) > MAX_CLUE_CHARACTERS
    ]
    return [text for text in texts if text.length > text.limit]
