"""Changes to the rules and the hidden message."""

import random
from dataclasses import replace

from editor.edits import reasons
from editor.edits.outcome import Outcome, Refusal
from editor.edits.refill import refilled, tidy
from editor.edits.respelling import respelt
from editor.model.letters import tidy_text
from editor.model.limits import MAX_MESSAGE_CHARACTERS
from editor.model.puzzle import Puzzle
from editor.model.rules import Rules


def set_rules(puzzle: Puzzle, rules: Rules, rng: random.Random) -> Outcome:
    """No word moves. A respelt word that no longer fits goes back to waiting."""
    if rules.blocks_too_much:
        return Refusal(reasons.too_many_blocked())
    draft = respelt(puzzle, rules)
    if isinstance(draft, Refusal):
        return draft
    old, new = puzzle.rules, draft.rules
    if (old.filler, old.tiles, old.alphabet) != (new.filler, new.tiles, new.alphabet):
        return refilled(draft, rng)
    return tidy(puzzle, draft, rng)


def set_message(puzzle: Puzzle, message: str, rng: random.Random) -> Puzzle:
    """A message is cut at its limit. No grid holds that much, so the checks still report it."""
    return tidy(puzzle, replace(puzzle, message=tidy_text(message)[:MAX_MESSAGE_CHARACTERS]), rng)
