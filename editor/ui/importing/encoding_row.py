"""The choice of a text file's encoding, for when its letters look wrong."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from editor.files.text import ENCODINGS
from editor.model.translation import tr
from editor.ui.widgets.controls import combo, form


class EncodingRow(QWidget):
    """Lets the author overrule the encoding that was guessed for a text file."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._box = combo({code: tr(name) for code, name in ENCODINGS.items()})
        self._box.setToolTip(tr("Try another if the letters look wrong"))
        self._box.activated.connect(lambda: self.chosen.emit(self._box.currentData()))
        self.setLayout(form((tr("Letters"), self._box)))

    def show_encoding(self, encoding: str, is_needed: bool) -> None:
        if encoding and self._box.findData(encoding) < 0:
            self._box.addItem(encoding, encoding)
        self._box.setCurrentIndex(self._box.findData(encoding))
        self.setVisible(is_needed)
