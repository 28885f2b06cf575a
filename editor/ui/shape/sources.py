"""A shape from text or from a picture, with a live preview of the grid."""

import random
from collections.abc import Callable
from dataclasses import replace
from enum import Enum

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QCheckBox, QDialog, QFrame, QLayout, QLineEdit, QSlider, QWidget

from editor.edits.grid_shape import apply_stencil, show_clip_art, size_for_shapes
from editor.model.artwork import Asset
from editor.model.errors import UserError
from editor.model.limits import MAX_SIDE, MIN_SIDE
from editor.model.mask import Stencil
from editor.model.puzzle import Puzzle
from editor.model.translation import tr, tr_count, tr_later
from editor.shapes.from_text import text_stencil
from editor.shapes.picture import Tracing, cut_out, picture_stencil, suggested_tracing
from editor.ui.grid.canvas import Canvas
from editor.ui.grid.scene import pupil_scene
from editor.ui.pictures.own import asset_from_image
from editor.ui.shape.crop import CropView
from editor.ui.widgets.controls import button, column, combo, form, holder, label, row, spin
from editor.ui.widgets.dialogs import lay_out, run_dialog
from editor.ui.widgets.notice import Notice, NoticeView

Shaping = Callable[[Puzzle, random.Random], Puzzle]

_PREVIEW = 340
_OTHER_ROWS = 220  # the height that the rest of a dialog needs
_CLIP_ART_SIDE = 720  # pixels: enough for a whole page, as it is printed faintly


class SourceDialog(QDialog):
    """What the two dialogs share: the preview, the size, and saying why there is no shape."""

    def __init__(self, parent: QWidget, puzzle: Puzzle) -> None:
        super().__init__(parent)
        self._blank = replace(puzzle, entries=(), message="", fixed=frozenset())
        self._shaping: Shaping | None = None
        self.canvas, self.count = Canvas(), label("", faint=True)
        self.preview = QFrame(frameShape=QFrame.Shape.StyledPanel)
        self._extent = min(_PREVIEW, self.screen().availableSize().height() - _OTHER_ROWS)
        self.preview.setMinimumSize(self._extent, self._extent)
        centred = column()
        centred.addWidget(self.canvas, alignment=Qt.AlignmentFlag.AlignCenter)
        self.preview.setLayout(centred)
        self._wanted_side = max(size_for_shapes(puzzle))
        self._side_is_chosen = False
        self.side = spin(MIN_SIDE, MAX_SIDE, self._wanted_side, tr("Cells along the longer side"))
        self.notice = NoticeView(narrow=False)
        self._timer = QTimer(self, interval=60, singleShot=True)
        self._timer.timeout.connect(self.refresh)
        self.side.valueChanged.connect(self._choose_side)

    def ask(self) -> Shaping | None:
        return self._shaping if run_dialog(self) else None

    def assemble(self, title: str, content: QLayout) -> None:
        sizing = row(label(tr("Size")), self.side, self.count, None)
        self.use_button = lay_out(
            self, title, column(content, sizing, self.notice), tr("Use This Shape")
        )
        self.refresh()

    def make(self) -> Shaping | None:
        """From the controls as they are now."""
        raise NotImplementedError

    def applying(self, stencil: Stencil, clip_art: Asset | None = None) -> Shaping:
        """Large enough to be recognised, unless the author has just chosen the size."""
        if not self._side_is_chosen:
            self.side.blockSignals(True)
            self.side.setValue(max(self._wanted_side, stencil.min_size))
            self.side.blockSignals(False)
        side = self.side.value()
        return lambda puzzle, rng: apply_stencil(puzzle, stencil, rng, side, clip_art)

    def source_changed(self) -> None:
        self._side_is_chosen = False
        self._timer.start()

    def _choose_side(self, side: int) -> None:
        self._wanted_side, self._side_is_chosen = side, True
        self._timer.start()

    def refresh(self) -> None:
        self._timer.stop()
        try:
            self._shaping = self.make()
            self.notice.show_notice(None)
        except UserError as error:
            self._shaping = None
            self.notice.show_notice(Notice(str(error), is_problem=True))
        self.use_button.setEnabled(self._shaping is not None)
        self.canvas.setVisible(self._shaping is not None)
        self.count.clear()
        if self._shaping:
            scene = pupil_scene(self._shaping(self._blank, random.Random(0)))
            room = QSize(self._extent - 6, self._extent - 6)
            self.canvas.show_scene(scene, scene.backdrop.side_within(room))
            cells = tr_count("{count} open cell", "{count} open cells", len(scene.open))
            self.count.setText(
                tr("{rows} × {cols}, with {cells}", rows=scene.rows, cols=scene.cols, cells=cells)
            )

    def accept(self) -> None:
        if self._timer.isActive():
            self.refresh()
        if self._shaping:
            super().accept()


