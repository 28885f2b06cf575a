"""The puzzle file. Opening one never regenerates or tidies anything."""

import json
from dataclasses import replace
from pathlib import Path

import msgspec

from editor.files.assets import AssetTable
from editor.files.disk import read_bytes, write_bytes
from editor.model.artwork import Artwork, Asset
from editor.model.direction import Direction
from editor.model.errors import UserError
from editor.model.grid_size import SIZE_RANGE, is_allowed_size
from editor.model.language import languages
from editor.model.letters import characters, grid_letters, is_letter
from editor.model.limits import (
    MAX_MESSAGE_CHARACTERS,
    MAX_PUZZLE_BYTES,
    MAX_WORD_CHARACTERS,
    MAX_WORDS,
)
from editor.model.long_text import over_limit
from editor.model.mask import Cell, Stencil
from editor.model.phrases import quoted
from editor.model.puzzle import Entry, Grid, Placement, Puzzle
from editor.model.rules import Rules
from editor.model.sheet import PLAIN, Sheet
from editor.model.spelling import MAX_TILES, SIGNS, spell_word, without_signs

FORMAT = "wordsearch"
VERSION = 2


class _Header(msgspec.Struct):
    """Read first, as a later version may change everything else."""

    format: object = None
    version: object = None


class _Assets(msgspec.Struct):
    """Read before the keys that refer to them."""

    assets: dict[str, str] = {}


class _Word(msgspec.Struct):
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


class _File(msgspec.Struct):
    """A puzzle as the file stores it."""

    grid: list[list[str | None]]
    words: list[_Word] = []
    title: str = ""
    message: str = ""
    fixed: list[Cell] = []
    rules: Rules = Rules()
    worksheet: Sheet = Sheet()
    shape: Stencil | None = None
    artwork: Artwork | None = None
    long_text: bool = False


class _DamageError(Exception):
    """Its text completes “The file is damaged: …”."""


def save_puzzle(puzzle: Puzzle, path: Path) -> bytes:
    """Gives the bytes that were written."""
    data = encode(puzzle)
    if len(data) > MAX_PUZZLE_BYTES:
        raise UserError(
            f"The puzzle is over the limit of {MAX_PUZZLE_BYTES // 1_000_000} MB, so it could not "
            "be opened again. Remove some of your own pictures."
        )
    write_bytes(path, data)
    return data


def load_puzzle(path: Path) -> Puzzle:
    return decode(read_bytes(path, MAX_PUZZLE_BYTES), path.name)


def encode(puzzle: Puzzle) -> bytes:
    """A line for each grid row, word and option, so that a person can read and diff it."""
    assets = AssetTable()
    fields = {
        "format": _line(FORMAT),
        "version": _line(VERSION),
        "title": _line(puzzle.title),
        "grid": _block("[]", [_line(row) for row in puzzle.grid]),
        "words": _block("[]", [_line(_word_fields(entry, assets)) for entry in puzzle.entries]),
        "message": _line(puzzle.message),
        "fixed": _line(sorted(puzzle.fixed)),
        "rules": _options(puzzle.rules, assets),
        "worksheet": _options(puzzle.sheet, assets),
        "shape": msgspec.json.encode(puzzle.stencil, enc_hook=assets.key_of).decode(),
        "artwork": msgspec.json.encode(puzzle.artwork, enc_hook=assets.key_of).decode(),
        "assets": _options(assets.data_uris(), assets),
    }
    if over_limit(puzzle):  # from format 1, and it must open again
        fields["long_text"] = _line(True)
    body = ",\n".join(f'  "{key}": {value}' for key, value in fields.items())
    return f"{{\n{body}\n}}\n".encode()


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _block(brackets: str, lines: list[str]) -> str:
    body = ",\n".join(f"    {line}" for line in lines)
    return f"{brackets[0]}\n{body}\n  {brackets[1]}" if lines else brackets


def _options(options: object, assets: AssetTable) -> str:
    fields = msgspec.to_builtins(options, enc_hook=assets.key_of)
    return _block("{}", [f'"{key}": {_line(value)}' for key, value in fields.items()])


def _word_fields(entry: Entry, assets: AssetTable) -> dict[str, object]:
    place, picture = entry.placement, entry.picture
    fields: dict[str, object] = {
        "text": entry.text,
        "clue": entry.clue,
        "row": place and place.row,
        "col": place and place.col,
        "direction": place and place.direction.value,
    }
    if picture is not None:
        fields["picture"] = assets.key_of(picture) if isinstance(picture, Asset) else picture
    optional = ("hidden", "pinned", "bonus", "spelling_accepted", "picture_matched")
    return fields | {name: getattr(entry, name) for name in optional if getattr(entry, name)}


