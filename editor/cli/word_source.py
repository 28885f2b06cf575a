"""Where `make` gets its words: a list, a theme, or a kind of sum."""

import random
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import click

from editor.cli.console import draw_words, say, words_to_use
from editor.cli.options import Command, all_of
from editor.cli.words import drop_articles_option
from editor.edits.entries import draw_entries, suited_to_sums
from editor.edits.sums import USUAL_COUNT, additions, times_tables
from editor.model.errors import UserError
from editor.model.phrases import quoted
from editor.model.puzzle import Puzzle
from editor.model.rules import Rules
from editor.model.spelling import with_language
from editor.model.theme import Theme


def source_options(command: Command) -> Command:
    return all_of(
        click.option("--theme", metavar="NAME", help="A built-in list, instead of LIST."),
        shared_source_options,
    )(command)


def shared_source_options(command: Command) -> Command:
    """Those that `pack` takes too."""
    return all_of(
        click.option("--times-tables", metavar="7,8", help="Sums to answer, instead of LIST."),
        click.option("--adding", type=int, metavar="N", help="Adding up to N, instead of LIST."),
        click.option(
            "--count", type=click.IntRange(min=1), metavar="N", help="Use N of the words."
        ),
        drop_articles_option,
    )(command)


@dataclass(frozen=True)
class WordOptions:
    """The options that say which words, by the names that click gives them."""

    word_list: Path | None
    theme: str | None
    times_tables: str | None
    adding: int | None
    count: int | None
    drop_articles: bool
    language: str
    encoding: str | None

    @staticmethod
    def taken_from(options: dict[str, Any]) -> "WordOptions":
        return WordOptions(**{field.name: options.pop(field.name) for field in fields(WordOptions)})

    def rules(self, theme: Theme | None = None) -> Rules:
        """A language that was given overrules a theme's."""
        rules = with_language(Rules(drop_articles=self.drop_articles), self.language)
        if theme:
            rules = theme.applied_to(rules)
        return with_language(rules, self.language) if theme and self.language else rules


def words_from(source: WordOptions, rng: random.Random) -> Puzzle:
    """A puzzle with no grid yet: the words, with the title, rules and list that they bring."""
    kinds = (source.word_list, source.theme, source.times_tables, source.adding)
    if sum(kind is not None for kind in kinds) != 1:
        raise UserError("Give either a word list or --theme NAME, --times-tables or --adding.")
    rules = source.rules()
    if source.word_list:
        reading = words_to_use(
            source.word_list,
            source.language,
            source.encoding,
            source.drop_articles,
            source.count,
            rng,
        )
        return suited_to_sums(Puzzle((), reading.entries, reading.title, rules=rules))
    if source.theme is not None:
        from editor.files.themes import theme_named

        theme = theme_named(source.theme)
        rules = source.rules(theme)
        return Puzzle((), draw_words(theme.entries, source.count, rng), theme.title, rules=rules)
    return _sums(source, rules, rng)


def _sums(source: WordOptions, rules: Rules, rng: random.Random) -> Puzzle:
    if source.adding is not None:
        sums = additions(source.adding, rng, source.language)
    else:
        numbers = (source.times_tables or "").replace(",", " ").split()
        if not all(number.isdecimal() and len(number) < 4 for number in numbers):
            raise UserError(f"{quoted(' '.join(numbers))} is no list of tables. Give 7, or 7,8.")
        sums = times_tables(map(int, numbers), rng)
    if sums.note:
        say(sums.note)
    entries = tuple(draw_entries(sums.entries, source.count or USUAL_COUNT, rng))
    return suited_to_sums(Puzzle((), entries, sums.title, rules=rules))
