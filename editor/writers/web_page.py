"""One .html file that plays a puzzle or a pack offline, joined from the parts in resources/web/."""

import base64
import hashlib
import html
import json
import re
import tomllib
from functools import cache
from string import Template

from rcssmin import cssmin
from rjsmin import jsmin

from editor.model.job import Job, Progress
from editor.model.pupil_words import pupil_words
from editor.model.resources import resource_text
from editor.writers.content import Batch
from editor.writers.web.fonts import Fonts
from editor.writers.web.game_data import game_data
from editor.writers.web.menu import menu, menu_style
from editor.writers.web.paper import language_attributes, paper, paper_style
from editor.writers.web.pictures import Pictures

_STYLES = ("theme", "sheet", "paper", "menu", "layout", "cards", "board", "words", "ending")
_RULES = ("terms", "selection", "clock", "judge", "teams", "game")
_SCREEN = ("board", "marks", "input", "words", "scoreboard", "chooser", "screen")
_SCRIPTS = (*_RULES, "dom", "puzzle", "storage", "speech", *_SCREEN, "session", "main")


def write(batch: Batch) -> Job[list[bytes]]:
    fonts, pictures = Fonts(), Pictures()
    styles, markup, puzzles = [_style()], [], []
    if len(batch.sheets) > 1:
        styles.append(menu_style(batch, fonts))
        markup.append(menu(batch, pictures))
    for place, sheet in enumerate(batch.sheets, 1):
        yield Progress(place - 1, len(batch.sheets))
        styles.append(paper_style(sheet, place, fonts))
        markup.append(paper(sheet, place, pictures))
        puzzles.append(game_data(sheet))
    first = batch.sheets[0]
    data = {
        "puzzles": puzzles,
        "terms": tomllib.loads(resource_text("play.toml")),
        "words": {each.wording.code: pupil_words(each.wording).texts for each in batch.sheets},
    }
    style = "\n".join([*styles, fonts.css()])
    page = _template().substitute(
        language=language_attributes(first.wording),
        title=html.escape(batch.title if len(batch.sheets) > 1 else first.title),
        no_script=html.escape(pupil_words(first.wording).say("no_script")),
        papers="\n".join(markup),
        pictures=pictures.definitions(),
        style=style,
        style_digest=_digest(style),
        script=_script(),
        script_digest=_digest(_script()),
        # With no "<" left in it, nothing that the author typed can end the element early.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c"),
    )
    return [page.encode()]


@cache
def _template() -> Template:
    """Like the styles and the script, without its comments and indentation."""
    return Template(re.sub(r"(?m)^ +|<!--.*-->\n", "", resource_text("web/page.html")))


@cache
def _style() -> str:
    style: str = cssmin("\n".join(resource_text(f"web/{name}.css") for name in _STYLES))
    return style


@cache
def _script() -> str:
    parts = (resource_text(f"web/{name}.js") for name in _SCRIPTS)
    script: str = jsmin("\n".join(['"use strict";', *parts]))
    return script


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
