"""What the support and challenge levels of a puzzle hold: their words, rules and worksheet.

A draft has no word placed yet. It involves no chance, so a level's own changes can be found by
comparing it with the draft that it came from.
"""

import math
from dataclasses import replace

from editor.edits.pictures import with_pictures
from editor.edits.refill import lifted
from editor.model.arithmetic import are_sums
from editor.model.direction import DIRECTIONS
from editor.model.listing import wording_language
from editor.model.puzzle import Answer, Puzzle
from editor.model.rules import Preset, Rules
from editor.model.sheet import Level, ListMode, Sheet

_SUPPORT_SHARE = 0.6
_FEWEST_WORDS, _MOST_WORDS = 3, 12
_LONGEST_FAIR_SCRAMBLE = 10  # in cells; a longer word needs its picture or a word bank


def draft_of(core: Puzzle, level: Level) -> Puzzle:
    # With fewer words a hidden message cannot fill the grid, nor leave room for false starts.
    bare = replace(core.without_levels, rules=replace(core.rules, exact_message=False))
    draft = _support(bare) if level == "support" else _challenge(bare)
    if draft.sheet.list_mode != core.sheet.list_mode:
        # The author's instruction was written for another task.
        draft = replace(draft, sheet=replace(draft.sheet, instruction=None))
    return draft


def _support(core: Puzzle) -> Puzzle:
    is_maths = are_sums(core.entries)
    if not is_maths:
        core = with_pictures(replace(core, sheet=replace(core.sheet, pictures=True)))
    listed = [answer for answer in core.answers if not answer.entry.bonus] or list(core.answers)
    count = min(max(math.ceil(len(listed) * _SUPPORT_SHARE), _FEWEST_WORDS), _MOST_WORDS)
    kept = sorted(sorted(listed, key=_difficulty)[:count], key=lambda answer: answer.index)
    entries = tuple(lifted(answer.entry) for answer in kept)
    mode = _support_list(core.sheet, is_maths, any(entry.clue for entry in entries))
    sheet = replace(
        core.sheet,
        list_mode=mode,
        word_bank=mode == "clues",
        pictures=not is_maths and any(entry.picture for entry in entries),
        mark_first_letters=True,
        # So few words might be taken for another language.
        wording_language=wording_language(core).code,
    )
    filler = "alphabet" if core.rules.filler == "decoys" else core.rules.filler
    rules = replace(core.rules, filler=filler)
    if not _keeps_to(core, "easy"):
        rules = replace(rules, directions="easy")
    draft = replace(core, entries=entries, rules=rules, sheet=sheet, fixed=frozenset())
    return _in_language_of(core, draft)


def _in_language_of(core: Puzzle, draft: Puzzle) -> Puzzle:
    """Fewer words may suggest another language, with other filler and blocked words."""
    if not core.guess.is_sure or (draft.guess.is_sure and draft.language == core.language):
        return draft
    told = replace(draft, rules=replace(draft.rules, language=core.language.code))
    return told if told.words == draft.words else draft  # a guess never respells a word


def _difficulty(answer: Answer) -> tuple[int, bool, str]:
    """Short words first, then those with a picture, or the smaller of two numbers."""
    digits = "".join(answer.letters) if "".join(answer.letters).isdigit() else ""
    return len(answer.letters), not answer.entry.picture, digits


def _support_list(sheet: Sheet, is_maths: bool, has_clues: bool) -> ListMode:
    """Clues and sums are the lesson, so they stay, with their answers in a word bank."""
    if sheet.list_mode == "clues" and has_clues and (is_maths or not sheet.word_bank):
        return "clues"
    return "words" if sheet.hides_words else sheet.list_mode


def _challenge(core: Puzzle) -> Puzzle:
    entries = tuple(lifted(answer.entry) for answer in core.answers)
    rules = replace(_harder_directions(core), filler="decoys")
    mode = _challenge_list(core)
    # A picture would answer a clue, but it is the only fair help with a word's letters.
    pictures = core.sheet.pictures and mode != "clues"
    needs_bank = mode == "scrambled" and any(
        len(answer.letters) > _LONGEST_FAIR_SCRAMBLE and not (pictures and answer.entry.picture)
        for answer in core.answers
    )
    if mode == core.sheet.list_mode:
        # Nothing but the bank says what a "count" or "initials" list is looking for.
        needs_bank = core.sheet.word_bank and (needs_bank or mode in ("count", "initials"))
    sheet = replace(
        core.sheet,
        list_mode=mode,
        pictures=pictures,
        word_bank=needs_bank,
        mark_first_letters=False,
    )
    return replace(core, entries=entries, rules=rules, sheet=sheet)


def _harder_directions(core: Puzzle) -> Rules:
    if len(core.directions) == 1:
        return core.rules
    # Backwards, 21 is another number, and a word confuses a child who is learning to read.
    if _has_numbers(core) or _is_for_early_readers(core):
        return replace(core.rules, directions="medium") if _keeps_to(core, "medium") else core.rules
    return core.rules if core.directions == DIRECTIONS else replace(core.rules, directions="all")


def _challenge_list(core: Puzzle) -> ListMode:
    sheet = core.sheet
    listed = [answer.entry for answer in core.answers if not answer.entry.bonus]
    if sheet.hides_words:
        return sheet.list_mode
    # A word with no clue is printed as itself, so most must have one.
    if 2 * sum(bool(entry.clue) for entry in listed) > len(listed):
        return "clues"
    if _has_numbers(core):
        return sheet.list_mode  # scrambled digits could be any number
    if _is_for_early_readers(core):
        return "initials" if sheet.pictures and all(e.picture for e in listed) else sheet.list_mode
    return "scrambled"


def _has_numbers(core: Puzzle) -> bool:
    return any(not any(map(str.isalpha, "".join(answer.letters))) for answer in core.answers)


def _is_for_early_readers(core: Puzzle) -> bool:
    sheet = core.sheet
    is_infant = sheet.shows_pictures or sheet.case == "lower" or sheet.list_mode == "trace"
    return is_infant and _keeps_to(core, "easy")


def _keeps_to(core: Puzzle, preset: Preset) -> bool:
    return set(core.directions) <= set(Rules(preset).allowed(core.language.right_to_left))
