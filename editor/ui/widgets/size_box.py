"""The grid's rows and columns."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.edits.grid_shape import resize
from editor.edits.rehoming import rehoming
from editor.model.limits import MAX_SIDE, MIN_SIDE
from editor.model.translation import tr, tr_in
from editor.ui.document import Document
from editor.ui.widgets.controls import label, row, spin

_TRIM = 40  # a box's edges and arrows; Qt would ask for more


class SizeBox(QWidget):
    """The number of rows and of columns."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.rows = spin(MIN_SIDE, MAX_SIDE, document.shown.rows, tr("Rows"))
        self.cols = spin(MIN_SIDE, MAX_SIDE, document.shown.cols, tr("Columns"))
        self.rows.setSuffix(" " + tr_in("after a number of rows", "high"))
        self.cols.setSuffix(" " + tr_in("after a number of columns", "wide"))
        for box in (self.rows, self.cols):
            box.setKeyboardTracking(False)  # or typing 35 would pass through 3, and lose words
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            box.setMinimumWidth(box.fontMetrics().horizontalAdvance(box.text()) + _TRIM)
            box.valueChanged.connect(self._resize)
        layout = row(self.rows, label("×"), self.cols, spacing=4)
        layout.setStretch(0, 1)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        document.changed.connect(self._refresh)

    def _resize(self) -> None:
        rows, cols = self.rows.value(), self.cols.value()
        edit = rehoming(lambda puzzle, rng: resize(puzzle, rows, cols, rng))
        self._document.perform(tr("Resize grid"), edit, merge=True)
        self._refresh()  # the edit may have been refused

    def _refresh(self) -> None:
        puzzle = self._document.shown
        for box, value in ((self.rows, puzzle.rows), (self.cols, puzzle.cols)):
            if box.value() != value:
                box.blockSignals(True)
                box.setValue(value)
                box.blockSignals(False)
