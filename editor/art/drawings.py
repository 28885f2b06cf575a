"""The built-in drawings that hold a grid, and which of them suit a list of words."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from editor.art.drawing_outlines import flattened, placing
from editor.art.drawing_parts import DrawingPart, colour_named, data_file, read_parts
from editor.art.figures import BLACK, WHITE, Art, Figure
from editor.model.errors import UserError
from editor.model.phrases import either, quoted
from editor.model.translation import tr, tr_in

_LEAST_SHARE = 0.34  # of a list's words, for the list to be about a topic
_TITLE_WORTH = 0.5  # a title that names a topic counts as this share of the words
_NEXT_CHOICE = 0.9  # each of a topic's drawings suits it this much less than the one before
_ROUGHLY, _MARGIN = 8.0, 0.3  # a curve measured in chords this long strays less than this


class Drawing(NamedTuple):
    """An entry in the catalogue. `drawing_art` gives its picture."""

    name: str  # saved in puzzles, so it never changes
    title: str
    category: str
    keywords: tuple[str, ...]  # its other names
    colour: str  # a strong colour that suits it, for a title or a border
    source: str  # its parts, as written


class _DrawingTopic(NamedTuple):
    """The words and titles that point to some drawings."""

    titles: frozenset[str]
    words: frozenset[str]
    drawings: tuple[str, ...]  # the most fitting first


@cache
def drawings() -> tuple[Drawing, ...]:
    return tuple(
        Drawing(
            name,
            fields.get("title", name.replace("-", " ").capitalize()),
            category,
            tuple(fields["keywords"].split()),
            colour_named(fields["colour"]),
            fields["parts"],
        )
        for file, category in data_file("house-style")["categories"].items()
        for name, fields in data_file(file).items()
    )


def drawing_named(name: str) -> Drawing:
    """By its name or title, in any case, with spaces or hyphens."""
    wanted, known = "".join(_words(name)), _by_name()
    if wanted in known:
        return known[wanted]
    from difflib import get_close_matches

    near = [known[key] for key in get_close_matches(wanted, known, cutoff=0.7)]
    related = search(name)[:2] if wanted else []
    if names := [quoted(each.name) for each in dict.fromkeys(near + related)]:
        raise UserError(
            tr(
                "There is no drawing called {name}. Did you mean {names}?",
                name=quoted(name),
                names=either(names),
            )
        )
    raise UserError(
        tr(
            "There is no drawing called {name}. Choose from the list of drawings.",
            name=quoted(name),
        )
    )


def search(text: str) -> list[Drawing]:
    """The drawings that have a word beginning with each word of the text; names first."""
    wanted = _words(text)

    def matches(*texts: str) -> bool:
        words = _words(" ".join(texts))
        return all(
            any(word.startswith(start) or word in _forms(start) for word in words)
            for start in wanted
        )

    def topic_titles(drawing: Drawing) -> list[str]:
        return [word for t in _topics() if drawing.name in t.drawings for word in t.titles]

    def titles(drawing: Drawing) -> tuple[str, str]:
        return drawing.title, tr_in("shape", drawing.title)

    found = [
        each
        for each in drawings()
        if matches(
            *titles(each), each.category, tr(each.category), *each.keywords, *topic_titles(each)
        )
    ]
    return sorted(
        found,
        key=lambda each: (
            wanted not in map(_words, titles(each)),
            not matches(*titles(each)),
            not matches(*titles(each), *each.keywords),
        ),
    )


def suited_drawings(texts: Iterable[str], title: str = "") -> list[Drawing]:
    """The drawings for a list's topic, best first; none for a list that has no topic."""
    entries = [forms for text in texts if (forms := _all_forms(text))]
    in_title, in_list = _all_forms(title), set[str]().union(*entries)
    scores: dict[str, float] = {}
    for topic in _topics():
        hits = sum(not topic.words.isdisjoint(forms) for forms in entries)
        score = hits / len(entries) if hits > 1 else 0
        if topic.titles & in_title:
            score += _TITLE_WORTH
        if score >= _LEAST_SHARE:
            for place, name in enumerate(topic.drawings):
                scores[name] = max(scores.get(name, 0), score * _NEXT_CHOICE**place)
    for drawing in drawings():
        own_name = "".join(_words(drawing.title))
        names = {own_name, *drawing.keywords}
        # Another name needs the topic's support: a sheet on Van Gogh is not about lorries.
        if own_name in in_title or (names & in_title and drawing.name in scores):
            scores[drawing.name] = scores.get(drawing.name, 0) + 2 * _TITLE_WORTH
        elif names & in_list and drawing.name in scores:
            scores[drawing.name] /= _NEXT_CHOICE**1.5  # it overtakes one that the list leaves out
    return [drawing_named(name) for name in sorted(scores, key=lambda name: -scores[name])]


def drawing_art(name: str, colour: bool = True) -> Art:
    """Without colour it is line art. Its fills stay, in white, to hide the lines behind them."""
    return _art(drawing_named(name), colour)


@cache
def laid_out(drawing: Drawing) -> tuple[float, float, tuple[DrawingPart, ...]]:
    """The width and height of the box that just holds a drawing, and its parts in that box."""
    parts = read_parts(drawing.source)
    xs, ys = list[float](), list[float]()
    for figure in (part.figure for part in parts if part.is_visible):
        reach = figure.line / 2 + _MARGIN
        points = (point for contour in figure.contours for point in flattened(contour, _ROUGHLY))
        across, down = zip(*points, strict=True)
        xs += min(across) - reach, max(across) + reach
        ys += min(down) - reach, max(down) + reach
    to_corner = placing(-min(xs), -min(ys))
    return max(xs) - min(xs), max(ys) - min(ys), tuple(part.moved(to_corner) for part in parts)


@cache
def _art(drawing: Drawing, colour: bool) -> Art:
    width, height, parts = laid_out(drawing)
    seen = [part for part in parts if part.is_visible]
    if colour:
        return Art(width, height, tuple(part.figure for part in seen))
    return Art(width, height, tuple(_uncoloured(p.figure) for p in seen if not p.is_shading))


def _uncoloured(figure: Figure) -> Figure:
    return figure._replace(
        colour=BLACK if figure.colour == BLACK else WHITE,
        fill=figure.fill if figure.fill in (None, BLACK) else WHITE,
    )


@cache
def _by_name() -> dict[str, Drawing]:
    return {"".join(_words(text)): each for each in drawings() for text in (each.title, each.name)}


@cache
def _topics() -> tuple[_DrawingTopic, ...]:
    def joined(text: str) -> frozenset[str]:
        return frozenset(_plain(text).replace("-", "").split())

    return tuple(
        _DrawingTopic(
            joined(topic["titles"]), joined(topic["words"]), tuple(topic["drawings"].split())
        )
        for topic in data_file("topics").values()
    )


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", _plain(text))


def _forms(word: str) -> set[str]:
    """A word, and what it might be the plural of."""
    return {word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)}


def _all_forms(text: str) -> set[str]:
    """Each word, and each two neighbours as one, so that "polar bears" gives "polarbear"."""
    words = _words(text)
    pairs = map("".join, pairwise(words))
    return {form for word in (*words, *pairs) for form in _forms(word)}
