"""A puzzle as its file stores it, and the checks that it passes on the way back."""

from dataclasses import replace

import msgspec

from editor.files.assets import AssetTable
from editor.files.damage import DamageError
from editor.model.artwork import Artwork
from editor.model.direction import Direction
from editor.model.errors import UserError
from editor.model.grid_size import is_allowed_size
from editor.model.language import languages
from editor.model.letters import characters, grid_letters, is_letter
from editor.model.limits import (
    MAX_MESSAGE_CHARACTERS,
    MAX_SIDE,
    MAX_WORD_CHARACTERS,
    MAX_WORDS,
    MIN_SIDE,
)
from editor.model.long_text import over_limit
from editor.model.mask import Cell, Stencil
from editor.model.phrases import quoted
from editor.model.puzzle import Entry, Grid, Placement, Puzzle
from editor.model.rules import Rules
from editor.model.sheet import PLAIN, Sheet
from editor.model.spelling import MAX_TILES, SIGNS, spell_word, without_signs
from editor.model.translation import grouped, tr

_NULL = msgspec.Raw(b"null")


class StoredWord(msgspec.Struct):
    """An entry as the file stores it."""

    text: str
    clue: str = ""
    row: int | None = None
    col: int | None = None
    direction: str | None = None
    pinned: bool = False
    bonus: bool = False
    spelling_accepted: bool = False
    hidden: str = ""
    picture: str | None = None
    picture_matched: bool = False


class StoredPuzzle(msgspec.Struct):
    """A puzzle as the file stores it."""

    grid: list[list[str | None]]
    words: list[StoredWord] = []
    title: str = ""
    message: str = ""
    fixed: list[Cell] = []
    rules: Rules = Rules()
    worksheet: Sheet = Sheet()
    shape: Stencil | None = None
    artwork: Artwork | None = None
    long_text: bool = False
    # Each is a puzzle too. They are read only from version 2, as version 1 ignored such keys.
    support: msgspec.Raw = _NULL
    challenge: msgspec.Raw = _NULL
    levels_from: msgspec.Raw = _NULL


def from_version_1(file: StoredPuzzle) -> StoredPuzzle:
    """Format 1 hid every letter and digit of a word, one to a cell, and never a sign."""
    rules = replace(file.rules, tiles=(), alphabet=(), spell_out=False, drop_articles=False)
    words = [msgspec.structs.replace(word, hidden=_signless(word.text)) for word in file.words]
    sheet = replace(file.worksheet, style=PLAIN, wording_language="en")
    return msgspec.structs.replace(file, words=words, rules=rules, worksheet=sheet, long_text=True)


def _signless(text: str) -> str:
    """The hidden part that keeps "0.5" as 05; empty for a text with no sign to lose."""
    return "" if SIGNS.isdisjoint(spell_word(text, Rules())) else without_signs(text)


def restored(file: StoredPuzzle, assets: AssetTable, name: str) -> Puzzle:
    """Without its levels."""
    puzzle = _puzzle(file, assets)
    if not file.long_text and (long := next(iter(over_limit(puzzle)), None)):
        limit = tr("{limit} characters for {text}", limit=grouped(long.limit), text=long.name)
        raise _past_limit(name, limit)
    return puzzle


def check_limits(file: StoredPuzzle, name: str) -> None:
    """Before any text is spelt out, which for megabytes of it would take a minute."""
    rows, cols = len(file.grid), max(map(len, file.grid), default=0)
    if not is_allowed_size(rows, cols):
        limit = tr(
            "{least} to {most} rows and columns, with {rows} × {cols}",
            least=MIN_SIDE,
            most=MAX_SIDE,
            rows=grouped(rows),
            cols=grouped(cols),
        )
    elif len(file.words) > MAX_WORDS:
        limit = tr("{limit} words", limit=grouped(MAX_WORDS))
    elif any(max(len(word.text), len(word.hidden)) > MAX_WORD_CHARACTERS for word in file.words):
        limit = tr("{limit} characters for a word", limit=MAX_WORD_CHARACTERS)
    elif len(file.message) > MAX_MESSAGE_CHARACTERS:
        limit = tr(
            "{limit} characters for the hidden message", limit=grouped(MAX_MESSAGE_CHARACTERS)
        )
    elif file.rules.blocks_too_much:
        limit = tr(
            "{limit} blocked words of {length} characters",
            limit=grouped(MAX_WORDS),
            length=MAX_WORD_CHARACTERS,
        )
    elif any(map(_are_too_many_groups, (file.rules.tiles, file.rules.alphabet))):
        limit = tr(
            "{limit} tiles or filler letters of {length} characters",
            limit=MAX_TILES,
            length=MAX_WORD_CHARACTERS,
        )
    else:
        return
    raise _past_limit(name, limit)


