"""The puzzle file. Opening one never regenerates or tidies anything."""

import json
from dataclasses import replace
from pathlib import Path

import msgspec

from editor.files.assets import AssetTable
from editor.files.damage import DamageError, Header, cause_of, damaged, stored_assets
from editor.files.disk import read_bytes, write_bytes
from editor.files.stored_puzzle import StoredPuzzle, check_limits, from_version_1, restored
from editor.model.artwork import Asset
from editor.model.errors import UserError
from editor.model.limits import MAX_PUZZLE_BYTES
from editor.model.long_text import over_limit
from editor.model.phrases import quoted
from editor.model.puzzle import Entry, Puzzle
from editor.model.translation import tr

FORMAT = "wordsearch"
VERSION = 2


class _Assets(msgspec.Struct):
    """Read before the keys that refer to them."""

    assets: dict[str, str] = {}


def save_puzzle(puzzle: Puzzle, path: Path) -> bytes:
    """Gives the bytes that were written."""
    data = encode(puzzle)
    if len(data) > MAX_PUZZLE_BYTES:
        raise UserError(
            tr(
                "The puzzle is over the limit of {limit} MB, so it could not "
                "be opened again. Remove some of your own pictures.",
                limit=MAX_PUZZLE_BYTES // 1_000_000,
            )
        )
    write_bytes(path, data)
    return data


def load_puzzle(path: Path) -> Puzzle:
    return decode(read_bytes(path, MAX_PUZZLE_BYTES), path.name)


def encode(puzzle: Puzzle, shared: AssetTable | None = None) -> bytes:
    """A line for each grid row, word and option, so that a person can read and diff it.
    Its assets go in `shared` instead, if that is given."""
    assets = shared or AssetTable()
    fields = {"format": _line(FORMAT), "version": _line(VERSION), **_fields(puzzle, assets)}
    source = puzzle.levels_from
    inner = {
        "support": puzzle.support,
        "challenge": puzzle.challenge,
        "levels_from": source if source and source != puzzle.without_levels else None,
    }
    for key, each in inner.items():
        if each:
            fields[key] = _object(_fields(each, assets)).replace("\n", "\n  ")
    fields["assets"] = _options({} if shared else assets.data_uris(), assets)
    return f"{_object(fields)}\n".encode()


def _fields(puzzle: Puzzle, assets: AssetTable) -> dict[str, str]:
    fields = {
        "title": _line(puzzle.title),
        "grid": _block("[]", [_line(row) for row in puzzle.grid]),
        "words": _block("[]", [_line(_word_fields(entry, assets)) for entry in puzzle.entries]),
        "message": _line(puzzle.message),
        "fixed": _line(sorted(puzzle.fixed)),
        "rules": _options(puzzle.rules, assets),
        "worksheet": _options(puzzle.sheet, assets),
        "shape": msgspec.json.encode(puzzle.stencil, enc_hook=assets.key_of).decode(),
        "artwork": msgspec.json.encode(puzzle.artwork, enc_hook=assets.key_of).decode(),
    }
    if over_limit(puzzle):  # from format 1, and it must open again
        fields["long_text"] = _line(True)
    return fields


def _object(fields: dict[str, str]) -> str:
    body = ",\n".join(f'  "{key}": {value}' for key, value in fields.items())
    return f"{{\n{body}\n}}"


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


def decode(data: bytes, name: str, shared: AssetTable | None = None) -> Puzzle:
    foreign = UserError(
        tr(
            "{name} is not a Word Search Studio puzzle. "
            "Choose a .json file that this program saved.",
            name=quoted(name),
        )
    )
    try:
        text = data.decode(json.detect_encoding(data))
        if not text.lstrip().startswith("{"):
            raise foreign if text.strip() else DamageError(tr("it is empty"))
        header = msgspec.json.decode(text, type=Header)
        if header.format != FORMAT:
            raise foreign
        header.check_version(VERSION, name)
        assets = stored_assets(msgspec.json.decode(text, type=_Assets).assets)
        assets.by_key |= shared.by_key if shared else {}
        file = msgspec.json.decode(text, type=StoredPuzzle, dec_hook=assets.found)
        check_limits(file, name)
        if header.version == 1:
            return restored(from_version_1(file), assets, name)
        return _with_levels(file, assets, name)
    except UnicodeDecodeError as error:
        if FORMAT.encode() not in data:
            raise foreign from error
        cause = tr("it is not saved as UTF-8")
    except RecursionError:
        cause = tr("it is nested far more deeply than any puzzle")
    except (msgspec.DecodeError, DamageError) as error:
        cause = cause_of(error)
    raise damaged(name, cause)


def _with_levels(file: StoredPuzzle, assets: AssetTable, name: str) -> Puzzle:
    def inner(key: str) -> Puzzle | None:
        try:
            decoder = msgspec.json.Decoder(StoredPuzzle | None, dec_hook=assets.found)
            stored = decoder.decode(getattr(file, key))
            if stored is None:
                return None
            check_limits(stored, name)
            return restored(stored, assets, name).uncached()
        except (msgspec.DecodeError, DamageError) as error:
            cause = tr("in {key}, {cause}", key=quoted(key), cause=cause_of(error))
            raise DamageError(cause) from error

    core = restored(file, assets, name)
    support, challenge = inner("support"), inner("challenge")
    if not (support or challenge):
        return core
    source = inner("levels_from") or core.uncached()
    return replace(core, support=support, challenge=challenge, levels_from=source)
