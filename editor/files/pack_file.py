"""The pack file, and opening or saving a file that may hold either a pack or one puzzle."""

import json
from pathlib import Path

import msgspec

from editor.files import puzzle_file
from editor.files.disk import read_bytes, write_bytes
from editor.model.book import Book
from editor.model.errors import UserError
from editor.model.limits import MAX_LABEL_CHARACTERS, MAX_PACK_PUZZLES, MAX_PUZZLE_BYTES
from editor.model.pack import Pack, Work
from editor.model.phrases import quoted
from editor.model.translation import tr

FORMAT = "wordsearch-pack"
VERSION = 1


class _Header(msgspec.Struct):
    """Read first, as a later version may change everything else."""

    format: object = None
    version: object = None


class _File(msgspec.Struct):
    """A pack as the file stores it. Each of its puzzles is a whole puzzle file."""

    puzzles: list[msgspec.Raw]
    title: str = ""
    book: Book = Book()


def save_work(work: Work, path: Path) -> bytes:
    """Gives the bytes that were written."""
    if not isinstance(work, Pack):
        return puzzle_file.save_puzzle(work, path)
    data = encode(work)
    if len(data) > MAX_PUZZLE_BYTES:
        raise UserError(
            tr(
                "The pack is over the limit of {limit} MB, so it could not be opened again. "
                "Remove some of your own pictures, or some puzzles.",
                limit=MAX_PUZZLE_BYTES // 1_000_000,
            )
        )
    write_bytes(path, data)
    return data


def load_work(path: Path) -> Work:
    return decode(read_bytes(path, MAX_PUZZLE_BYTES), path.name)


def encode(pack: Pack) -> bytes:
    head = {
        "format": FORMAT,
        "version": VERSION,
        "title": pack.title,
        "book": msgspec.to_builtins(pack.book),
    }
    lines = [f'  "{key}": {json.dumps(value, ensure_ascii=False)},' for key, value in head.items()]
    puzzles = ",\n".join(puzzle_file.encode(each).decode().rstrip() for each in pack.puzzles)
    return "\n".join(["{", *lines, '  "puzzles": [', puzzles, "  ]", "}", ""]).encode()


def decode(data: bytes, name: str) -> Work:
    try:
        text = data.decode(json.detect_encoding(data))
        header = msgspec.json.decode(text, type=_Header)
    except (UnicodeDecodeError, msgspec.DecodeError, RecursionError):
        return puzzle_file.decode(data, name)  # which says what is wrong with it
    if header.format != FORMAT:
        return puzzle_file.decode(data, name)
    if type(header.version) is int and header.version > VERSION:
        raise UserError(
            tr(
                "{name} was saved by a newer version of Word Search Studio. "
                "Update the program to open it.",
                name=quoted(name),
            )
        )
    try:
        file = msgspec.json.decode(text, type=_File)
    except msgspec.DecodeError as error:
        raise _damaged(name, str(error).replace("`", "").replace("$.", "")[:200]) from error
    if header.version != VERSION:
        raise _damaged(name, tr("it has no version number"))
    if not 1 <= len(file.puzzles) <= MAX_PACK_PUZZLES:
        raise _damaged(name, tr("a pack holds 1 to {limit} puzzles", limit=MAX_PACK_PUZZLES))
    if len(file.title) > MAX_LABEL_CHARACTERS:
        raise _damaged(name, tr("its title is over {limit} characters", limit=MAX_LABEL_CHARACTERS))
    puzzles = (
        puzzle_file.decode(bytes(raw), tr("Puzzle {number} of {name}", number=number, name=name))
        for number, raw in enumerate(file.puzzles, 1)
    )
    return Pack(tuple(puzzles), file.title, file.book)


def _damaged(name: str, cause: str) -> UserError:
    return UserError(
        tr(
            "{name} is damaged: {cause}. Open an earlier copy, or mend it in a text editor.",
            name=quoted(name),
            cause=cause,
        )
    )
