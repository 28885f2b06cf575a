"""What the teacher can overrule when a list is read."""

from dataclasses import dataclass

NO_CLUES = -1


@dataclass(frozen=True)
class Choices:
    """None means "work it out". Columns count from 0 in `Reading.columns`."""

    word_column: int | None = None
    clue_column: int | None = None  # or NO_CLUES
    every_cell: bool | None = None
    encoding: str | None = None
    first_row_is_word: bool | None = None  # True skips no title or header; False skips a first row


AUTOMATIC = Choices()
