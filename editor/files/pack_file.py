"""The pack file, and opening or saving a file that may hold either a pack or one puzzle."""

import json
from functools import lru_cache
from pathlib import Path

import msgspec

from editor.files import puzzle_file
from editor.files.assets import AssetTable
from editor.files.damage import DamageError, Header, cause_of, damaged, stored_assets
from editor.files.disk import read_bytes, write_bytes
from editor.model.artwork import Asset
from editor.model.book import Book
from editor.model.errors import UserError
from editor.model.job import PAUSE, Job
from editor.model.limits import MAX_LABEL_CHARACTERS, MAX_PACK_PUZZLES, MAX_PUZZLE_BYTES
from editor.model.pack import Pack, Work
from editor.model.puzzle import Puzzle
from editor.model.translation import tr

FORMAT = "wordsearch-pack"
VERSION = 1
_MOST_UNSHARED_BYTES = 5_000_000


class _StoredPack(msgspec.Struct):
    """A pack as the file stores it. Each of its puzzles is a whole puzzle file."""

    puzzles: list[msgspec.Raw]
    title: str = ""
    book: Book = Book()
    assets: dict[str, str] = {}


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
    """Each puzzle has its own assets, unless a logo or a font repeated in all would be large."""
    parts = list(map(_without_assets, pack.puzzles))
    used = [asset for _, assets in parts for asset in assets]
    shared = AssetTable()
    if sum(len(asset.data) for asset in used) > _MOST_UNSHARED_BYTES:
        shared.by_key = {asset.key: asset for asset in used}
    texts = (
        puzzle_file.encode(puzzle) if assets and not shared.by_key else text
        for puzzle, (text, assets) in zip(pack.puzzles, parts, strict=True)
    )
    head = {
        "format": FORMAT,
        "version": VERSION,
        "title": pack.title,
        "book": msgspec.to_builtins(pack.book),
        "assets": shared.data_uris(),
    }
    keys = "".join(f'  "{k}": {json.dumps(v, ensure_ascii=False)},\n' for k, v in head.items())
    puzzles = b",\n".join(text.rstrip() for text in texts)
    return b'{\n%s  "puzzles": [\n%s\n  ]\n}\n' % (keys.encode(), puzzles)


def encode_ahead(work: Work) -> Job[None]:
    """Does most of the work of saving a pack, a puzzle at a time."""
    for puzzle in work.puzzles if isinstance(work, Pack) else ():
        _without_assets(puzzle)
        yield PAUSE


@lru_cache(maxsize=2 * MAX_PACK_PUZZLES)  # autosave writes a pack again after each small edit
def _without_assets(puzzle: Puzzle) -> tuple[bytes, list[Asset]]:
    assets = AssetTable()
    return puzzle_file.encode(puzzle, assets), list(assets.by_key.values())


def decode(data: bytes, name: str) -> Work:
    try:
        text = data.decode(json.detect_encoding(data))
        header = msgspec.json.decode(text, type=Header)
    except (UnicodeDecodeError, msgspec.DecodeError, RecursionError):
        return puzzle_file.decode(data, name)  # which says what is wrong with it
    if header.format != FORMAT:
        return puzzle_file.decode(data, name)
    try:
        header.check_version(VERSION, name)
        return _restored(msgspec.json.decode(text, type=_StoredPack), name)
    except (msgspec.DecodeError, DamageError) as error:
        raise damaged(name, cause_of(error)) from error


def _restored(file: _StoredPack, name: str) -> Pack:
    if not 1 <= len(file.puzzles) <= MAX_PACK_PUZZLES:
        raise DamageError(tr("a pack holds 1 to {limit} puzzles", limit=MAX_PACK_PUZZLES))
    if len(file.title) > MAX_LABEL_CHARACTERS:
        raise DamageError(tr("its title is over {limit} characters", limit=MAX_LABEL_CHARACTERS))
    shared = stored_assets(file.assets)
    puzzles = (
        puzzle_file.decode(
            bytes(raw), tr("Puzzle {number} of {name}", number=number, name=name), shared
        ).uncached()
        for number, raw in enumerate(file.puzzles, 1)
    )
    return Pack(tuple(puzzles), file.title, file.book)
