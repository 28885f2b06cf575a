"""Paragraphs of a known height. Their lines have a fixed spacing, so that a sheet stays on its
page whichever font Word ends up using."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import regex

from editor.art.fonts import Typeface
from editor.writers.page.text_runs import as_embedded, font_for, reads_leftwards
from editor.writers.page.typesetting import Style, line, wrapped
from editor.writers.word_file.markup import Inline, Piece, Span, runs, twips
from editor.writers.word_file.package import TICK_BOXES, ParagraphStyle, WordPackage

LEADING = 1.3  # ems
# Room for a font that Word substitutes: for any text, for bold, and for a script that ours lack.
_WIDER, _BOLDER, _OTHER_SCRIPT = 1.06, 1.14, 1.15
# In ems. Beside a picture the font sets the spacing, and other scripts need more of it.
_LOOSE_LEADING, _TALL_LEADING, _UNDER_PICTURE = 1.4, 1.9, 0.35
_BOX_PADDING = 5
_BLANK, _JOINING = regex.compile(r"(_{2,})"), 0.16  # ems
_KEPT_SPACE = regex.compile(r"\xa0| (?= )")  # the typesetting drops it, so a "t" stands in


@dataclass(frozen=True)
class Setting:
    """How paragraphs of one kind are set. Lengths are in points."""

    package: WordPackage
    font: Typeface
    language: str
    size: float
    width: float
    role: str = "Body Text"  # the name of its style
    align: Literal["", "center"] = ""
    leading: float = LEADING
    margins: tuple[float, float] = (0, 0)  # at the start and the end of every line
    hanging: float = 0  # the first line starts this much sooner, for a marker and a tab
    tabs: tuple[tuple[float, str, str], ...] = ()  # each one's place, alignment and leader
    after: float = 0
    ticked: bool = False
    boxed: bool = False
    leftwards: bool | None = None  # None: as its first letter reads

    def measure(self, text: str, bold: bool = False) -> float:
        """The most that the text may take on one line."""
        style = Style(self.font, _slack(text, bold) * self.size)
        return line(_KEPT_SPACE.sub("t", text), style).width

    def lines(self, text: str, bold: bool = False) -> int:
        style = Style(self.font, _slack(text, bold) * self.size)
        room = self.width - sum(self.margins)
        return max(len(wrapped(_KEPT_SPACE.sub("t", text), style, room)), 1)

    def style(self, text: str) -> str:
        font = font_for(text, self.font)
        return self.package.style_id(ParagraphStyle(self.role, font, self.size, self.language))

    def text(self, text: str, bold: bool = False) -> Piece:
        """Nothing, if the text is empty."""
        return self.paragraph([Span(text, bold)]) if text else Piece()

    def paragraph(
        self, parts: Sequence[Span | Inline], marker: Sequence[Span | Inline] = ()
    ) -> Piece:
        """The marker lies in the hanging indent, and so takes no room from the text."""
        text = "".join(part.text for part in parts if isinstance(part, Span))
        leftwards = reads_leftwards(text) if self.leftwards is None else self.leftwards
        is_bold = self.role == "Title" or all(isinstance(p, Span) and p.bold for p in parts)
        lines, spacing = self.lines(text, is_bold), self.leading * self.size
        parts = [*marker, *parts]
        picture = max((part.height for part in parts if isinstance(part, Inline)), default=0)
        height = lines * spacing
        if picture:
            loose = (_LOOSE_LEADING if _in_our_fonts(text) else _TALL_LEADING) * self.size
            height = max(picture + _UNDER_PICTURE * self.size, loose) + (lines - 1) * loose
        if self.boxed:
            height += 2 * (_BOX_PADDING + 1)
        look = self._look(self.style(text), leftwards, bool(picture))
        content = (p.xml if isinstance(p, Inline) else self._runs(p, leftwards) for p in parts)
        return Piece(f"<w:p><w:pPr>{look}</w:pPr>{''.join(content)}</w:p>", height + self.after)

    def picture(self, picture: Inline) -> Piece:
        """On a line of its own."""
        alone = replace(self, role="Picture", size=1, ticked=False)
        return alone.paragraph([picture])

    def _runs(self, span: Span, leftwards: bool) -> str:
        """Underscores are joined up, or pupils would count them as letters."""
        return "".join(
            runs(span._replace(text=text, closer=place % 2 * _JOINING * self.size), leftwards)
            for place, text in enumerate(_BLANK.split(span.text))
        )

    def _look(self, style: str, leftwards: bool, has_picture: bool) -> str:
        edge = f'w:val="single" w:sz="6" w:space="{_BOX_PADDING}" w:color="000000"'
        box = "".join(f"<w:{side} {edge}/>" for side in ("top", "left", "bottom", "right"))
        tabs = "".join(
            f'<w:tab w:val="{align}" w:leader="{leader}" w:pos="{twips(place)}"/>'
            for place, align, leader in self.tabs
        )
        start, end = map(twips, self.margins)
        spacing = (
            f'<w:spacing w:after="{twips(self.after)}" w:line="{twips(self.leading * self.size)}" '
            f'w:lineRule="{"atLeast" if has_picture else "exact"}"/>'
            f'<w:ind w:left="{start}" w:right="{end}" w:hanging="{twips(self.hanging)}"/>'
        )
        looks = (
            (True, f'<w:pStyle w:val="{style}"/>'),
            (self.ticked, f'<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{TICK_BOXES}"/></w:numPr>'),
            (self.boxed, f"<w:pBdr>{box}</w:pBdr>"),
            (tabs, f"<w:tabs>{tabs}</w:tabs>"),
            (leftwards, "<w:bidi/>"),
            (True, spacing),
            (self.align, f'<w:jc w:val="{self.align}"/>'),
            (has_picture, '<w:textAlignment w:val="center"/>'),
        )
        return "".join(xml for wanted, xml in looks if wanted)


def _slack(text: str, bold: bool = False) -> float:
    return _WIDER * (_BOLDER if bold else 1) * (1 if _in_our_fonts(text) else _OTHER_SCRIPT)


def _in_our_fonts(text: str) -> bool:
    return as_embedded("".join(filter(str.isalpha, text))) is not None
