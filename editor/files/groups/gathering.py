"""The groups in several files: word lists, saved puzzles and packs."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from editor.files.groups.names import natural_key
from editor.files.groups.reading import Grouping, joined, read_groups
from editor.files.lists.table import Choices
from editor.files.source import SUFFIXES as LIST_SUFFIXES
from editor.files.source import open_sources
from editor.model.errors import UserError
from editor.model.group import Group, check_pack_size
from editor.model.letters import tidy_text
from editor.model.pack import Pack, puzzles_of
from editor.model.phrases import quoted
from editor.model.translation import tr

SUFFIXES = (*LIST_SUFFIXES, ".json")


def in_natural_order(paths: Sequence[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: natural_key(str(path.with_suffix(""))))


def with_numbers_in_order(paths: Sequence[Path]) -> list[Path]:
    """A shell expands `week*.txt` as 1, 10, 2. Any other order was typed, and is kept."""
    result: list[Path] = []
    for _, run in groupby(paths, lambda path: (path.parent, re.split(r"\d", path.name)[0])):
        files = list(run)
        # Some shells sort by character, and others pass over punctuation.
        spellings = ([p.name for p in files], [re.sub(r"[\W_]", "", p.name.lower()) for p in files])
        is_expanded = any(names == sorted(names) for names in spellings)
        result += in_natural_order(files) if is_expanded else files
    return result


def groups_in_files(paths: Sequence[Path], choices: Choices, language: str) -> Grouping:
    check_pack_size(len(paths))
    parts = []
    for path in paths:
        parts.append(groups_in_file(path, choices, language))
        check_pack_size(sum(len(part.groups) for part in parts))
    return joined(parts, list(map(title_of, paths)))


def groups_in_file(path: Path, choices: Choices, language: str) -> Grouping:
    """A refusal names the file."""
    try:
        if path.suffix.lower() == ".json":
            return _saved(path)
        return read_groups(open_sources(path, choices.encoding), choices, language, title_of(path))
    except UserError as error:
        if quoted(path.name) in str(error):
            raise
        raise UserError(tr("{name}: {note}", name=path.name, note=error)) from error


def title_of(path: Path) -> str:
    """Such as "Week 3" for week_3.txt."""
    words = re.sub(r"_|(?<=\w)-(?=\w)|(?<=[^\W\d]{2})(?=\d)", " ", path.stem)
    title = tidy_text(words)
    return title[:1].upper() + title[1:]


def _saved(path: Path) -> Grouping:
    from editor.files.pack_file import load_work

    work = load_work(path)
    groups = tuple(Group(each.title, each.entries, saved=each) for each in puzzles_of(work))
    if isinstance(work, Pack):
        return Grouping(groups, work.title, is_plain=len(groups) > 1, book=work.book)
    return Grouping(groups)
