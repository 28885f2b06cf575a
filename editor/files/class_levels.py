"""Each pupil's level in a class list: beside the name, or in a heading over it."""

import re
import unicodedata
from difflib import get_close_matches
from itertools import zip_longest

from editor.files.register import names_by_row, pupils_in, register_rows
from editor.model.errors import UserError
from editor.model.handout import LEVEL_ORDER, Pupil
from editor.model.phrases import named, quoted
from editor.model.sheet import Level
from editor.model.translation import tr

Rows = list[list[str]]


def _by_word(*spellings: str) -> dict[str, Level]:
    pairs = zip(LEVEL_ORDER, spellings, strict=True)
    return {word: level for level, words in pairs for word in words.split()}


# These mean a level wherever they stand. They are compared without their accents.
_NAMES = _by_word(
    "support supported apoyo refuerzo soutien foerderung foerdern apoio reforco",
    "core estandar standard basis padrao",
    "challenge extension stretch reto desafio defi herausforderung forderung fordern profi",
)
# These could be a surname or an initial, so they count only in a column of levels.
_IN_A_COLUMN = _NAMES | _by_word(
    "s sup supp easy easier low lower bottom la lap below emerging wts bronze mild "
    "facil facile leicht ●",
    "c co main normal medium mid middle ma map expected exs silver base medio moyen mittel ▲",
    "ch chal ext hard harder high higher top ha hap above exceeding gds gold "
    "dificil difficile schwer ◆",
)
_RANKS = _by_word("1 1.0 * ★", "2 2.0 ** ★★", "3 3.0 *** ★★★")
_HEADINGS = "level|group|ability|set|tier|band|sheet|niveau|groupe|nivel|grupo|stufe|gruppe"
_HEADING = re.compile(rf"\b({_HEADINGS})s?\b")
_SUBJECTS = ("reading", "spelling", "phonics", "english", "literacy", "maths", "math", "puzzle")
_ABOUT_AGE = re.compile(r"^(year|grade|age|class)( group| level)?$")
_AFTER_A_NAME = re.compile(r"(?P<name>.*?\w\.?)(?P<gap>[\s:=(\[–—-]+)(?P<level>\w+)[)\].]?")
_LIKE_A_SLIP = 0.85


def levelled_pupils(text: str, is_strict: bool = False) -> tuple[list[Pupil], tuple[str, ...]]:
    """With what was doubtful. `is_strict` refuses a level that cannot be understood."""
    rows = [_with_level_apart(row) for row in register_rows(text)]
    doubts: list[str] = []
    pupils = _under_column_headings(rows) or _under_row_headings(rows)
    if not pupils and (column := _level_column(rows)) is not None:
        pupils, doubts = _beside_names(rows, column, is_strict)
    if not pupils:
        return list(map(Pupil, pupils_in(text))), ()
    without = [pupil.name for pupil in pupils if not pupil.level]
    if 0 < len(without) < len(pupils):
        doubts.append(tr("With no level, the core sheet goes to {names}.", names=named(without)))
    return pupils, tuple(doubts)


def _plain(cell: str) -> str:
    letters = unicodedata.normalize("NFKD", cell.casefold().replace("_", " "))
    # Only its umlaut tells “fördern” (support) from “fordern” (challenge).
    letters = letters.replace("fo\u0308rder", "foerder")
    return "".join(each for each in letters if not unicodedata.combining(each))


def _bare(cell: str) -> str:
    """Gives “support” for “Support group:”, and “2” for “Level 2”."""
    return _HEADING.sub("", _plain(cell)).strip(" .:#()[]-–")


def _level_in_column(cell: str) -> Level | None:
    word = _bare(cell)
    slips = get_close_matches(word, LEVEL_ORDER, 1, _LIKE_A_SLIP)
    return _IN_A_COLUMN.get(slips[0] if slips else word) or _RANKS.get(word)


