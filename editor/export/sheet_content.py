"""The one place where a puzzle and its options become what the sheet says."""

from dataclasses import replace
from functools import lru_cache, partial

from editor.art.figures import Art, Figure, paled
from editor.art.own_pictures import own_art
from editor.art.scenery import artwork_placed, smooth_outline
from editor.art.styles import PageStyle, style_named
from editor.export.fingerprint import fingerprint
from editor.export.list_content import key_colour, key_list, pupil_list
from editor.export.paper import page_size
from editor.model import listing
from editor.model.errors import UserError
from editor.model.handout import Handout
from editor.model.puzzle import Puzzle
from editor.model.sheet import Sheet
from editor.model.translation import tr
from editor.writers.content import Frame, Grid, Look, SheetContent, Solved

_DECORATIONS = 6  # either side of the title, and the grid's four corners
_KEY_ARTWORK = 0.35  # faint, so that the outlined words stand out


def content_of(handout: Handout) -> SheetContent:
    puzzle, sheet = handout.puzzle, handout.puzzle.sheet
    if not puzzle.letters:
        raise UserError(
            tr(
                "Every cell of the grid is switched off, so there is nothing to print. "
                "Switch some cells on, or choose a shape."
            )
        )
    look = look_of(sheet)
    grid, key_grid = _grids(puzzle, look)
    decorated_with = decoration_names(puzzle, look, handout.core)
    return SheetContent(
        look=look,
        language=puzzle.language.code,
        wording=listing.wording_language(puzzle),
        right_to_left=puzzle.language.right_to_left,
        title=listing.title(puzzle),
        instruction=listing.instruction(puzzle),
        screen_instruction=listing.play_instruction(puzzle),
        arrows=tuple(listing.directions_in_use(puzzle)) if sheet.arrows else (),
        name_label=listing.label(puzzle, "name_label"),
        date_label=listing.label(puzzle, "date_label"),
        key_label=listing.label(puzzle, "key_label"),
        count_label=listing.label(puzzle, "count_label"),
        footer=sheet.footer,
        logo=own_art(sheet.logo, look.colour) if sheet.logo else None,
        decorations=tuple(_decoration(name, look) for name in decorated_with),
        grid=grid,
        words=pupil_list(puzzle, look.colour),
        key_grid=key_grid,
        key_words=key_list(puzzle, key_grid.answers, look.colour),
        message_cells=tuple(puzzle.message_cells) if puzzle.message_reads else (),
        fingerprint=partial(fingerprint, puzzle),
        number=handout.number,
        pupil=handout.pupil,
        level=handout.level,
        index=handout.index,
    )


def look_of(sheet: Sheet) -> Look:
    style = style_named(sheet.style)
    return Look(
        page=page_size(sheet),
        two_up=sheet.two_up,
        font=sheet.own_font or sheet.font,
        style=style,
        colour=style.has_colour and not sheet.black_and_white,
        large_print=sheet.large_print,
        letter_size=sheet.letter_size,
    )


def _grids(puzzle: Puzzle, look: Look) -> tuple[Grid, Grid]:
    """The pupil's and the key's."""
    sheet = puzzle.sheet
    shown = {letter: listing.shown_letter(puzzle, letter) for letter in {*puzzle.letters.values()}}
    letters = {cell: shown[letter] for cell, letter in puzzle.letters.items()}
    # Sorted, so that the order of drawing does not say which word starts where.
    starts = sorted({answer.cells[0] for answer in puzzle.answers if not answer.entry.bonus})
    frame = _frame(puzzle, look)
    grid = Grid(puzzle.rows, puzzle.cols, frame, letters)
    solved = tuple(
        Solved(
            answer.index,
            listing.shown_word(puzzle, answer.entry.text),
            answer.cells,
            answer.placement.direction,
            answer.entry.bonus,
            key_colour(puzzle, answer),
        )
        for answer in puzzle.answers
    )
    kept = letters if sheet.key_filler else {**puzzle.covered, **puzzle.message_cells}
    key = replace(grid, letters={cell: letters[cell] for cell in letters if cell in kept})
    return (
        replace(grid, starts=tuple(starts) if sheet.mark_first_letters else ()),
        replace(key, frame=_key_frame(puzzle, frame), answers=solved),
    )


def _frame(puzzle: Puzzle, look: Look) -> Frame:
    sheet, artwork = puzzle.sheet, puzzle.artwork
    lines = sheet.grid_style
    if artwork and artwork.drawing and lines == "outline":
        lines = "letters"  # the drawing is the outline
    return Frame(
        puzzle.mask.open,
        lines,
        outline=smooth_outline(puzzle),
        artwork=artwork_placed(artwork, look.colour) if artwork else None,
        tint=look.style.tint if look.colour else None,
        numbered=sheet.grid_numbers,
    )


def _key_frame(puzzle: Puzzle, frame: Frame) -> Frame:
    artwork = None
    if puzzle.artwork and puzzle.artwork.drawing:
        lines = artwork_placed(puzzle.artwork, False)
        artwork = lines._replace(art=_faint(lines.art))
    # In a shape nobody could count the rows and columns that a position names.
    numbered = frame.numbered or (puzzle.sheet.key_positions and not puzzle.mask.is_full)
    return frame._replace(artwork=artwork, tint=None, numbered=numbered)


@lru_cache(maxsize=8)
def _faint(art: Art) -> Art:
    def faded(figure: Figure) -> Figure:
        fill = figure.fill and paled(figure.fill, _KEY_ARTWORK)
        return figure._replace(colour=paled(figure.colour, _KEY_ARTWORK), fill=fill)

    return replace(art, figures=tuple(map(faded, art.figures)))


def _decoration(name: str, look: Look) -> Art:
    from editor.art.pictures import picture_art

    return picture_art(name, look.colour)


def is_decorated(puzzle: Puzzle, look: Look) -> bool:
    """Where pictures are the clues, any other might be taken for one."""
    return look.style.is_decorated and puzzle.sheet.list_mode != "pictures"


def decoration_names(puzzle: Puzzle, look: Look, core: Puzzle | None = None) -> list[str]:
    """A level's fewer words might suggest other pictures, which the whole class would notice."""
    if not is_decorated(puzzle, look):
        return []
    texts = tuple(entry.sought for entry in (core or puzzle).entries)
    names = _chosen(texts, puzzle.rules.language, puzzle.title, look.style)
    # A drawing brings its own scenery, so only the title is decorated.
    return names[: 2 if puzzle.artwork else None]


@lru_cache(maxsize=8)
def _chosen(texts: tuple[str, ...], language: str, title: str, style: PageStyle) -> list[str]:
    """Pictures of the words' topic, then the style's own. None shows a word of the list."""
    from editor.art.picture_matching import decorations, matched

    listed = set(matched(texts, language, title))
    names = dict.fromkeys([*decorations(texts, language, title, _DECORATIONS), *style.pictures])
    return [name for name in names if name not in listed][:_DECORATIONS]
