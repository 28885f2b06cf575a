"""A shape from text or from a picture, with a live preview of its cells."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QCheckBox, QDialog, QLabel, QLayout, QLineEdit, QSlider, QWidget

from editor.model.errors import UserError
from editor.model.limits import MAX_SIDE, MIN_SIDE
from editor.model.mask import Stencil
from editor.model.phrases import counted
from editor.model.puzzle import Puzzle
from editor.shapes.from_text import text_stencil
from editor.shapes.picture import Tracing, picture_stencil, suggested_tracing
from editor.shapes.stencil_to_mask import fit, natural_size
from editor.ui.shape.thumbnail import thumbnail
from editor.ui.widgets.controls import column, form, label, row, spin
from editor.ui.widgets.dialogs import lay_out
from editor.ui.widgets.notice import Notice, NoticeView

_PREVIEW = 320


def _frame() -> QLabel:
    frame = label("", faint=True)
    frame.setMinimumSize(_PREVIEW + 12, _PREVIEW + 12)
    frame.setAlignment(Qt.AlignmentFlag.AlignCenter)
    frame.setStyleSheet("background: palette(base); border: 1px solid palette(mid);")
    return frame


class SourceDialog(QDialog):
    def __init__(self, parent: QWidget, puzzle: Puzzle) -> None:
        super().__init__(parent)
        self.stencil: Stencil | None = None
        self.preview, self.count = _frame(), label("", faint=True)
        self.side = spin(
            MIN_SIDE, MAX_SIDE, max(puzzle.rows, puzzle.cols), "Cells along the longer side"
        )
        self.notice = NoticeView(narrow=False)
        self._wanted_side = self.side.value()
        self._timer = QTimer(self, interval=60, singleShot=True)
        self._timer.timeout.connect(self.refresh)
        self.side.valueChanged.connect(self._choose_side)

    def assemble(self, title: str, content: QLayout) -> None:
        sizing = row(label("Size"), self.side, self.count, None)
        self.use_button = lay_out(
            self, title, column(content, sizing, self.notice), "Use This Shape"
        )
        self.refresh()

    def make(self) -> Stencil | None:
        raise NotImplementedError

    def refresh_soon(self) -> None:
        self._timer.start()

    def refresh(self) -> None:
        self._timer.stop()
        try:
            self.stencil = self.make()
            self.notice.show_notice(None)
        except UserError as error:
            self.stencil = None
            self.notice.show_notice(Notice(str(error), is_problem=True))
        if self.stencil:  # large enough to be recognised, unless the author then says otherwise
            self.side.blockSignals(True)
            self.side.setValue(max(self._wanted_side, self.stencil.min_size))
            self.side.blockSignals(False)
        self._draw()

    def _choose_side(self, side: int) -> None:
        self._wanted_side = side
        self._draw()

    def _draw(self) -> None:
        self.use_button.setEnabled(self.stencil is not None)
        self.preview.clear()
        self.count.clear()
        if self.stencil:
            mask = fit(self.stencil, *natural_size(self.stencil, self.side.value()))
            colour = self.palette().highlight().color()
            self.preview.setPixmap(thumbnail(mask, _PREVIEW, self.devicePixelRatio(), colour))
            self.count.setText(
                f"{mask.rows} × {mask.cols}, with {counted(len(mask.open), 'open cell')}"
            )

    def accept(self) -> None:
        if self._timer.isActive():
            self.refresh()
        if self.stencil:
            super().accept()


class TextDialog(SourceDialog):
    def __init__(self, parent: QWidget, puzzle: Puzzle) -> None:
        super().__init__(parent, puzzle)
        self.text = QLineEdit(placeholderText="A letter, a number or a short word")
        self.text.textChanged.connect(self.refresh_soon)
        self.text.returnPressed.connect(self.accept)
        self.assemble("Shape from Text", column(form(("Text", self.text)), self.preview))
        self.text.setFocus()

    def make(self) -> Stencil | None:
        return text_stencil(self.text.text()) if self.text.text().strip() else None


class PictureDialog(SourceDialog):
    def __init__(self, parent: QWidget, puzzle: Puzzle, image: QImage, name: str) -> None:
        tracing = suggested_tracing(image)  # first, as it may refuse the picture
        super().__init__(parent, puzzle)
        self._image, self._name = image, name
        original = _frame()
        original.setStyleSheet(
            "background: #b8bec8; border: 1px solid palette(mid);"
        )  # shows white clip art
        keep, smooth = (
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        original.setPixmap(QPixmap.fromImage(image.scaled(_PREVIEW, _PREVIEW, keep, smooth)))
        self.threshold = QSlider(Qt.Orientation.Horizontal)
        self.threshold.setMaximum(255)
        self.threshold.setValue(tracing.threshold)
        self.threshold.setAccessibleName("Threshold")
        self.threshold.setToolTip("How much of the picture becomes the shape")
        self.invert, self.fill = QCheckBox("Invert"), QCheckBox("Fill the inside")
        self.invert.setToolTip("The background becomes the shape")
        self.fill.setToolTip("For a line drawing")
        self.fill.setChecked(tracing.fill_inside)
        for signal in (self.threshold.valueChanged, self.invert.toggled, self.fill.toggled):
            signal.connect(lambda _: self.refresh())
        controls = row(
            label("Less"),
            self.threshold,
            label("More"),
            self.invert,
            self.fill,
            stretch=self.threshold,
            spacing=10,
        )
        self.assemble(
            "Shape from a Picture", column(row(original, self.preview, spacing=10), controls)
        )

    def make(self) -> Stencil:
        tracing = Tracing(self.threshold.value(), self.invert.isChecked(), self.fill.isChecked())
        return picture_stencil(self._image, tracing, self._name)
