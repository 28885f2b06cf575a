"""`wordsearch make`: a puzzle from a list, a theme or a kind of sum."""

import random
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from editor.cli.console import run, say
from editor.cli.options import list_options, output_options, set_options
from editor.cli.output import Output
from editor.cli.recipe import Recipe, recipe_options
from editor.cli.sheet_options import sheet_options
from editor.cli.word_source import WordOptions, source_options, words_from
from editor.edits.report import search_report
from editor.model.letters import tidy_text


@click.command()
@click.argument("word_list", metavar="LIST", type=Path, required=False)
@output_options
@source_options
@click.option("--title")
@recipe_options
@list_options
@set_options
@sheet_options
def make(title: str | None, seed: int | None, **options: Any) -> None:
    """Build a puzzle from a word list."""
    source, recipe, rng = WordOptions.taken_from(options), Recipe(options), random.Random(seed)
    sources = (source.word_list, recipe.mask_file)
    target = Output(**options, sources=sources, encoding=source.encoding)
    words = words_from(source, rng)
    words = replace(words, title=tidy_text(words.title if title is None else title))
    made = run(recipe.build(words, target.with_options, rng), "Placing words")
    if made.waiting:
        say(search_report(made, made).text)
    target.write(made, rng)