def _are_too_many_groups(groups: tuple[str, ...]) -> bool:
    return len(groups) > MAX_TILES or any(len(group) > MAX_WORD_CHARACTERS for group in groups)


def _past_limit(name: str, limit: str) -> UserError:
    return UserError(
        tr(
            "{name} is outside the limit of {limit}. "
            "Open an earlier copy, or mend it in a text editor.",
            name=quoted(name),
            limit=limit,
        )
    )


def _puzzle(file: StoredPuzzle, assets: AssetTable) -> Puzzle:
    language = file.rules.language
    if language and language not in languages():
        raise DamageError(tr("its language, {code}, is unknown", code=quoted(language)))
    puzzle = Puzzle(
        _grid(file.grid, file.rules),
        tuple(_entry(word, assets) for word in file.words),
        file.title,
        file.message,
        file.rules,
        file.worksheet,
        frozenset(file.fixed),
        file.shape,
        file.artwork,
    )
    if not puzzle.fixed <= puzzle.mask.open:
        raise DamageError(tr("a fixed letter lies outside the shape"))
    for entry, word in zip(puzzle.entries, puzzle.words, strict=True):
        if len(word) < 2:
            raise DamageError(
                tr("the word {word} has fewer than two letters", word=quoted(entry.text))
            )
    for answer in puzzle.answers:
        if tuple(map(puzzle.letters.get, answer.cells)) != answer.letters:
            raise DamageError(
                tr("{word} is not where the file says it is", word=quoted(answer.entry.text))
            )
    return puzzle


def _grid(rows: list[list[str | None]], rules: Rules) -> Grid:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise DamageError(
                tr(
                    "row {number} has {cells} cells, and row 1 has {first}",
                    number=number,
                    cells=len(row),
                    first=len(rows[0]),
                )
            )
        for cell in row:
            if cell is not None and not _is_cell(cell, rules):
                raise DamageError(
                    tr(
                        "{cell} in row {number} is not one letter or digit",
                        cell=quoted(cell, 20),
                        number=number,
                    )
                )
    return tuple(
        tuple(cell and ("".join(grid_letters(cell, rules.language)) or cell) for cell in row)
        for row in rows
    )


def _is_cell(cell: str, rules: Rules) -> bool:
    if len(cell) > MAX_WORD_CHARACTERS:
        return False
    if cell in SIGNS or len(characters(cell)) == len(grid_letters(cell)) == 1:
        return True
    # Spelling out may lengthen a tile, so the rules' own list is not searched for it.
    return (
        bool(rules.tiles or rules.alphabet) and cell != "" and all(map(is_letter, characters(cell)))
    )


def _entry(word: StoredWord, assets: AssetTable) -> Entry:
    entry = Entry(
        word.text,
        word.clue,
        bonus=word.bonus,
        spelling_accepted=word.spelling_accepted,
        hidden=word.hidden,
        picture=word.picture and assets.by_key.get(word.picture, word.picture),
        picture_matched=word.picture_matched,
    )
    if word.row is None and word.col is None and word.direction is None:
        return entry
    direction = Direction.__members__.get((word.direction or "").upper())
    if word.row is None or word.col is None or direction is None:
        raise DamageError(
            tr(
                "{word} needs a row, a column and one of the directions {directions}",
                word=quoted(word.text),
                directions=", ".join(Direction.__members__),
            )
        )
    return entry._replace(placement=Placement(word.row, word.col, direction), pinned=word.pinned)
