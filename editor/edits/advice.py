"""Worksheet options that seem not to suit the words."""

from dataclasses import replace

from editor.edits.outcome import Remedy, Report
from editor.model.language import Language, languages, script_of
from editor.model.phrases import counted
from editor.model.puzzle import Puzzle


def worded_in(puzzle: Puzzle, language: Language) -> Puzzle:
    """With that language's standard labels, and its title if the author has not given one."""
    standard_titles = {each.title for each in languages().values()}
    title = puzzle.title
    if not title or title in standard_titles:
        title = "" if language.code == "en" else language.title
    return replace(puzzle, title=title, sheet=puzzle.sheet.worded_in(language))


def foreign_wording(puzzle: Puzzle) -> Report | None:
    """Labels in another script than the words: the defaults, or left from the last puzzle."""
    sheet, language = puzzle.sheet, puzzle.language
    labels = puzzle.spell(f"{sheet.name_label} {sheet.date_label} {sheet.instruction or ''}")
    words = {script_of(letter) for word in puzzle.words for letter in word if letter.isalpha()}
    if not (labels and words) or words & set(map(script_of, labels)):
        return None
    if not words & language.scripts:
        return None  # no standard wording is in their script
    remedy = Remedy(f"Use {language.name} wording", lambda p, _: worded_in(p, language))
    return Report(
        f"The words are {language.name}, but the sheet’s labels are not.", False, (remedy,)
    )


def missing_words(puzzle: Puzzle) -> Report | None:
    if not puzzle.entries:
        return Report("There are no words yet. Add some in the Words tab.", True)
    if puzzle.waiting:
        return Report("Words that are not placed are left off the sheet.", True)
    return None


def unused_clues(puzzle: Puzzle) -> Report | None:
    clues = sum(bool(entry.clue) for entry in puzzle.entries)
    if not clues or puzzle.sheet.list_mode != "words":
        return None
    remedy = Remedy(
        "Use the clues", lambda p, _: replace(p, sheet=replace(p.sheet, list_mode="clues"))
    )
    return Report(
        f"The sheet lists the words, not your {counted(clues, 'clue')}.", False, (remedy,)
    )
