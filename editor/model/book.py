"""How a pack is bound. These fields are the "book" of the pack file."""

from dataclasses import dataclass
from typing import Literal

KeysPerPage = Literal[1, 2, 4, 6]


@dataclass(frozen=True)
class Book:
    """The author's choices for the pages that hold a pack together."""

    cover: bool = False
    contents: bool = False
    page_numbers: bool = True
    keys_per_page: KeysPerPage = 1
    binding_margin: bool = False
    by_pupil: bool = False  # a set makes a booklet for each pupil or level, not a pile a puzzle

    @property
    def is_numbered(self) -> bool:
        """Contents would be no use without page numbers."""
        return self.page_numbers or self.contents
