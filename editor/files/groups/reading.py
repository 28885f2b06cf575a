"""The groups in one file or paste."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from editor.files.groups.across import across
from editor.files.groups.down import down
from editor.files.groups.headed import headed, one_a_line
from editor.files.groups.section import Division, rows_in_place
from editor.files.lists.entries import entries_of, with_articles
from editor.files.lists.reading import (
    Choices,
    NoWordsError,
    is_like_a_list,
    read_sources,
    refuse_non_list,
)
from editor.files.lists.report import ReadingLog, Skip, omissions
from editor.files.source import Source
from editor.files.text import encoding_doubts
from editor.model.book import Book
from editor.model.errors import UserError
from editor.model.group import Group, check_pack_size, numbered
from editor.model.limits import MAX_LABEL_CHARACTERS
from editor.model.phrases import named, quoted
from editor.model.translation import tr

_UNNAMED_SHEET = re.compile(
    r"(?:sheet|hoja|feuille?|tabelle|planilha|folha|foglio|blad) ?\d*", re.I
)
_LONGEST_UNASKED = 100_000  # characters; looking for groups takes as long again as reading


@dataclass(frozen=True)
class Grouping:
    """Groups of words, and what the author should know of how they were found."""

    groups: tuple[Group, ...] = ()
    title: str = ""  # of them all
    notes: tuple[str, ...] = ()
    is_plain: bool = False  # there are several, and nobody could take them for a single list
    with_articles: tuple[str, ...] = ()  # some entries whose articles can be left out of the grid
    book: Book = field(default_factory=Book)  # that of a saved pack among the files
    doubtful_encoding: str = ""  # one that was guessed, and makes a difference


def read_groups(
    sources: Sequence[Source], choices: Choices, language: str, name: str = ""
) -> Grouping:
    """A list with no groups in it is one group. `name` is its title if it has none of its own."""
    check_pack_size(len(sources))
    lists = [source for source in sources if is_like_a_list(source.text)] or list(sources[:1])
    if len(lists) == 1:
        whole = _groups_in(lists[0], choices, language, _name_of(lists[0]) or name)
    else:
        parts = [_sheet_groups(source, choices, language) for source in lists]
        whole = joined(parts, [source.sheet for source in lists])
    whole = replace(whole, title=whole.title or name)
    texts = (text for g in whole.groups for e in g.entries for text in (e.text, e.clue))
    if doubts := encoding_doubts("" if choices.encoding else lists[0].encoding, texts):
        whole = replace(whole, notes=whole.notes + doubts, doubtful_encoding=lists[0].encoding)
    if others := [source.sheet for source in sources if source not in lists]:
        note = tr("No list of words was found in the sheet {sheets}.", sheets=named(others))
        whole = replace(whole, notes=(*whole.notes, note))
    return whole


def plain_titles(sources: Sequence[Source], choices: Choices, language: str) -> list[str]:
    """For someone who did not ask for a pack: its titles, if these are plainly several lists."""
    if not 0 < sum(len(source.text) for source in sources) <= _LONGEST_UNASKED:
        return []
    try:
        if len(sources) == 1 and not ((outline := _outline(sources[0])[0]) and outline.is_plain):
            return []  # without reading all its words a second time
        found = read_groups(sources, choices, language)
    except UserError:
        return []  # it cannot be a pack, and the reader of single lists speaks for itself
    return [group.title for group in found.groups] if found.is_plain else []


def joined(parts: Sequence[Grouping], names: Sequence[str]) -> Grouping:
    """Of several sheets or files. Where titles repeat, each says which one it came from."""
    if len(parts) == 1:
        return parts[0]
    titles = [group.title for part in parts for group in part.groups]
    check_pack_size(len(titles))
    groups = [
        replace(group, title=_told_apart(group.title, name, len(part.groups)))
        if titles.count(group.title) > 1 and not group.saved
        else group
        for part, name in zip(parts, names, strict=True)
        for group in part.groups
    ]
    notes = [
        tr("{name}: {note}", name=name, note=note) if name else note
        for part, name in zip(parts, names, strict=True)
        for note in part.notes
    ]
    # Lists that are added to a pack, or to a term's spreadsheet, leave it its title.
    largest = max(parts, key=lambda part: len(part.groups), default=Grouping())
    return Grouping(
        tuple(groups),
        largest.title if 2 * len(largest.groups) > len(groups) else "",
        tuple(notes),
        len(groups) > 1,
        tuple(text for part in parts for text in part.with_articles),
        largest.book,
        next(filter(None, (part.doubtful_encoding for part in parts)), ""),
    )


def _told_apart(title: str, name: str, siblings: int) -> str:
    if name in (title, ""):
        return title
    return (f"{name}, {title}" if siblings > 1 else f"{title}: {name}")[:MAX_LABEL_CHARACTERS]


def _name_of(source: Source) -> str:
    return "" if _UNNAMED_SHEET.fullmatch(source.sheet) else source.sheet


def _sheet_groups(source: Source, choices: Choices, language: str) -> Grouping:
    """Among several, a sheet that is one list goes by the name on its tab."""
    tab = _name_of(source)
    try:
        found = _groups_in(source, choices, language, tab or source.sheet, only_plain=True)
    except NoWordsError as error:
        return Grouping(notes=(str(error),))
    if tab and len(found.groups) == 1 and tab.casefold() not in found.groups[0].title.casefold():
        own = found.groups[0].title
        title = f"{tab}: {own}"[:MAX_LABEL_CHARACTERS]
        return replace(found, groups=(replace(found.groups[0], title=title),))
    return found


def _groups_in(
    source: Source, choices: Choices, language: str, name: str, only_plain: bool = False
) -> Grouping:
    refuse_non_list(source.text)
    outline, log = _outline(source)
    if outline and (outline.is_plain or not only_plain):
        found = _tidied(outline, log, choices, language, name)
        if found.groups:
            return found
    reading = read_sources([source._replace(encoding="")], choices, language)
    title = reading.title if 0 < len(reading.title) <= MAX_LABEL_CHARACTERS else ""
    notes = tuple(filter(None, (*reading.doubts, _left_out(reading.skipped))))
    group = Group(title or name, reading.entries)
    return Grouping((group,), title, notes, with_articles=reading.with_articles)


def _left_out(skipped: dict[Skip, list[str]]) -> str:
    """Not the title, which is used, nor a header, which nobody would miss."""
    expected = {Skip.TITLE, Skip.HEADER}
    return omissions({why: texts for why, texts in skipped.items() if why not in expected})


def _outline(source: Source) -> tuple[Division | None, ReadingLog]:
    """The first layout that plainly fits, or else the first that might."""
    rows = rows_in_place(source)
    possible: list[tuple[Division | None, ReadingLog]] = []
    layouts = (
        partial(one_a_line, source),
        partial(down, rows),
        partial(across, rows),
        partial(headed, source),
    )
    for layout in layouts:
        log = ReadingLog()
        outline = layout(log)
        if outline and any(len(section.pairs) > 1 for section in outline.sections):
            if outline.is_plain:
                return outline, log
            possible.append((outline, log))
    return possible[0] if possible else (None, ReadingLog())


def _tidied(
    outline: Division, log: ReadingLog, choices: Choices, language: str, name: str
) -> Grouping:
    groups, empty, notes = [], [], list(log.doubts)
    for number, section in enumerate(outline.sections, 1):
        title = section.title[:MAX_LABEL_CHARACTERS] or numbered(outline.title or name, number)
        own_log = ReadingLog()
        if entries := entries_of(section.pairs, language, choices.drop_articles, own_log):
            groups.append(Group(title, entries))
        else:
            empty.append(title)
        own_notes = filter(None, (*own_log.doubts, omissions(own_log.skipped)))
        notes += [tr("{name}: {note}", name=quoted(title), note=note) for note in own_notes]
    if empty:
        notes.append(tr("There are no words under {headings}.", headings=named(empty)))
    entries = tuple(entry for group in groups for entry in group.entries)
    return Grouping(
        tuple(groups),
        outline.title[:MAX_LABEL_CHARACTERS],
        tuple(filter(None, (*notes, _left_out(log.skipped)))),
        outline.is_plain and len(groups) > 1,
        tuple(with_articles(entries, language)),
    )
