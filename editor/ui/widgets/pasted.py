"""Tells words from a picture, when what was copied or dragged comes as both."""

import re

from PySide6.QtCore import QMimeData

_ADDRESS = r"([a-z][a-z0-9+.-]*://|data:|blob:)\S+"


def holds_words(data: QMimeData) -> bool:
    """Copied spreadsheet cells come with a picture of themselves, and a picture with its address.
    Only an address that stands alone is the picture's: a clue may well mention one."""
    text = data.text().strip()
    is_address = re.fullmatch(_ADDRESS, text, re.IGNORECASE) is not None
    return bool(text) and not (is_address and (data.hasImage() or data.hasUrls()))
