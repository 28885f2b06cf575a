"""Turning a vocabulary list round, so that the translations are hidden and the words are clues."""

import random
from collections import Counter
from dataclasses import replace
from functools import partial

from editor.edits.arranging import place_words
from editor.edits.outcome import Refusal, Remedy
from editor.edits.refill import lifted, refilled
from editor.edits.respelling import respelt
from editor.model.hidden_part import with_hidden_parts
from editor.model.job import Job, stoppable
from editor.model.limits import MAX_SIDE, MAX_WORD_CHARACTERS
from editor.model.phrases import named
from editor.model.puzzle import Entry, Puzzle
from editor.model.translation import tr

_TRANSLATION_WORDS = 3  # a clue of more words is a description


def looks_like_pairs(puzzle: Puzzle) -> bool:
    """Whether most of the clues are short enough to be words to find."""
    short = [e for e in puzzle.entries if 0 < len(e.clue.split()) <= _TRANSLATION_WORDS]
    return 2 * sum(any(map(str.isalpha, e.text)) for e in short) > len(puzzle.entries)


def swap_sides(puzzle: Puzzle, rng: random.Random, partly: bool = False) -> Refusal | Job[Puzzle]:
    """A word with no clue stays as it is. The language goes back to automatic, since the one that
    was chosen belongs to the old words. `partly` also leaves any word that cannot be swapped."""
    automatic = respelt(puzzle, replace(puzzle.rules, language=""))
    if isinstance(automatic, Refusal):
        return automatic
    turned = _turned(automatic)
    stuck = _stuck(automatic, turned)
    if len(stuck) == len(turned):
        return Refusal(
            tr("No clue can be a word to find. Type each word’s translation as its clue.")
        )
    if stuck and not partly:
        return Refusal(
            tr(
                "These clues are too long or too short to hide, or would be in the grid twice: "
                "{clues}. Change them first.",
                clues=named([turned[index].text for index in stuck]),
            ),
            (Remedy(tr("Swap the others"), partial(swap_sides, partly=True)),),
        )
    swapped = {index: entry for index, entry in turned.items() if index not in stuck}
    entries = tuple(swapped.get(index, entry) for index, entry in enumerate(automatic.entries))
    draft = refilled(replace(automatic, entries=entries), rng)
    search = place_words(draft, dict.fromkeys(draft.waiting), rng)
    # Stopping before the first layout still keeps the swap.
    return stoppable(search, draft)


def _turned(puzzle: Puzzle) -> dict[int, Entry]:
    turned = {
        index: lifted(e)._replace(text=e.clue, clue=e.text, hidden="", spelling_accepted=False)
        for index, e in enumerate(puzzle.entries)
        if e.clue
    }
    entries = with_hidden_parts(turned.values(), "", puzzle.rules.drop_articles)
    return dict(zip(turned, entries, strict=True))


def _stuck(puzzle: Puzzle, turned: dict[int, Entry]) -> list[int]:
    """The entries whose clue cannot be hidden. One that stays may be in the way of another."""
    words = {
        index: puzzle.spell_entry(entry)
        for index, entry in turned.items()
        if len(entry.text) <= MAX_WORD_CHARACTERS
    }
    words = {index: word for index, word in words.items() if 2 <= len(word) <= MAX_SIDE}
    for _ in puzzle.entries:
        uses = Counter(words.get(index, old) for index, old in enumerate(puzzle.words))
        unique = {index: word for index, word in words.items() if uses[word] == 1}
        if unique == words:
            break
        words = unique
    return [index for index in turned if index not in words]