def decode(data: bytes, name: str) -> Puzzle:
    foreign = UserError(
        f"{quoted(name)} is not a Word Search Studio puzzle. "
        "Choose a .json file that this program saved."
    )
    try:
        text = data.decode(json.detect_encoding(data))
        if not text.lstrip().startswith("{"):
            raise foreign if text.strip() else _DamageError("it is empty")
        header = msgspec.json.decode(text, type=_Header)
        if header.format != FORMAT:
            raise foreign
        _check_version(header.version, name)
        assets = _assets(text)
        file = msgspec.json.decode(text, type=_File, dec_hook=assets.found)
        _check_limits(file, name)
        file = _from_version_1(file) if header.version == 1 else file
        puzzle = _puzzle(file, assets)
        if not file.long_text and (long := next(iter(over_limit(puzzle)), None)):
            raise _past_limit(name, f"{long.limit:,} characters for {long.name}")
        return puzzle
    except UnicodeDecodeError as error:
        if FORMAT.encode() not in data:
            raise foreign from error
        cause = "it is not saved as UTF-8"
    except RecursionError:
        cause = "it is nested far more deeply than any puzzle"
    except (msgspec.DecodeError, _DamageError) as error:
        cause = str(error).replace("`", "").replace("$.", "").replace(" - at ", " at ")[:200]
    if not cause.startswith("JSON"):
        cause = cause[0].lower() + cause[1:]
    raise UserError(
        f"{quoted(name)} is damaged: {cause}. Open an earlier copy, or mend it in a text editor."
    )


def _assets(text: str) -> AssetTable:
    stored = msgspec.json.decode(text, type=_Assets).assets
    try:
        return AssetTable.from_data_uris(stored)
    except ValueError as error:
        raise _DamageError("one of its own pictures or fonts is cut short") from error


def _from_version_1(file: _File) -> _File:
    """Format 1 hid every letter and digit of a word, one to a cell, and never a sign."""
    rules = replace(file.rules, tiles=(), alphabet=(), spell_out=False, drop_articles=False)
    words = [msgspec.structs.replace(word, hidden=_signless(word.text)) for word in file.words]
    sheet = replace(file.worksheet, style=PLAIN, wording_language="en")
    return msgspec.structs.replace(file, words=words, rules=rules, worksheet=sheet, long_text=True)


def _signless(text: str) -> str:
    """The hidden part that keeps "0.5" as 05; empty for a text with no sign to lose."""
    return "" if SIGNS.isdisjoint(spell_word(text, Rules())) else without_signs(text)


def _check_version(version: object, name: str) -> None:
    if type(version) is not int or version < 1:
        raise _DamageError("it has no version number")
    if version > VERSION:
        raise UserError(
            f"{quoted(name)} was saved by a newer version of Word Search Studio. "
            "Update the program to open it."
        )


def _check_limits(file: _File, name: str) -> None:
    """Before any text is spelt out, which for megabytes of it would take a minute."""
    rows, cols = len(file.grid), max(map(len, file.grid), default=0)
    if not is_allowed_size(rows, cols):
        limit = f"{SIZE_RANGE}, with {rows:,} × {cols:,}"
    elif len(file.words) > MAX_WORDS:
        limit = f"{MAX_WORDS:,} words"
    elif any(max(len(word.text), len(word.hidden)) > MAX_WORD_CHARACTERS for word in file.words):
        limit = f"{MAX_WORD_CHARACTERS} characters for a word"
    elif len(file.message) > MAX_MESSAGE_CHARACTERS:
        limit = f"{MAX_MESSAGE_CHARACTERS:,} characters for the hidden message"
    elif file.rules.blocks_too_much:
        limit = f"{MAX_WORDS:,} blocked words of {MAX_WORD_CHARACTERS} characters"
    elif any(map(_are_too_many_groups, (file.rules.tiles, file.rules.alphabet))):
        limit = f"{MAX_TILES} tiles or filler letters of {MAX_WORD_CHARACTERS} characters"
    else:
        return
    raise _past_limit(name, limit)


def _are_too_many_groups(groups: tuple[str, ...]) -> bool:
    return len(groups) > MAX_TILES or any(len(group) > MAX_WORD_CHARACTERS for group in groups)


def _past_limit(name: str, limit: str) -> UserError:
    return UserError(
        f"{quoted(name)} is outside the limit of {limit}. "
        "Open an earlier copy, or mend it in a text editor."
    )


def _puzzle(file: _File, assets: AssetTable) -> Puzzle:
    language = file.rules.language
    if language and language not in languages():
        raise _DamageError(f"its language, {quoted(language)}, is unknown")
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
        raise _DamageError("a fixed letter lies outside the shape")
    for entry, word in zip(puzzle.entries, puzzle.words, strict=True):
        if len(word) < 2:
            raise _DamageError(f"the word {quoted(entry.text)} has fewer than two letters")
    for answer in puzzle.answers:
        if tuple(map(puzzle.letters.get, answer.cells)) != answer.letters:
            raise _DamageError(f"{quoted(answer.entry.text)} is not where the file says it is")
    return puzzle


def _grid(rows: list[list[str | None]], rules: Rules) -> Grid:
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise _DamageError(f"row {number} has {len(row)} cells, and row 1 has {len(rows[0])}")
        for cell in row:
            if cell is not None and not _is_cell(cell, rules):
                raise _DamageError(f"{quoted(cell, 20)} in row {number} is not one letter or digit")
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


def _entry(word: _Word, assets: AssetTable) -> Entry:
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
        raise _DamageError(
            f"{quoted(word.text)} needs a row, a column and one of the directions "
            + ", ".join(Direction.__members__)
        )
    return replace(entry, placement=Placement(word.row, word.col, direction), pinned=word.pinned)
