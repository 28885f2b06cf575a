"""Changes to the rules and the hidden message."""

import random
from dataclasses import replace

from editor.edits import reasons
from editor.edits.outcome import Outcome, Refusal
from editor.edits.refill import refilled, tidy
from editor.model.letters import tidy_text
from editor.model.limits import MAX_MESSAGE_CHARACTERS
from editor.model.puzzle import Puzzle
from editor.model.rules import Rules


def set_rules(puzzle: Puzzle, rules: Rules, rng: random.Random) -> Outcome:
    """No word moves. One that breaks a new rule stays, for the checks to point out."""
    if rules.blocks_too_much:
        return Refusal(reasons.TOO_MANY_BLOCKED)
    draft = replace(puzzle, rules=rules)
    first: dict[tuple[str, ...], int] = {}
    for index, word in enumerate(draft.words):
        other = first.setdefault(word, index)
        if other != index and puzzle.words[other] != puzzle.words[index]:
            return Refusal(
                reasons.would_match(draft.entries[other].text, draft.entries[index].text)
            )
    if rules.filler != puzzle.rules.filler:
        return refilled(draft, rng)
    return tidy(puzzle, draft, rng)


def set_message(puzzle: Puzzle, message: str, rng: random.Random) -> Puzzle:
    """The limit is far past what any grid holds, so the checks still call a cut one too long."""
    return tidy(puzzle, replace(puzzle, message=tidy_text(message)[:MAX_MESSAGE_CHARACTERS]), rng)
