"""Paper sizes, in points."""

import os
import sys

from editor.model.sheet import Paper, Sheet

_SIZES: dict[Paper, tuple[float, float]] = {
    "a4": (595.28, 841.89),
    "letter": (612.0, 792.0),
    "legal": (612.0, 1008.0),
    "a5": (419.53, 595.28),
    "6x9": (432.0, 648.0),
}
# The territories for which Unicode's locale data gives US Letter.
_LETTER_LANDS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


def local_paper() -> Paper:
    return "letter" if _territory() in _LETTER_LANDS.split() else "a4"


def _territory() -> str:
    if sys.platform == "linux":  # where it takes no Qt to know
        locale = os.getenv("LC_ALL") or os.getenv("LC_PAPER") or os.getenv("LANG", "")
        return locale.partition("_")[2][:2]
    from PySide6.QtCore import QLocale

    return QLocale.territoryToCode(QLocale().territory())


def page_size(sheet: Sheet) -> tuple[float, float]:
    short, long = _SIZES[sheet.paper or local_paper()]
    return (long, short) if sheet.landscape else (short, long)
