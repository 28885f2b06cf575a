"""All that a sheet and its key say, with no geometry. This is all that a writer sees."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from editor.art.figures import Art, Placed
from editor.art.fonts import Typeface
from editor.art.paths import Contour
from editor.art.styles import PageStyle
from editor.model.book import Book
from editor.model.direction import Direction
from editor.model.language import Language
from editor.model.mask import Cell
from editor.model.sheet import GridStyle, Level

MARGIN = 36.0  # half an inch: no printer or photocopier loses that much
_SMALL_PAPER = 500.0
LEVEL_MARKS = {"support": "●", "core": "▲", "challenge": "◆"}

# What follows an item for the pupil to write on. "ruled" is lines for handwriting, and "trace"
# puts the item's own text on such lines.
Writing = Literal["nothing", "line", "ruled", "boxes", "trace"]


class Look(NamedTuple):
    """The paper, the type and the page style. Lengths are in points."""

    page: tuple[float, float]
    two_up: bool
    font: Typeface
    style: PageStyle
    colour: bool
    large_print: bool
    letter_size: int | None
    binding: float = 0  # more margin, on the side that is bound

    @property
    def printable(self) -> tuple[float, float]:
        return self.page[0] - 2 * MARGIN - self.binding, self.page[1] - 2 * MARGIN

    @property
    def is_small(self) -> bool:
        """The paper of a pocket book, which takes smaller type."""
        return min(self.page) < _SMALL_PAPER

    @property
    def landscape(self) -> bool:
        return self.page[0] > self.page[1]


class Frame(NamedTuple):
    """What is drawn round and behind the letters. Lengths are in cells."""

    cells: frozenset[Cell]
    lines: GridStyle
    outline: tuple[Contour, ...] = ()  # smooth; with none, the lines follow the cells' edges
    artwork: Placed | None = None
    tint: str | None = None
    numbered: bool = False  # its rows and columns


@dataclass(frozen=True)
class Solved:
    """A word, and where it lies."""

    index: int  # in the author's list
    word: str
    cells: tuple[Cell, ...]
    direction: Direction
    bonus: bool
    colour: str | None  # on a coloured key

    def position(self, language: Language) -> str:
        row, col = self.cells[0]
        direction = language.going(self.direction)
        return language.says("position", row=row + 1, column=col + 1, direction=direction)


@dataclass(frozen=True, eq=False)
class Grid:
    """The pupil's letters, or the key's."""

    rows: int
    cols: int
    frame: Frame
    letters: Mapping[Cell, str]  # a key with no filler leaves some of the frame's cells empty
    starts: tuple[Cell, ...] = ()  # ringed, as a help to the pupil
    answers: tuple[Solved, ...] = ()  # outlined, on the key


@dataclass(frozen=True)
class Item:
    """One entry in the pupil's list or the key's."""

    index: int  # in the author's list
    text: str
    underlined: tuple[int, int] | None = None  # the part of the text to look for
    label: str = ""  # a riddle's number, or a sum's letter
    picture: Art | None = None
    note: str = ""  # beside it: a translation, or on the key its position
    writing: Writing = "nothing"
    letters: int = 0  # how many boxes
    is_riddle: bool = False
    answer: str = ""  # on the key
    colour: str | None = None
    bonus: bool = False


@dataclass(frozen=True)
class WordList:
    """All that it takes to set a list, so that the copies in a set share one setting."""

    items: tuple[Item, ...]
    is_key: bool
    is_plain: bool = False  # set exactly as format 1's sheets were
    heading: str = ""
    longest: int = 0  # letters; every blank suits the longest answer, so none is a hint
    bank: tuple[str, ...] = ()
    message_label: str = ""
    message_words: tuple[int, ...] = ()  # the letters in each, on the pupil's page
    message: str = ""  # on the key

    @cached_property
    def has_pictures(self) -> bool:
        return any(item.picture for item in self.items)

    @property
    def has_few_pictures(self) -> bool:
        """They then follow their words, as room kept for the others would look like a mistake."""
        is_read = not any(item.is_riddle or item.note for item in self.items)
        pictured = sum(bool(item.picture) for item in self.items)
        return is_read and not self.is_key and 0 < 3 * pictured <= len(self.items)


@dataclass(frozen=True, eq=False)
class SheetContent:
    """One pupil's sheet, and its key."""

    look: Look
    language: str  # the code of the words' own
    wording: Language  # of all else that it says
    right_to_left: bool
    title: str
    instruction: str
    screen_instruction: str  # for where nothing is circled or written down
    arrows: tuple[Direction, ...]
    name_label: str
    date_label: str
    key_label: str
    count_label: str
    footer: str
    logo: Art | None
    decorations: tuple[Art, ...]  # for the empty corners
    grid: Grid
    words: WordList
    key_grid: Grid
    key_words: WordList
    message_cells: tuple[Cell, ...]
    fingerprint: Callable[[], str]  # names the progress that a browser keeps
    number: int | None  # in a class set
    pupil: str
    level: Level | None
    index: int = 0  # of its puzzle in the pack

    @property
    def owner(self) -> str:
        """Tells the sheets of a set apart, without giving away a pupil's level."""
        named = " · ".join(filter(None, [str(self.number or ""), self.pupil]))
        return named or (LEVEL_MARKS[self.level] if self.level else "")

    @property
    def keys_heading(self) -> str:
        return self.key_label or self.wording.wording["key_label"]

    def key_caption(self, pupil_page: int | None = None) -> str:
        """Says which sheet a key answers."""
        return self.whose(pupil_page, self.key_label)

    def whose(self, pupil_page: int | None, label: str = "") -> str:
        label = f"{label} {self.number or ''}".strip()
        page = self.wording.says("page", number=pupil_page) if pupil_page else ""
        level = self.wording.says(self.level) if self.level else ""
        return " · ".join(filter(None, [label, self.pupil, level, page]))

    def texts(self) -> Iterator[str]:
        """All that is printed, on the sheet or its key."""
        yield from (self.title, self.instruction, self.footer, self.pupil)
        yield from (self.name_label, self.date_label, self.key_label)
        yield from sorted(set(self.grid.letters.values()))
        for words in (self.words, self.key_words):
            yield from (words.heading, words.message_label, words.message, *words.bank)
            for item in words.items:
                yield from (item.text, item.note, item.answer)


class Batch(NamedTuple):
    """What goes in one file or one print job: the pupils' sheets, then their keys."""

    sheets: tuple[SheetContent, ...]
    pupils: bool = True
    keys: bool = True
    book: Book | None = None  # for a pack
    two_sided: bool = False
    pack_title: str = ""
    cover_pictures: tuple[Art, ...] = ()

    @property
    def title(self) -> str:
        return self.pack_title or self.sheets[0].title


def labelled(label: str, value: str) -> str:
    """The author's label may be empty, or have a colon already."""
    return ": ".join(filter(None, [label.rstrip(": "), value]))
