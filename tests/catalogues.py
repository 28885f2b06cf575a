"""`python -m tests.catalogues` brings the window's .po files into line with the source and the
data, and compiles them. docs/languages.md says when."""

import ast
import re
from collections import Counter
from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from editor.art.drawings import drawings
from editor.model.language import languages
from editor.model.theme import themes
from editor.model.translation import DOMAIN, WINDOW_LANGUAGES
from editor.shapes import gallery
from editor.ui.commands.help import PAGE_MESSAGE, examples

ROOT = Path(__file__).parent.parent
CODES = [code for code in WINDOW_LANGUAGES if code != "en"]
# How many of each function's first arguments are for the catalogue.
MARKERS = {"tr": 1, "tr_later": 1, "tr_count": 2, "tr_in": 2}
MNEMONIC = re.compile(r"&&|&\w+;|&(\w)")
_HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")
_CREDIT = "# Word Search Studio's window. Model-translated, and unchecked by native speakers."
_ALIKE = {
    "{fields}": lambda text: set(re.findall(r"\{[^{}]*\}|[{}]", text)),
    "number of & mnemonics": lambda text: len(list(filter(None, MNEMONIC.findall(text)))),
    "final …": lambda text: text.endswith("…"),
    "<tags>": lambda text: sorted(re.findall(r"</?\w+>", text)),
}


class _Catalog(Catalog):
    """An update that changes no message changes no byte."""

    num_plurals = 2  # Babel would add a form for millions, which nothing here counts

    @property
    def plural_expr(self):
        return "(n > 1)" if self.locale_identifier == "fr" else "(n != 1)"

    @property
    def mime_headers(self):
        return [(name, value) for name, value in super().mime_headers if name in _HEADERS]


@cache
def sources():
    """Each module's path, and its syntax tree. The command line's are never translated."""
    paths = (path.relative_to(ROOT) for path in (ROOT / "editor").rglob("*.py"))
    names = sorted(path.as_posix() for path in paths if "cli" not in path.parts)
    return {name: ast.parse((ROOT / name).read_bytes()) for name in names}


def called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _calls_in(tree):
    found = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return sorted(found, key=lambda call: (call.lineno, call.col_offset))


@cache
def calls():
    return [(path, call) for path, tree in sources().items() for call in _calls_in(tree)]


def _marked():
    for path, call in calls():
        name = called(call)
        arguments = call.args[: MARKERS.get(name, 0)]
        if arguments and all(isinstance(each, ast.Constant) for each in arguments):
            texts = [each.value for each in arguments]
            context = texts.pop(0) if name == "tr_in" else None
            yield path, context, tuple(texts) if name == "tr_count" else texts[0]


def _named_in_data():
    for page in ("resources/quick-start.html", "resources/about.html"):
        for _, text, _ in PAGE_MESSAGE.findall((ROOT / page).read_text(encoding="utf-8")):
            yield page, None, text
    for title in examples():
        yield "examples", None, title
    for language in languages().values():
        yield "resources/languages.toml", None, language.name
    for theme in themes():
        yield "resources/themes", None, theme.title
    keywords = Counter(keyword for theme in themes() for keyword in theme.keywords)
    for subject in sorted(keyword for keyword, count in keywords.items() if count > 1):
        yield "resources/themes", "subject to search for", subject
    for path, shapes in (("drawings", drawings()), ("shapes.toml", gallery.catalogue())):
        for shape in shapes:
            yield f"resources/{path}", None, shape.category.capitalize()
            yield f"resources/{path}", "shape", shape.title


@cache
def messages():
    """Each as its file, its context or None, and its English: a pair if it has a plural."""
    found = [*_marked(), *_named_in_data()]
    # To gettext a text is the same message as the pair that it begins.
    pairs = {(context, text[0]): text for _, context, text in found if isinstance(text, tuple)}
    return [(path, context, pairs.get((context, text), text)) for path, context, text in found]


def po_path(code):
    return ROOT / "resources" / "locale" / code / "LC_MESSAGES" / f"{DOMAIN}.po"


def updated(code):
    """Today's messages, with such translations as the .po file has for them."""
    known = {}
    if po_path(code).exists():
        with po_path(code).open("rb") as file:
            known = {(m.context, m.id): m.string for m in read_po(file) if not m.fuzzy}
    catalog = _Catalog(code, header_comment=_CREDIT, fuzzy=False)
    for path, context, text in messages():
        catalog.add(text, known.get((context, text)), [(path, None)], context=context)
    return catalog


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def is_translated(message):
    return all(forms(message.string))


def faults(message):
    """What a translation has lost or gained. A singular may count as the plural does, since in
    French it also serves for none."""
    english, translated = forms(message.id), forms(message.string)
    if len(translated) != len(english):
        return ["number of forms"]
    return [
        name
        for name, measure in _ALIKE.items()
        if any(measure(text) not in map(measure, english[n:]) for n, text in enumerate(translated))
    ]


def compiled(catalog):
    file = BytesIO()
    write_mo(file, catalog)
    return file.getvalue()


def save(code, catalog):
    path = po_path(code)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=0, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(catalog))


def main():
    for code in CODES:
        catalog = updated(code)
        save(code, catalog)
        missing = sum(not is_translated(message) for message in catalog)
        print(f"{code}: {len(catalog)} messages, {missing} to translate")


if __name__ == "__main__":
    main()
