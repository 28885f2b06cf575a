"""Changing a rule that decides a word's cells, when words are already in the grid."""

from dataclasses import replace

from editor.edits import reasons
from editor.edits.outcome import Refusal
from editor.edits.refill import grid_of, without_misfits
from editor.model.hidden_part import with_hidden_parts
from editor.model.letters import Letters, characters
from editor.model.puzzle import Entry, Puzzle
from editor.model.rules import Rules
from editor.model.spelling import with_language


def respelt(puzzle: Puzzle, rules: Rules) -> Puzzle | Refusal:
    """A draft under new rules, for `tidy`. A respelt word keeps its start and direction if it
    still fits there, and otherwise waits: it never displaces a word that did not change."""
    if rules.tiles == puzzle.rules.tiles:
        rules = replace(rules, tiles=with_language(puzzle.rules, rules.language).tiles)
    draft = replace(puzzle, rules=rules, entries=_with_articles_rule(puzzle, rules))
    first: dict[Letters, int] = {}
    for index, word in enumerate(draft.words):
        other = first.setdefault(word, index)
        if other != index and puzzle.words[other] != puzzle.words[index]:
            texts = draft.entries[other].text, draft.entries[index].text
            return Refusal(reasons.would_match(*texts))
    changed = {index for index, word in enumerate(draft.words) if word != puzzle.words[index]}
    return without_misfits(_without_old_tiles(draft), giving_way=changed)


def _with_articles_rule(puzzle: Puzzle, rules: Rules) -> tuple[Entry, ...]:
    """A hidden part that the author chose is left alone."""
    if rules.drop_articles == puzzle.rules.drop_articles:
        return puzzle.entries
    bare = [entry._replace(hidden="") for entry in puzzle.entries]
    old = with_hidden_parts(bare, rules.language, not rules.drop_articles)
    new = with_hidden_parts(bare, rules.language, rules.drop_articles)
    return tuple(
        after if entry == before else entry
        for entry, before, after in zip(puzzle.entries, old, new, strict=True)
    )


def _without_old_tiles(draft: Puzzle) -> Puzzle:
    """Empties the cells, fixed or not, that hold a tile which the rules no longer have."""
    stale = {
        letter
        for letter in set(draft.letters.values())
        if len(characters(letter)) > 1 and draft.spell(letter) != (letter,)
    } - {group.upper() for group in draft.rules.alphabet}
    kept = {cell: letter for cell, letter in draft.letters.items() if letter not in stale}
    return replace(draft, grid=grid_of(draft.mask, kept), fixed=draft.fixed.intersection(kept))
