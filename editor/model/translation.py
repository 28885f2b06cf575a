"""The language of the window's text. It is English until the window chooses another, so the command
line is always in English. What pupils read follows the puzzle's language instead."""

import gettext

from editor.model.resources import RESOURCES

DOMAIN = "wordsearch"
# Each under its own name, for someone who cannot read the present one.
WINDOW_LANGUAGES = {
    "en": "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt": "Português",
}
_THOUSANDS = {"en": ",", "fr": "\u00a0"}  # the others use a full stop

_catalogue = gettext.NullTranslations()
_language = "en"


def use_language(code: str) -> None:
    """For text made from now on. English has no catalogue, as it is the text in the source."""
    global _catalogue, _language
    folder = RESOURCES / "locale"
    _catalogue = gettext.translation(DOMAIN, str(folder), [code], fallback=True)
    _language = code


def window_language() -> str:
    return _language


def tr(text: str, /, **fields: object) -> str:
    """A whole sentence or label, with its `{fields}` filled. Never call it at import time."""
    translated = _catalogue.gettext(text) if text else ""
    return translated.format(**fields) if fields else translated


def tr_count(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which also fills `{count}`."""
    return _catalogue.ngettext(one, many, count).format(count=grouped(count), **fields)


def tr_in(context: str, text: str, /) -> str:
    """For an English word that other languages translate differently from place to place."""
    return _catalogue.pgettext(context, text)


def tr_later(text: str, /) -> str:
    """Marks a constant for the catalogue. Pass it through `tr` where it is shown."""
    return text


def grouped(number: int) -> str:
    """With its thousands set apart, as the window's language does it."""
    return f"{number:,}".replace(",", _THOUSANDS.get(_language, "."))
