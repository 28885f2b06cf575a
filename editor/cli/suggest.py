"""The command that finds words for the room that is left in a puzzle."""

import random
from pathlib import Path

import click

from editor.cli.console import read_words, run, say
from editor.model.errors import UserError
from editor.model.limits import MAX_WORDS
from editor.model.puzzle import Puzzle


@click.command()
@click.argument("path", metavar="PUZZLE.json", type=Path)
@click.option(
    "--from",
    "word_list",
    metavar="LIST",
    type=Path,
    help="Left out, the puzzle's theme and its language's common words.",
)
@click.option(
    "--count", type=click.IntRange(1, MAX_WORDS), default=20, metavar="N", help="At most N; 20."
)
@click.option("--encoding", metavar="NAME", help="The list's, if it is guessed wrongly.")
def suggest(path: Path, word_list: Path | None, count: int, encoding: str | None) -> None:
    """List words that can be added with no placed word moved, best first."""
    from editor.edits.setting import filling
    from editor.files.pack_file import load_work

    puzzle = load_work(path)
    if not isinstance(puzzle, Puzzle):
        raise UserError(f"{path.name} is a pack. Give the file of a single puzzle.")
    entries = None
    if word_list:
        rules = puzzle.rules
        drop_articles = rules.drop_articles and any(entry.hidden for entry in puzzle.entries)
        entries = read_words(word_list, rules.language, encoding, drop_articles).entries
    ranked = run(filling.candidates(puzzle, entries), "Trying words")

    rng = random.Random(0)
    filled = run(filling.fill_gaps(puzzle, ranked, count, rng), "Filling the gaps")
    together = filled.entries[len(puzzle.entries) :]
    rest = [entry for entry in ranked if puzzle.spell_entry(entry) not in filled.words]
    others = run(filling.alternatives(puzzle, rest, count - len(together), rng), "Trying others")
    for entry in (*together, *others):
        click.echo(entry.text)
    if others:
        say(f"{len(together)} of these fit together, and come first. The rest are alternatives.")
    elif not together:
        say(
            "No word fits in the room that is left. Make the grid larger, or allow more directions."
        )
