"""`wordsearch pack`: a puzzle for each group of words, in one document."""

import random
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from editor.cli.console import draw_words, run, say
from editor.cli.options import book_options, expanded, list_options, output_options, set_options
from editor.cli.output import Output
from editor.cli.recipe import Recipe, recipe_options
from editor.cli.sheet_options import sheet_options
from editor.cli.word_source import WordOptions, shared_source_options, words_from
from editor.edits.entries import suited_to_sums
from editor.edits.report import search_report
from editor.model.errors import UserError
from editor.model.job import Job
from editor.model.letters import tidy_text
from editor.model.limits import MAX_LABEL_CHARACTERS, MAX_WORDS
from editor.model.pack import Pack
from editor.model.phrases import named, quoted
from editor.model.puzzle import Puzzle

if TYPE_CHECKING:
    from editor.files.groups.reading import Grouping
    from editor.model.group import Group

_MOST_TITLES = 15


@click.command()
@click.argument("lists", metavar="LIST...", type=Path, nargs=-1)
@output_options
@click.option("--theme", "themes", metavar="NAME", multiple=True, help="Add a theme. Repeatable.")
@shared_source_options
@click.option(
    "--split",
    type=click.IntRange(1, MAX_WORDS),
    metavar="N",
    help="Split any longer group evenly, into puzzles of at most N words.",
)
@click.option("--only", metavar="1-6,9", help="Make only these of the puzzles.")
@click.option(
    "--puzzle-title",
    "titles",
    metavar="TEXT",
    multiple=True,
    help="For the first puzzle; repeat it for the next. An empty one changes nothing.",
)
@click.option("--dry-run", is_flag=True, help="Print number, TAB, title, TAB, words; make nothing.")
@book_options
@recipe_options
@list_options
@set_options
@sheet_options
def pack(
    lists: tuple[Path, ...],
    themes: tuple[str, ...],
    split: int | None,
    only: str | None,
    titles: tuple[str, ...],
    dry_run: bool,
    seed: int | None,
    **options: Any,
) -> None:
    """Build a puzzle for each list, and for each heading, week or worksheet in one.

    A LIST may also be a saved puzzle or pack, whose grids are kept.
    """
    from editor.edits.packs.making import make_puzzles
    from editor.model.group import check_pack_size, split_all

    paths, rng = expanded(lists), random.Random(seed)
    options |= {"word_list": None, "theme": None}
    source, recipe = WordOptions.taken_from(options), Recipe(options)
    # A whole pack may be written over itself, as that loses nothing: it is how puzzles are added.
    sources = [path for path in paths if only or path.suffix.lower() != ".json"]
    target = Output(**options, sources=(*sources, recipe.mask_file), encoding=source.encoding)
    found = _read(paths, source)
    groups = [*found.groups, *_ready_made(themes, source, rng)]
    if not groups:
        raise UserError("Give one or more word lists, saved puzzles or --theme NAME.")
    groups = split_all(groups, split)
    groups = _retitled(_chosen(groups, only) if only else groups, titles)
    check_pack_size(len(groups))
    target.refuse_too_many(len(groups))
    if dry_run:
        for number, group in enumerate(groups, 1):
            click.echo(f"{number}\t{group.title}\t{', '.join(e.text for e in group.entries)}")
        return
    listed = named([group.title for group in groups], _MOST_TITLES)
    say(f"Making {len(groups)} {'puzzle' if len(groups) == 1 else 'puzzles'}: {listed}.")

    def build(group: "Group") -> Job[Puzzle]:
        if min(source.count or len(group.entries), len(group.entries)) > MAX_WORDS:
            raise UserError(f"A puzzle has a limit of {MAX_WORDS:,} words. Add --split N.")
        entries = draw_words(group.entries, source.count, rng)
        words = Puzzle((), entries, group.title, rules=source.rules(group.theme))
        return recipe.build(suited_to_sums(words), target.with_options, rng)

    puzzles = run(make_puzzles(groups, build), "Placing words")
    for group, made in zip(groups, puzzles, strict=True):
        if made.waiting and not group.saved:
            say(f"{quoted(made.title)}: {search_report(made, made).text}")
    target.write(Pack(puzzles, found.title, found.book), rng)


def _read(paths: list[Path], source: WordOptions) -> "Grouping":
    from editor.files.groups.gathering import groups_in_files, with_numbers_in_order
    from editor.files.lists.table import Choices

    choices = Choices(encoding=source.encoding, drop_articles=source.drop_articles)
    found = groups_in_files(with_numbers_in_order(paths), choices, source.language)
    for note in found.notes:
        say(note)
    if found.with_articles and not source.drop_articles:
        say(
            f"Articles go in the grid too, as in {quoted(found.with_articles[0])}. "
            "To leave them in the list only, add --drop-articles."
        )
    return found


def _ready_made(themes: tuple[str, ...], source: WordOptions, rng: random.Random) -> list["Group"]:
    from editor.files.themes import theme_named
    from editor.model.group import Group

    groups = [Group(theme.title, theme.entries, theme) for theme in map(theme_named, themes)]
    if source.times_tables is not None or source.adding is not None:
        sums = words_from(source, rng)
        groups.append(Group(sums.title, sums.entries))
    return groups


def _chosen(groups: list["Group"], numbers: str) -> list["Group"]:
    """In the order given, so that it also rearranges and repeats."""
    chosen = []
    for part in numbers.split(","):
        ends = [end.strip() for end in part.split("-", 1)]
        places = [int(end) if end.isdecimal() and len(end) < 6 else 0 for end in ends]
        if not 1 <= places[0] <= places[-1] <= len(groups):
            raise UserError(
                f"{quoted(part)} is not among the puzzles, which are numbered 1 to {len(groups)}. "
                "Give --only as in 1-6,9."
            )
        chosen += groups[places[0] - 1 : places[-1]]
    return chosen


def _retitled(groups: list["Group"], titles: tuple[str, ...]) -> list["Group"]:
    if len(titles) > len(groups):
        raise UserError(f"There are {len(titles)} puzzle titles for {len(groups)} puzzles.")
    if any(len(title) > MAX_LABEL_CHARACTERS for title in titles):
        raise UserError(f"The limit for a title is {MAX_LABEL_CHARACTERS} characters. Shorten it.")
    renamed = [
        replace(group, title=tidy_text(title) or group.title)
        for group, title in zip(groups, titles, strict=False)
    ]
    return renamed + groups[len(titles) :]
