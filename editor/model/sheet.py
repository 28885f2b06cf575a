"""How the worksheet looks. These fields are the "worksheet" of the puzzle file."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from editor.model.artwork import Asset
from editor.model.language import Language

Paper = Literal["a4", "letter", "legal"]
Case = Literal["typed", "upper", "lower"]  # "typed": capitals in the grid, the list as typed
Font = Literal["lexend", "atkinson", "noto"]
ListMode = Literal["words", "clues", "scrambled", "initials", "count"]
ListOrder = Literal["alphabetical", "typed"]
GridStyle = Literal["outline", "cells", "letters"]
Keys = Literal["included", "none", "separate"]
Level = Literal["support", "core", "challenge"]

PLAIN = "plain"  # the page style of every puzzle saved in format 1


@dataclass(frozen=True)
class Sheet:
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

    @property
    def shows_pictures(self) -> bool:
        """Whether the words need their pictures."""
        return self.pictures

    def worded_in(self, language: Language) -> "Sheet":
        wording: dict[str, Any] = dict(language.wording)
        if language.code == "en":
            wording["instruction"] = None  # English has one for each list mode
        return replace(self, **wording)
