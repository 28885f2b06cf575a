"""From words and clues to entries that a grid can hold."""

import re
from collections.abc import Iterable, Iterator, Sequence

from editor.files.lists.cells import without_pronunciation
from editor.files.lists.report import ReadingLog, Skip
from editor.files.lists.table import sample, too_many_words
from editor.model.arithmetic import is_wrong
from editor.model.hidden_part import with_hidden_parts
from editor.model.letters import Letters
from editor.model.limits import MAX_POOL, MAX_SIDE
from editor.model.phrases import named, quoted
from editor.model.puzzle import Entry
from editor.model.rules import Rules
from editor.model.spelling import spell_word
from editor.model.translation import tr

_WHOLE_NUMBER = re.compile(r"(\d+)[.,]00?")
_MIXED_NUMBER = re.compile(r"\d \d+/\d")
_IN_QUOTES = re.compile(r"“([^“”]+)”")
_SEVERAL_THINGS = re.compile(r"(?<!\d)[,/]|[,/](?!\d)|[;(]|: |\dE[+-]\d")
_INNER_SIGNS = re.compile(r"(?<=[^\W\d_])(?:[^\w\s'’.]|_)+(?=[^\W\d_]{3})")
# A full stop or a semicolon typed for a comma. "St. Ives" and "Mrs. Claus" have abbreviations.
_SLIP = re.compile(
    r"(?<=[^\W\d_]{3})(?<!\b(?:Mrs|Mme|Sra|Rev))(?<!\bProf)\.(?: +(?=\w)|(?=[a-z]{4}))|; "
)


def split_at_slips(words: Iterable[tuple[str, str]], log: ReadingLog) -> Iterator[tuple[str, str]]:
    """For a run of words between commas, where "hockey. rowing" is two."""
    slips = []
    for text, clue in words:
        pieces = _SLIP.split(text)
        if len(pieces) > 1:
            slips.append(text)
        yield from ((piece, clue) for piece in pieces)
    if slips:
        log.doubts.append(
            tr("Taken as separate words, though no comma parts them: {names}.", names=named(slips))
        )


def entries_of(
    pairs: Iterable[tuple[str, str]], language: str, drop_articles: bool, log: ReadingLog
) -> tuple[Entry, ...]:
    typed = [Entry(_undecorated(text), _clue(clue, text)) for text, clue in pairs]
    if len({entry.text for entry in typed}) > MAX_POOL + 1:
        raise too_many_words()  # before the slow work of spelling each
    rules = Rules(language=language)
    entries: dict[Letters, Entry] = {}
    for entry in with_hidden_parts(typed, language, drop_articles):
        # Spelling out a whole paragraph, only to find it too long, would be slow.
        letters = spell_word(entry.sought, rules) if len(entry.sought) <= 2 * MAX_SIDE else None
        if not entry.text:
            log.skip(entry.clue or "…", Skip.NO_WORD)
        elif letters is None or len(letters) > MAX_SIDE:
            log.skip(entry.text, Skip.TOO_LONG)
        elif len(letters) < 2:
            log.skip(_with_its_sum(entry), Skip.TOO_SHORT)
        elif earlier := entries.get(letters):
            log.skip(_with_its_sum(entry), Skip.REPEAT)
            entries[letters] = earlier._replace(clue=earlier.clue or entry.clue)
        elif len(entries) == MAX_POOL:
            raise too_many_words()
        else:
            entries[letters] = entry
    _doubt_names(log.skipped.get(Skip.REPEAT, []), entries.values(), log)
    _doubt_entries(list(entries.values()), log)
    return tuple(entries.values())


def with_articles(entries: Sequence[Entry], language: str) -> list[str]:
    """Some of the entries that dropping articles would change."""
    bare = [Entry(entry.text) for entry in sample(entries)]
    kept, dropped = (with_hidden_parts(bare, language, drop) for drop in (False, True))
    return [a.text for a, b in zip(kept, dropped, strict=True) if a != b]


def _undecorated(text: str) -> str:
    """Without quotation marks, a spreadsheet's ".0" or a worksheet's line to copy the word on."""
    match = _WHOLE_NUMBER.fullmatch(text) or _IN_QUOTES.fullmatch(text)
    return match[1] if match else text.rstrip("_ ") or text


def _clue(clue: str, word: str) -> str:
    return without_pronunciation(clue, word) if clue.strip("_ ") else ""


def _with_its_sum(entry: Entry) -> str:
    """A bare "8" would not tell the author which line is meant."""
    return f"{entry.clue} = {entry.text}" if entry.text.isdecimal() and entry.clue else entry.text


def _doubt_names(repeats: list[str], entries: Iterable[Entry], log: ReadingLog) -> None:
    """A class may have two pupils of one name."""
    if repeats and all(entry.text[0].isupper() and not entry.clue for entry in entries):
        name, example = repeats[0], f"{repeats[0]} B"
        log.doubts.append(
            tr(
                "{name} is listed twice and hidden once. If these are two people, add an "
                "initial, as in {example}.",
                name=quoted(name),
                example=quoted(example),
            )
        )


def _doubt_entries(entries: list[Entry], log: ReadingLog) -> None:
    if mixed := [entry.text for entry in entries if _SEVERAL_THINGS.search(entry.sought)]:
        log.doubts.append(
            tr(
                "Kept whole, to be hidden without spaces or punctuation: {names}. Remove any "
                "part that is a note or a second word.",
                names=named(mixed, 3),
            )
        )
    if wrong := [f"{e.clue} = {e.text}" for e in entries if is_wrong(e.clue, e.text)]:
        log.doubts.append(tr("Check the arithmetic of {names}.", names=named(wrong)))
    if fractions := [entry.text for entry in entries if _MIXED_NUMBER.search(entry.sought)]:
        fraction, hidden = fractions[0], fractions[0].replace(" ", "")
        log.doubts.append(
            tr(
                "No cell holds a space, so {fraction} is hidden as {hidden}. Write it as a "
                "decimal or as one fraction.",
                fraction=quoted(fraction),
                hidden=hidden,
            )
        )
    signs = {"".join(_INNER_SIGNS.findall(entry.text)) for entry in entries}
    bare = [entry.text for entry in entries if not entry.clue]
    if len(bare) == len(entries) > 1 and len(signs) == 1 and (sign := signs.pop()):
        log.doubts.append(
            tr(
                "Every entry has {sign} in it, as {text} does. If that parts a word from its "
                "clue, put a colon there instead.",
                sign=quoted(sign),
                text=quoted(bare[0]),
            )
        )
    if 0 < len(bare) <= len(entries) / 2:
        log.doubts.append(tr("Unlike the rest, there is no clue for {names}.", names=named(bare)))
