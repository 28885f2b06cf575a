"""Worksheet options that seem not to suit the words."""

from dataclasses import replace

from editor.edits.outcome import Remedy, Report
from editor.model import listing
from editor.model.language import Language, languages, script_of
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_count


def worded_in(puzzle: Puzzle, language: Language | None) -> Puzzle:
    """With that language's standard labels, and its title if the author has not given one."""
    standard_titles = {each.title for each in languages().values()}
    title = "" if puzzle.title in standard_titles else puzzle.title
    return replace(puzzle, title=title, sheet=puzzle.sheet.worded_in(language))


def foreign_wording(puzzle: Puzzle) -> Report | None:
    """Labels in another script than the words, or a list too short for its language to be sure."""
    language = puzzle.language
    if not (_in_other_script(puzzle) or _awaits_wording(puzzle)):
        return None
    name = tr(language.name)
    wanted = language if language.code != "en" else None
    remedy = Remedy(tr("Use {language} wording", language=name), lambda p, _: worded_in(p, wanted))
    text = tr("The words are {language}, but the sheet’s labels are not.", language=name)
    return Report(text, False, (remedy,))


def _in_other_script(puzzle: Puzzle) -> bool:
    shown = (listing.label(puzzle, field) for field in ("name_label", "date_label"))
    labels = puzzle.spell(" ".join([*shown, puzzle.sheet.instruction or ""]))
    words = {script_of(letter) for word in puzzle.words for letter in word if letter.isalpha()}
    has_wording = not words.isdisjoint(puzzle.language.scripts)
    return bool(labels) and has_wording and words.isdisjoint(map(script_of, labels))


def _awaits_wording(puzzle: Puzzle) -> bool:
    is_open = puzzle.guess.is_sure and not listing.chosen_wording(puzzle.sheet)
    return (
        is_open and bool(puzzle.entries) and listing.wording_language(puzzle) is not puzzle.language
    )


def missing_words(puzzle: Puzzle) -> Report | None:
    if not puzzle.entries:
        return Report(tr("There are no words yet. Add some in the Words tab."), True)
    if puzzle.waiting:
        return Report(tr("Words that are not placed are left off the sheet."), True)
    return None


def unused_clues(puzzle: Puzzle) -> Report | None:
    clues = sum(bool(entry.clue) for entry in puzzle.entries)
    if not clues or puzzle.sheet.list_mode != "words":
        return None
    remedy = Remedy(
        tr("Use the clues"), lambda p, _: replace(p, sheet=replace(p.sheet, list_mode="clues"))
    )
    text = tr_count(
        "The sheet lists the words, not your {count} clue.",
        "The sheet lists the words, not your {count} clues.",
        clues,
    )
    return Report(text, False, (remedy,))
