"""Which capitals a lower-case list keeps: a name's, but not those typed from habit."""

from functools import cache, lru_cache

from editor.model.letters import lower_case
from editor.model.patterns import pattern
from editor.model.resources import RESOURCES

_WORD = pattern(r"[\p{L}\p{M}]+")


def lowered(text: str, among: tuple[str, ...], language: str) -> str:
    """`among` is the whole list. In “cat, Paris” the capital is meant; in “Cat, Dog” it is not."""
    names = _names(among, language)
    return _WORD.sub(lambda m: m[0] if m[0] in names else lower_case(m[0], language), text)


@lru_cache(maxsize=8)
def _names(texts: tuple[str, ...], language: str) -> frozenset[str]:
    words = {word for text in texts for word in _WORD.findall(text)}
    capitalised = {word for word in words if word[0].isupper() and not word.isupper()}
    if any(text[:1].islower() for text in texts):
        return frozenset(capitalised | {"I"})
    if not capitalised:
        return frozenset()
    ordinary, proper = _spellings()
    common = {word for word in capitalised if lower_case(word, language) in ordinary}
    is_habit = 2 * len(common) > len(capitalised)
    return frozenset((capitalised - common) & proper if is_habit else capitalised)


@cache
def _spellings() -> tuple[frozenset[str], frozenset[str]]:
    """The words that the themes and their clues write in small letters, and all the others."""
    themes = (each for each in (RESOURCES / "themes").iterdir() if each.is_file())
    lines = (line for theme in themes for line in theme.read_text(encoding="utf-8").splitlines())
    words = {word for line in lines if line[:1] != "#" for word in _WORD.findall(line)}
    small = frozenset(filter(str.islower, words))
    return small, frozenset(words - small)
