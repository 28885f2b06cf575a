"""Our fonts and the teacher's own, made known to Qt."""

from functools import cache

from PySide6.QtGui import QFontDatabase

from editor.art.fonts import Typeface, font_bytes
from editor.model.errors import UserError
from editor.model.translation import tr


@cache
def qt_family(font: Typeface) -> str:
    number = QFontDatabase.addApplicationFontFromData(font_bytes(font))
    families = QFontDatabase.applicationFontFamilies(number)
    if not families:
        raise UserError(tr("The font file cannot be read. Choose a .ttf or .otf file."))
    return families[0]
