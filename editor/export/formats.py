"""The table of formats. The menus, the help text and the refusals all come from it."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from editor.art.qt_start import start_qt
from editor.model.errors import UserError
from editor.model.job import Job
from editor.model.phrases import joined, quoted
from editor.model.puzzle import Puzzle
from editor.model.sheet import ListMode
from editor.model.translation import tr, tr_later

if TYPE_CHECKING:
    from editor.writers.content import Batch


class Format(NamedTuple):
    """One kind of file that a sheet can be written as."""

    suffix: str
    name: str
    purpose: str
    writer: str  # a module of editor.writers, loaded on first use, whose `write` makes the files
    cannot: frozenset[str] = frozenset()  # the fields of Sheet that it ignores, and "artwork"
    cannot_list: frozenset[ListMode] = frozenset()  # kinds of list that it refuses to write
    file_per_page: bool = False
    holds_sets: bool = True
    has_key: bool = True
    draws_text: bool = True  # so every character needs a font on this computer
    needs_qt: bool = False  # whatever is on the sheet

    @property
    def title(self) -> str:
        """In the window's language. Word is a product, and not the catalogue's “Word”."""
        return self.name if self.suffix == ".docx" else tr(self.name)

    def write(self, batch: "Batch") -> Job[list[bytes]]:
        if self.needs_qt:
            start_qt()
        files: Job[list[bytes]] = import_module(f"editor.writers.{self.writer}").write(batch)
        return files

    def leaves_out(self, *puzzles: Puzzle) -> str:
        """A sentence naming whatever the author would miss in this format."""
        sheets = [puzzle.sheet for puzzle in puzzles]
        art = {
            "artwork": (any(each.artwork for each in puzzles), tr("the drawing")),
            "pictures": (any(each.pictures for each in sheets), tr("the pictures")),
            "logo": (any(each.logo for each in sheets), tr("the logo")),
            "own_font": (any(each.own_font for each in sheets), tr("your font")),
            # Nobody expects two to a page from a format that has no pages.
            "two_up": (
                self.draws_text and any(each.two_up for each in sheets),
                tr("the second copy on each page"),
            ),
        }
        lost = [name for option, (used, name) in art.items() if used and option in self.cannot]
        if not lost:
            return ""
        return tr("A {suffix} file leaves out {parts}.", suffix=self.suffix, parts=joined(lost))


def _options(names: str) -> frozenset[str]:
    return frozenset(names.split())


_PAPER = _options("paper landscape two_up two_sided large_print letter_size date_label name_label")
_TYPE = _options("font own_font")

PDF = Format(".pdf", "PDF", tr_later("The worksheet and its key, ready to print"), "pdf")
FORMATS = (
    PDF,
    Format(
        ".docx",
        "Word",
        tr_later("A document to edit, with the grid as a table"),
        "word_file",
        cannot=_options("two_up"),
        needs_qt=True,
    ),
    Format(
        ".png",
        tr_later("Picture"),
        tr_later("Each page as a PNG picture"),
        "png",
        cannot=_options("two_sided"),
        file_per_page=True,
        needs_qt=True,
    ),
    Format(
        ".svg",
        "SVG",
        tr_later("Each page as a drawing, for slides, Canva and cutting machines"),
        "svg",
        cannot=_options("two_sided"),
        file_per_page=True,
    ),
    Format(
        ".html",
        tr_later("Web Page"),
        tr_later("One file that pupils can play in any browser, offline"),
        "web_page",
        cannot=_PAPER
        | _options("footer answer_space grid_numbers")
        | _options("keys key_label colour_key key_filler key_positions"),
        holds_sets=False,
        has_key=False,
        draws_text=False,
    ),
    Format(
        ".txt",
        tr_later("Text"),
        tr_later("The grid and the list as plain text"),
        "plain_text",
        cannot=_PAPER
        | _TYPE
        | _options("style black_and_white logo pictures artwork grid_style")
        | _options("arrows answer_space underline_hidden colour_key key_filler key_positions"),
        cannot_list=frozenset({"pictures", "trace"}),
        draws_text=False,
    ),
)
SUFFIXES = ", ".join(each.suffix for each in FORMATS)


def format_of(path: Path) -> Format:
    for each in FORMATS:
        if each.suffix == path.suffix.lower():
            return each
    raise UserError(f"{quoted(path.name)} must end in .json, {SUFFIXES}, which picks the format.")
