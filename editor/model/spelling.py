"""From a text to its cells under a puzzle's rules: tiles, the signs of numbers, accents."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import regex

from editor.model.errors import UserError
from editor.model.language import languages
from editor.model.letters import (
    LIGATURES,
    MAX_TILE_LETTERS,
    Letters,
    characters,
    is_letter,
    ordinary_type,
    tiled,
    without_accents,
)
from editor.model.patterns import pattern
from editor.model.phrases import quoted
from editor.model.rules import Rules
from editor.model.translation import tr

MAX_TILES = 200
SIGNS = frozenset("-+.,/")  # what a cell may hold besides letters and digits

# A sign that opens the text, a point that opens a number, or a mark between two digits.
_SIGN = pattern(r"((?<=^[(\[]?)[-+](?=\.?\d)|(?<=^|[\s(+-])\.(?=\d)|(?<=\d)[.,/](?=\d))")
_PLAIN_SIGNS = str.maketrans("−–⁄∕", "--//")
_UMLAUTS = {"Ä": "AE", "Ö": "OE", "Ü": "UE"}


def spell_word(text: str, rules: Rules) -> Letters:
    """The cells of a word to find. A number keeps its sign, point and fraction bar."""
    cells = _spell(text, rules.language, rules.drop_accents, rules.spell_out, rules.tiles, True)
    # One cell is no word, so the word "ear" does not use the tile EAR.
    return untiled(cells) if len(cells) == 1 else cells


def spell_text(text: str, rules: Rules) -> Letters:
    """The cells of any other text, such as the hidden message, which has no punctuation."""
    return _spell(text, rules.language, rules.drop_accents, rules.spell_out, rules.tiles, False)


def without_signs(text: str) -> str:
    return "".join(c for c in ordinary_type(text).translate(_PLAIN_SIGNS) if c not in SIGNS)


def untiled(cells: Iterable[str]) -> Letters:
    """Letter by letter, whatever the tiles."""
    return tuple(letter for cell in cells for letter in characters(cell))


@lru_cache(maxsize=8192)
def _spell(
    text: str, language: str, drop_accents: bool, spell_out: bool, tiles: Letters, signs: bool
) -> Letters:
    text = ordinary_type(text)
    pieces = _SIGN.split(text.translate(_PLAIN_SIGNS)) if signs else [text]
    cells: list[str] = []
    for position, piece in enumerate(pieces):
        is_sign = position % 2 == 1
        cells += [piece] if is_sign else tiled(piece, language, tiles)
    if spell_out:
        cells = [part for cell in cells for part in _spelt_out(cell, language)]
    if drop_accents:
        return tuple(without_accents(cell, language) for cell in cells)
    return tuple(cells)


def _spelt_out(cell: str, language: str) -> list[str]:
    # The Ü of Spanish or Turkish is no umlaut, and is never written UE.
    table = (LIGATURES | _UMLAUTS) if language in ("", "de") else LIGATURES
    if cell in table:
        return list(table[cell])
    return ["".join(table.get(letter, letter) for letter in characters(cell))]


def with_language(rules: Rules, language: str) -> Rules:
    """The author chooses a language: its tiles, such as Welsh LL, replace those of the last."""
    if language == rules.language:
        return rules
    old, new = (languages()[code].tiles if code else () for code in (rules.language, language))
    own = [tile for tile in rules.tiles if tile not in old]
    return replace(rules, language=language, tiles=tuple(dict.fromkeys([*new, *own])))


def read_tiles(text: str) -> tuple[str, ...]:
    """From "sh, ch, ee". Single letters are let through, as they are in a list of sounds."""
    return tuple(group for group in _read_groups(_split(text)) if len(characters(group)) > 1)


def read_alphabet(text: str) -> tuple[str, ...]:
    """From "satpin", or from "s, a, t, ck" where some are longer."""
    groups = _split(text)
    return _read_groups(characters(groups[0]) if len(groups) == 1 and "," not in text else groups)


def _split(text: str) -> list[str]:
    return regex.findall(r"[^\s,;/，、]+", text)


def _read_groups(typed: Iterable[str]) -> tuple[str, ...]:
    groups = tuple(dict.fromkeys(typed))
    if len(groups) > MAX_TILES:
        raise UserError(
            tr("That is over the limit of {limit} letters or groups. Remove some.", limit=MAX_TILES)
        )
    for group in groups:
        if not _fits_a_cell(group):
            raise UserError(
                tr(
                    "{group} cannot go in one cell, which holds up to {limit} "
                    "letters side by side. Put commas between the groups, as in “sh, ch, igh”.",
                    group=quoted(group, 20),
                    limit=MAX_TILE_LETTERS,
                )
            )
    return groups


def _fits_a_cell(group: str) -> bool:
    letters = characters(ordinary_type(group))
    return 0 < len(letters) <= MAX_TILE_LETTERS and all(map(is_letter, letters))
