"""How the worksheet looks. These fields are the "worksheet" of the puzzle file."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from editor.model.artwork import Asset
from editor.model.language import Language, languages
from editor.model.translation import tr

Paper = Literal["a4", "letter", "legal", "a5", "6x9"]
Case = Literal["typed", "upper", "lower"]  # "typed": capitals in the grid, the list as typed
Font = Literal["lexend", "atkinson", "noto"]
# "pairs" sets each word beside its clue, as a vocabulary list does with a translation.
ListMode = Literal["words", "clues", "scrambled", "initials", "count", "pictures", "trace", "pairs"]
AnswerSpace = Literal["line", "boxes"]
ListOrder = Literal["alphabetical", "typed"]
GridStyle = Literal["outline", "cells", "letters"]
Keys = Literal["included", "none", "separate"]
Level = Literal["support", "core", "challenge"]

PLAIN = "plain"  # the page style of every puzzle saved in format 1
LETTER_SIZES = range(6, 73)
# The fields that hold the author's own words.
WORDING = (
    "instruction",
    "name_label",
    "date_label",
    "key_label",
    "count_label",
    "message_label",
    "footer",
)


@dataclass(frozen=True)
class Sheet:
    """The author's choices for the printed page."""

    instruction: str | None = None  # None: one that suits the list mode
    arrows: bool = True
    name_label: str = "Name"  # an empty label leaves its line out
    date_label: str = "Date"
    key_label: str = "Answer key"
    count_label: str = "Words to find"
    message_label: str = "Hidden message: read the leftover letters from the top"
    footer: str = ""
    paper: Paper | None = None  # None: the usual paper where the computer is
    landscape: bool = False
    two_up: bool = False
    case: Case = "typed"
    font: Font = "lexend"
    large_print: bool = False
    grid_style: GridStyle = "outline"
    mark_first_letters: bool = False
    list_mode: ListMode = "words"
    list_order: ListOrder = "alphabetical"
    keys: Keys = "included"
    colour_key: bool = False
    style: str = "simple"
    pictures: bool = False
    black_and_white: bool = False
    logo: Asset | None = None
    own_font: Asset | None = None
    letter_size: int | None = None  # of the grid, in points; None: as large as suits the page
    answer_space: AnswerSpace = "line"
    word_bank: bool = False
    letter_counts: bool = False
    underline_hidden: bool = True  # the part to look for, where that is not the whole entry
    grid_numbers: bool = False  # on the rows and columns
    key_filler: bool = True
    key_positions: bool = False  # each word's row, column and direction
    two_sided: bool = False
    wording_language: str = ""  # a language's code; if empty, the wording follows the words

    def __post_init__(self) -> None:
        if self.letter_size is not None and self.letter_size not in LETTER_SIZES:
            raise ValueError(
                tr(
                    "its letter size is not between {least} and {most} points",
                    least=LETTER_SIZES[0],
                    most=LETTER_SIZES[-1],
                )
            )
        if self.wording_language and self.wording_language not in languages():
            raise ValueError(tr("its wording is in a language that is not on offer"))

    @property
    def shows_pictures(self) -> bool:
        """Whether the words need their pictures."""
        return self.pictures or self.list_mode == "pictures"

    @property
    def hides_words(self) -> bool:
        """Whether the pupil is meant to work the words out."""
        return self.list_mode not in ("words", "trace", "pairs")

    def worded_in(self, language: Language | None) -> "Sheet":
        """With that language's standard labels. With none, they follow the words."""
        wording: dict[str, Any] = {**(language or languages()["en"]).wording, "instruction": None}
        return replace(self, **wording, wording_language=language.code if language else "")
