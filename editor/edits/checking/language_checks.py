"""The checks that depend on a list's language: how far its rude words are known, and spelling."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from editor.edits.checking.findings import Check
from editor.edits.entries import accept_spelling, rename
from editor.edits.outcome import Remedy
from editor.edits.settings import set_rules
from editor.model.blocked import blocked_languages, words_without_list
from editor.model.hidden_part import hidden_span
from editor.model.job import Job
from editor.model.language import Language
from editor.model.phrases import either, named, quoted
from editor.model.puzzle import Entry, Puzzle
from editor.model.translation import tr

_ENOUGH_TO_ASK = 5  # the author is probably still typing a shorter list
_MOST_OFFERED = 3


def language_notes(puzzle: Puzzle) -> Iterator[Check]:
    if not puzzle.rules.block_words:
        return
    if unlisted := words_without_list(puzzle):
        words = named([puzzle.entries[index].text for index in unlisted], 2)
        yield Check(
            False,
            tr(
                "There is no list of blocked words for the script of {words}. Read the grid "
                "yourself, or add blocked words of your own.",
                words=words,
            ),
        )
    guess = puzzle.guess
    if guess.is_sure or len(puzzle.entries) < _ENOUGH_TO_ASK:
        return
    if guess.is_recognised:
        offered = [guess.language, *guess.also_likely][:_MOST_OFFERED]
        names = _one_of(offered)
        text = tr(
            "The words may be {languages}. Choose one, so that the right words are blocked.",
            languages=names,
        )
    else:
        offered = [guess.language]
        text = tr(
            "The words’ language is not clear. Choose it if it is on offer; if not, no list "
            "of blocked words covers it, so read the grid yourself."
        )
    yield Check(False, text, fixes=tuple(map(_choose, offered)))


def _one_of(languages: Iterable[Language]) -> str:
    names = (tr(language.name) for language in languages)
    return either(names)


def _choose(language: Language) -> Remedy:
    return Remedy(
        tr("It is {language}", language=tr(language.name)),
        lambda puzzle, rng: set_rules(puzzle, replace(puzzle.rules, language=language.code), rng),
    )


def all_clear(puzzle: Puzzle) -> str:
    """For a puzzle with no error and no note. It claims no more than was checked."""
    if not puzzle.rules.block_words or words_without_list(puzzle):
        return tr("Ready to print: every word is there once.")
    names = _one_of(blocked_languages(puzzle))
    return tr(
        "Ready to print: every word is there once, and no blocked {languages} word can be read.",
        languages=names,
    )


def spelling_notes(puzzle: Puzzle) -> Job[list[Check]]:
    """Apart from the other checks, because the first call loads a dictionary."""
    from editor.edits.checking.spellcheck import misspellings

    parts = [_checked_part(entry) for entry in puzzle.entries]
    likely = yield from misspellings([part for _, part, _ in parts], puzzle.language.code)
    return [
        _spelling_note(puzzle, index, before + likely[part] + after)
        for index, (before, part, after) in enumerate(parts)
        if part in likely and not puzzle.entries[index].spelling_accepted
    ]


def _checked_part(entry: Entry) -> tuple[str, str, str]:
    """The hidden part, and the text on either side: grammar notes are in no dictionary."""
    start, end = hidden_span(entry.text, entry.hidden) or (0, len(entry.text))
    return entry.text[:start], entry.text[start:end], entry.text[end:]


def _spelling_note(puzzle: Puzzle, index: int, likely: str) -> Check:
    answer = puzzle.answer(index)
    fixes = (
        Remedy(tr("Correct it"), lambda p, rng: rename(p, index, likely, rng)),
        Remedy(tr("Keep my spelling"), lambda p, _: accept_spelling(p, index)),
    )
    text = tr(
        "{word}: did you mean {likely}?",
        word=quoted(puzzle.entries[index].text),
        likely=quoted(likely),
    )
    return Check(False, text, answer.cells if answer else (), index, fixes)