def _with_level_apart(row: list[str]) -> list[str]:
    """For "Amy - support" and "Amy (support)"."""
    match = _AFTER_A_NAME.fullmatch(row[0]) if not any(row[1:]) else None
    if not (match and _bare(match["name"])):
        return row
    # After a mere space, "Stretch" is a surname.
    levels = LEVEL_ORDER if match["gap"] in (" ", "-") else _NAMES
    return [match["name"], match["level"]] if _bare(match["level"]) in levels else row


def _under_column_headings(rows: Rows) -> list[Pupil]:
    """A column of names for each level."""
    for at, row in enumerate(rows[:5]):
        levels = [_NAMES.get(_bare(cell)) for cell in row]
        if 1 < len(set(levels) - {None}) == sum(map(bool, row)):
            columns = zip_longest(*rows[at + 1 :], fillvalue="")
            pairs = zip(levels, columns, strict=False)
            return [Pupil(name, level) for level, names in pairs if level for name in names if name]
    return []


def _under_row_headings(rows: Rows) -> list[Pupil]:
    """A level, and then names on that line or below it."""
    pupils, level = [], None
    # Without its colon, a level may instead stand before one pupil's first name and surname.
    are_lists = len(rows) <= len(LEVEL_ORDER) and any(all(row[:4]) and row[3:] for row in rows)
    for row in rows:
        label, colon, first = row[0].partition(":")
        if _bare(label) in _NAMES and (colon or are_lists or not any(row[1:])):
            level = _NAMES[_bare(label)]
            pupils += [Pupil(name.strip(), level) for name in (first, *row[1:]) if name.strip()]
        elif level:
            pupils += [Pupil(name, level) for name in names_by_row([row]) if name]
    return pupils


def _level_column(rows: Rows) -> int | None:
    """The one that reads most like levels; failing that, one that is headed as levels."""

    def merit(at: int) -> tuple[bool, int, bool, int]:
        cells = [row[at] for row in rows if at < len(row) and row[at]]
        if any(_ABOUT_AGE.search(_plain(cell)) for cell in cells[:5]):
            return False, 0, False, 0
        is_headed = any(map(_is_heading, cells[:5]))
        words = sum(_bare(cell) in _IN_A_COLUMN and len(cell) > 1 for cell in cells)
        known = sum(map(bool, map(_level_in_column, cells)))
        # 1, 2, 3 before the names is their place in the register.
        reads = 2 * known > len(cells) - is_headed and (words > 0 or at > 0)
        return reads or is_headed, words, is_headed, known

    best = max(range(max(map(len, rows), default=0)), key=merit, default=None)
    return best if best is not None and merit(best)[0] and max(map(len, rows)) > 1 else None


def _is_heading(cell: str) -> bool:
    """Such as “Reading level”, but not “Level 2” or “Red group”."""
    return bool(_HEADING.search(_plain(cell))) and _bare(cell) in ("", *_SUBJECTS)


def _beside_names(rows: Rows, column: int, is_strict: bool) -> tuple[list[Pupil], list[str]]:
    cells = [row[column] if column < len(row) else "" for row in rows]
    names = names_by_row([[*row[:column], "", *row[column + 1 :]] for row in rows])
    start = next((at + 1 for at, cell in enumerate(cells[:5]) if _is_heading(cell)), 0)
    given = [(name, cell) for name, cell in zip(names[start:], cells[start:], strict=True) if name]
    doubts = [problem] if (problem := _problem_in(given)) else []
    if doubts and is_strict:
        raise UserError(problem)
    if any(_bare(cell) in _RANKS for _, cell in given):
        doubts.append(tr("Level 1 was read as support, 2 as core and 3 as challenge."))
    return [Pupil(name, _level_in_column(cell)) for name, cell in given], doubts


def _problem_in(given: list[tuple[str, str]]) -> str:
    for name, cell in given:
        if cell and not _level_in_column(cell):
            return tr(
                "{level}, beside {name}, is not a level. "
                "The levels are support, core and challenge.",
                level=quoted(cell),
                name=quoted(name),
            )
    levels = {_level_in_column(cell) for _, cell in given if _bare(cell) != "c"}
    if "challenge" not in levels and any(_bare(cell) == "c" for _, cell in given):
        return tr("“C” could be core or challenge. Write those levels in full.")
    return ""