class TextDialog(SourceDialog):
    """Makes a shape of a typed letter, number or word."""

    def __init__(self, parent: QWidget, puzzle: Puzzle) -> None:
        super().__init__(parent, puzzle)
        self.text = QLineEdit(placeholderText=tr("A letter, a number or a short word"))
        self.text.textChanged.connect(self.source_changed)
        self.text.returnPressed.connect(self.accept)
        self.assemble(tr("Shape from Text"), column(form((tr("Text"), self.text)), self.preview))
        self.text.setFocus()

    def make(self) -> Shaping | None:
        text = self.text.text()
        return self.applying(text_stencil(text)) if text.strip() else None


class _Use(Enum):
    """What the author's picture is used for."""

    BOTH = tr_later("Its shape, with the picture behind the letters")
    SHAPE = tr_later("Its shape only")
    PICTURE = tr_later("The picture only, behind the grid as it is")


class PictureDialog(SourceDialog):
    """Crops a picture, and traces its shape or puts it behind the letters."""

    def __init__(self, parent: QWidget, puzzle: Puzzle, image: QImage, name: str) -> None:
        tracing = suggested_tracing(image)  # first, as it may refuse the picture
        super().__init__(parent, puzzle)
        self._image, self._name = image, name
        self.crop = CropView(image, self._extent)
        self.uncrop = button(tr("Whole Picture"), self.crop.reset, tr("Undo the cropping"))
        self.uncrop.setAutoDefault(False)
        self.uncrop.setEnabled(False)
        self.use = combo({use: tr(use.value) for use in _Use})
        self.use.setAccessibleName(tr("Use"))
        self.threshold = QSlider(Qt.Orientation.Horizontal)
        self.threshold.setMaximum(255)
        self.threshold.setAccessibleName(tr("Threshold"))
        self.threshold.setToolTip(tr("How much of the picture becomes the shape"))
        self.invert, self.fill = QCheckBox(tr("Invert")), QCheckBox(tr("Fill the inside"))
        self.invert.setToolTip(tr("The background becomes the shape"))
        self.fill.setToolTip(tr("For a line drawing"))
        self._suggest(tracing)
        amount = row(label(tr("Less")), self.threshold, label(tr("More")), stretch=self.threshold)
        self._tracing = holder(row(amount, self.invert, self.fill, stretch=amount, spacing=14))

        self.crop.changed.connect(self._crop)
        for signal in (
            self.threshold.valueChanged,
            self.invert.toggled,
            self.fill.toggled,
            self.use.currentIndexChanged,
        ):
            signal.connect(self.source_changed)
        cropping = row(label(tr("Drag on the picture to crop it."), faint=True), self.uncrop, None)
        pictures = row(self.crop, self.preview, spacing=10)
        self.assemble(
            tr("Shape from a Picture"),
            column(pictures, cropping, form((tr("Use"), self.use)), self._tracing),
        )

    def _suggest(self, tracing: Tracing) -> None:
        self.threshold.setValue(tracing.threshold)
        self.fill.setChecked(tracing.fill_inside)

    def _crop(self) -> None:
        """Another part of a picture has another background, so it is judged afresh."""
        self._image = self.crop.cropped()
        self.uncrop.setEnabled(self.crop.is_cropped)
        self._suggest(suggested_tracing(self._image))
        self.source_changed()

    def make(self) -> Shaping:
        use = self.use.currentData()
        for control in self._tracing, self.side:
            control.setEnabled(use is not _Use.PICTURE)
        if use is _Use.PICTURE:
            whole = asset_from_image(self._image, _CLIP_ART_SIDE)
            return lambda puzzle, _: show_clip_art(puzzle, whole)
        tracing = Tracing(self.threshold.value(), self.invert.isChecked(), self.fill.isChecked())
        stencil = picture_stencil(self._image, tracing, self._name)
        if use is _Use.SHAPE:
            return self.applying(stencil)
        subject = cut_out(self._image, tracing)
        return self.applying(stencil, asset_from_image(subject, _CLIP_ART_SIDE))
