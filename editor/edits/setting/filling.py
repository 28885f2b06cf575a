"""Fill the Gaps: more words for the room that is left, moving nothing."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from editor.edits.refill import tidy
from editor.edits.setting.vetting import Vetting, could_be_listed, is_worth_volunteering, suited
from editor.edits.setting.word_pools import common_pools, theme_words
from editor.engine.board import Board
from editor.engine.lookalikes import likely_accidents
from editor.engine.proofread import proofread
from editor.engine.trial import Trial
from editor.model.job import Job, Progress
from editor.model.letters import Letters
from editor.model.limits import MAX_WORDS
from editor.model.puzzle import Entry, Puzzle

_RANKED_IN_A_STEP = 200
_BATCH = 40  # words tried before the filler is mended and the result is proofread


def candidates(puzzle: Puzzle, entries: Sequence[Entry] | None = None) -> Job[list[Entry]]:
    """Those whose letters fit somewhere, the most crossing first. With no entries given: the
    theme's words, and then the language's common ones. They are vetted as they are used."""
    if entries is not None:
        return (yield from _ranked(puzzle, entries))
    found = yield from _ranked(puzzle, list(suited(puzzle, theme_words(puzzle))))
    for pool in common_pools(puzzle.language.code):
        found += yield from _ranked(puzzle, list(suited(puzzle, pool)), are_common=True)
    return found


def _ranked(puzzle: Puzzle, entries: Sequence[Entry], are_common: bool = False) -> Job[list[Entry]]:
    placed, ranked = {answer.index for answer in puzzle.answers}, []
    for start in range(0, len(entries), _RANKED_IN_A_STEP):
        yield Progress(start, len(entries))
        batch = [
            e for e in entries[start : start + _RANKED_IN_A_STEP] if could_be_listed(puzzle, e)
        ]
        board = Board(puzzle, placed, puzzle.directions, map(puzzle.spell_entry, batch))
        for word, entry in enumerate(batch, len(puzzle.entries)):
            slots = board.legal(word)
            if slots and (not are_common or is_worth_volunteering(puzzle, entry)):
                ranked.append((len(board.space.crossing(word, slots)), entry))
    return [entry for _, entry in sorted(ranked, key=lambda pair: -pair[0])]


def fill_gaps(
    puzzle: Puzzle, entries: Sequence[Entry], count: int, rng: random.Random, bonus: bool = False
) -> Job[Puzzle]:
    """Add up to `count` of these candidates, in their order, each where it crosses most."""
    most = min(len(puzzle.entries) + count, MAX_WORDS)
    pending = list(_batches(entries))
    while pending and len(puzzle.entries) < most:
        batch = pending.pop(0)
        draft = yield from _with_words(puzzle, [e._replace(bonus=bonus) for e in batch], most, rng)
        if draft is not puzzle:
            result = tidy(puzzle, draft, rng)
            if not _is_worse(puzzle, result):
                puzzle = result
            elif len(batch) > 1:  # to find the word at fault
                pending[:0] = [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
    return puzzle


def alternatives(
    puzzle: Puzzle, entries: Sequence[Entry], count: int, rng: random.Random
) -> Job[list[Entry]]:
    """Up to `count` of these candidates, each of which could be added by itself."""
    found: dict[Letters, Entry] = {}
    for batch in _batches(entries):
        words = list(map(puzzle.spell_entry, batch))
        trial = Trial(puzzle, extra=words)
        for word, letters, entry in zip(trial.words, words, batch, strict=True):
            if len(found) >= count:
                return list(found.values())
            is_likely = letters not in found and trial.best(word, puzzle.directions, rng)
            if is_likely and (yield from fill_gaps(puzzle, [entry], 1, rng)) is not puzzle:
                found[letters] = entry
    return list(found.values())


def _with_words(
    puzzle: Puzzle, batch: Sequence[Entry], most: int, rng: random.Random
) -> Job[Puzzle]:
    """A draft, or the puzzle itself if none of them has a clean place."""
    words = list(map(puzzle.spell_entry, batch))
    trial = Trial(puzzle, extra=words, lookalikes=likely_accidents(puzzle, batch))
    vetting, entries = Vetting(puzzle), list(puzzle.entries)
    for word, entry in zip(trial.words, batch, strict=True):
        yield Progress(len(entries), most)
        if len(entries) == most:
            break
        if vetting.admits(entry) and (opening := trial.best(word, puzzle.directions, rng)):
            trial.put(word, opening.placement)
            vetting.add(entry)
            entries.append(entry._replace(placement=opening.placement, pinned=False))
    has_more = len(entries) > len(puzzle.entries)
    return replace(puzzle, entries=tuple(entries)) if has_more else puzzle


def _is_worse(before: Puzzle, after: Puzzle) -> bool:
    """A trial cannot see everything: filler from a few letters may have no clean way round the new
    words, and they may change the list's language, and with it the blocked words."""
    old, new = (Counter(finding.flaw for finding in proofread(p)) for p in (before, after))
    return bool(new - old) or (before.message_reads and not after.message_reads)


def _batches(entries: Sequence[Entry]) -> Iterator[Sequence[Entry]]:
    return (entries[start : start + _BATCH] for start in range(0, len(entries), _BATCH))
