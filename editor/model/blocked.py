"""The words that must not appear by chance, from resources/blocked/ and the author's own."""

from functools import cache, lru_cache
from importlib.resources import files

from editor.model.letters import Letters, grid_letters, plain
from editor.model.puzzle import Puzzle


def blocked_words(puzzle: Puzzle) -> frozenset[Letters]:
    """Without accents, because a rude word is just as readable with a stray one."""
    if not puzzle.rules.block_words:
        return frozenset()
    return _joined(puzzle.language.code, puzzle.rules.own_blocked)


def spells_blocked(puzzle: Puzzle, letters: Letters) -> bool:
    blocked, bare = blocked_words(puzzle), unaccented(letters)
    return any(bare[start:end] in blocked for end in range(len(bare) + 1) for start in range(end))


def unaccented(letters: Letters) -> Letters:
    return tuple(map(plain, letters))


@lru_cache(maxsize=8)
def _joined(language: str, own: tuple[str, ...]) -> frozenset[Letters]:
    typed = {unaccented(grid_letters(text, language)) for text in own}
    return _built_in("en") | _built_in(language) | {word for word in typed if len(word) > 1}


@cache
def _built_in(language: str) -> frozenset[Letters]:
    path = files("editor.resources") / "blocked" / f"{language}.txt"
    if not path.is_file():
        return frozenset()
    lines = path.read_text(encoding="utf-8").splitlines()
    return frozenset(unaccented(tuple(line)) for line in lines if line and line[0] != "#")
