"""Figures and pictures as SVG elements, for the web page and the SVG file.

They use attributes and never `style`, which the web page's security policy forbids.
"""

from collections.abc import Iterable
from html import escape

from editor.art.figures import Art, Figure, Placed
from editor.art.paths import Contour

_COMMANDS = {1: "L", 3: "C"}  # by the number of points in a step


def number(value: float, places: int = 2) -> str:
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


def path_data(contours: Iterable[Contour], places: int = 2) -> str:
    words = []
    for contour in contours:
        for position, step in enumerate(contour):
            words.append(_COMMANDS[len(step)] if position else "M")
            words.append(" ".join(number(part, places) for point in step for part in point))
        if contour[0][0] == contour[-1][-1]:
            words.append("Z")  # a cutting machine takes only a closed path for a shape
    return "".join(words)


def figure_element(figure: Figure, places: int = 2) -> str:
    attributes = {"d": path_data(figure.contours, places), "fill": figure.fill or "none"}
    if figure.even_odd:
        attributes["fill-rule"] = "evenodd"
    if figure.line:
        attributes |= {
            "stroke": figure.colour,
            "stroke-width": number(figure.line, places + 1),
            "stroke-linecap": "round",
            "stroke-linejoin": "round",
        }
    if figure.line and figure.dash:
        attributes["stroke-dasharray"] = number(figure.dash, places + 1)
    return "<path " + " ".join(f'{key}="{escape(text)}"' for key, text in attributes.items()) + "/>"


def art_elements(art: Art) -> str:
    """In the picture's own units."""
    size = f'width="{number(art.width)}" height="{number(art.height)}"'
    # Plain `href` came with SVG 2, which many programs that import pictures do not read.
    bitmap = f'<image {size} xlink:href="{escape(art.bitmap.data_uri)}"/>' if art.bitmap else ""
    return bitmap + "".join(map(figure_element, art.figures))


def placed_element(placed: Placed, content: str | None = None) -> str:
    """`content` stands for the picture, such as a <use> of one that is stored once."""
    move = f"translate({number(placed.x, 3)} {number(placed.y, 3)}) scale({placed.scale:.6g})"
    faint = f' opacity="{number(placed.opacity)}"' if placed.opacity < 1 else ""
    return f'<g transform="{move}"{faint}>{content or art_elements(placed.art)}</g>'
