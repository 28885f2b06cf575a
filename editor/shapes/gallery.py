"""The ready-made shapes, as described in resources/shapes.toml."""

import difflib
import re
import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache

from editor.model.errors import UserError
from editor.model.mask import Stencil
from editor.model.phrases import quoted
from editor.model.resources import resource_text
from editor.model.translation import tr, tr_in

_SPECK = 0.012  # of the largest part: about one cell in a grid of 15


@dataclass(frozen=True)
class Shape:
    """A silhouette in the catalogue, whose opening comment explains the fields."""

    name: str
    category: str
    keywords: tuple[str, ...]
    min_size: int
    glyph: str = ""
    outline: str = ""
    cut: str = ""
    lines: str = ""
    mirror: bool = False
    join: int = 0
    fill: bool = False

    @property
    def title(self) -> str:
        return self.name.capitalize()


@cache
def catalogue() -> tuple[Shape, ...]:
    text = resource_text("shapes.toml")
    return tuple(
        Shape(name, category, tuple(fields.pop("keywords").split()), **fields)
        for category, shapes in tomllib.loads(text).items()
        for name, fields in shapes.items()
    )


def search(query: str) -> list[Shape]:
    """The shapes that have a word beginning with each word of the query; names first."""
    wanted = _words(query)

    def matches(*texts: str) -> bool:
        words = _words(" ".join(texts))
        # With an "s" added, "cats" finds the cat.
        return all(any(f"{word}s".startswith(start) for word in words) for start in wanted)

    def names(shape: Shape) -> tuple[str, str]:
        return shape.name, tr_in("shape", shape.title)

    found = [
        shape
        for shape in catalogue()
        if matches(*names(shape), shape.category, tr(shape.category.capitalize()), *shape.keywords)
    ]
    return sorted(
        found, key=lambda s: (wanted not in map(_words, names(s)), not matches(*names(s)))
    )


def shape_named(name: str) -> Shape:
    """In any case, with spaces or hyphens."""
    shapes = {"".join(_words(shape.name)): shape for shape in catalogue()}
    wanted = "".join(_words(name))
    if wanted in shapes:
        return shapes[wanted]
    near = [shapes[key] for key in difflib.get_close_matches(wanted, shapes, cutoff=0.7)]
    related = search(name) if wanted else []
    names = [quoted(shape.name) for shape in dict.fromkeys(related[:2] + near)]
    advice = f"Did you mean {' or '.join(names)}?" if names else "Choose from the list of shapes."
    raise UserError(f"There is no shape called {quoted(name)}. {advice}")


@cache
def stencil(shape: Shape) -> Stencil:
    from editor.shapes.silhouettes import glyph_ink, outline_ink  # listing names needs no Qt

    if shape.glyph:
        ink = glyph_ink(shape.glyph).without_specks(_SPECK)
    else:
        ink = outline_ink(shape.outline, shape.cut, shape.lines, shape.mirror)
    if shape.fill:
        ink = ink.filled(shape.join)
    elif shape.join:
        ink = ink.joined(shape.join)
    return ink.stencil(shape.name, shape.min_size)


def _words(text: str) -> list[str]:
    """Without case or accents."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
