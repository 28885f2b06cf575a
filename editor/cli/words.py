"""The command that shows how a list is read."""

from pathlib import Path

import click

from editor.cli.console import read_words
from editor.cli.options import list_options
from editor.model.rules import Rules
from editor.model.spelling import read_tiles, spell_word, with_language

drop_articles_option = click.option(
    "--drop-articles", is_flag=True, help='Hide "le chien" as CHIEN. The list keeps the article.'
)
tiles_option = click.option(
    "--tiles",
    metavar="sh,ch,ee",
    default="",
    callback=lambda _, __, text: read_tiles(text),
    help="Groups of letters that take one cell each.",
)


@click.command()
@click.argument("word_list", metavar="LIST", type=Path)
@click.option("--hidden", is_flag=True, help="Add a TAB and the word's cells, spaced apart.")
@drop_articles_option
@tiles_option
@list_options
def words(
    word_list: Path,
    hidden: bool,
    drop_articles: bool,
    tiles: tuple[str, ...],
    language: str,
    encoding: str | None,
) -> None:
    """Show how a list is read: word, TAB, clue."""
    rules = with_language(Rules(tiles=tiles), language)
    for entry in read_words(word_list, language, encoding, drop_articles).entries:
        cells = [" ".join(spell_word(entry.sought, rules))] if hidden else []
        click.echo("\t".join([entry.text, entry.clue, *cells]))
