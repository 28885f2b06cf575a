"""The grid's cells. They ignore the mouse; the canvas finds them, and redraws only what changed."""

from itertools import product

from PySide6.QtCore import QEvent, QMargins, QPoint, QSize, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent, QPalette, QPixmap, QRegion
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from editor.art.qt_fonts import qt_family
from editor.model.mask import Cell
from editor.model.translation import tr, tr_later
from editor.ui.grid.painting import capsule_region, cell_rect, paint_scene
from editor.ui.grid.scene import LetterRole, Scene
from editor.ui.widgets.theme import palette_for

_Role = QPalette.ColorRole
# Each look's colour, and what a screen reader says of it.
_LOOKS = {
    LetterRole.PLAIN: (_Role.Text, ""),
    LetterRole.FILLER: (_Role.Dark, tr_later("filler")),
    LetterRole.ANSWER: (_Role.Text, tr_later("in a word")),
    LetterRole.MESSAGE: (_Role.LinkVisited, tr_later("hidden message")),
    LetterRole.FIXED: (_Role.Link, tr_later("fixed letter")),
    LetterRole.GHOST: (_Role.Link, tr_later("would go here")),
    LetterRole.CONFLICT: (_Role.BrightText, tr_later("cannot go here")),
}
_LETTER_HEIGHT = 0.54  # of a cell
_WIDEST_LETTER = 0.76  # inside an answer's capsule
_SMALLEST_LETTER = 5  # pixels
_FEW_CHANGES = 300  # beyond which working out a region costs more than repainting everything


class Canvas(QWidget):
    """A label for each cell, so that screen readers find them, over a painted scene."""

    def __init__(self) -> None:
        super().__init__()
        self.scene = Scene(0, 0, frozenset(), {})
        self.side = 0  # of a cell, in pixels
        self.cells: dict[Cell, QLabel] = {}
        self._grid = QGridLayout(self)
        self._grid.setSpacing(0)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # columns never mirror
        self.origin = QPoint()  # the grid's top left corner, inside what overhangs it
        self._backdrop: QPixmap | None = None  # drawn when first needed

    def show_scene(self, scene: Scene, side: int) -> None:
        old, self.scene = self.scene, scene
        resized = (old.rows, old.cols, self.side) != (scene.rows, scene.cols, side)
        changed: set[Cell] = set()
        if old.letters is not scene.letters:
            changed = {cell for cell, _ in old.letters.items() ^ scene.letters.items()}
            changed |= old.open ^ scene.open if old.open != scene.open else set()
        if resized:
            changed |= self._lay_out(side)
        if resized or old.backdrop != scene.backdrop:
            self._make_room_for_backdrop()
        if resized or old.font != scene.font:
            font = QFont(qt_family(scene.font))
            font.setPixelSize(max(_SMALLEST_LETTER, round(side * _LETTER_HEIGHT)))
            self.setFont(font)
            changed |= {cell for cell, (text, _) in scene.letters.items() if len(text) > 1}
        for cell in changed & self.cells.keys():
            self._dress(cell)

        changed.update(cell for cell, _ in old.marks ^ scene.marks)
        changed.update((start.row, start.col) for start in old.starts ^ scene.starts)
        capsules = set(old.capsules) ^ set(scene.capsules)
        many = len(changed) + 20 * len(capsules) > _FEW_CHANGES
        if resized or many or old.shows_disabled != scene.shows_disabled:
            self.update()
            return
        region = QRegion()
        for cell in changed:
            region += cell_rect(cell, side)
        for capsule in capsules:
            region += capsule_region(capsule, side)
        self.update(region.translated(self.origin))

    def _lay_out(self, side: int) -> set[Cell]:
        """Gives the cells that are new."""
        wanted = set(product(range(self.scene.rows), range(self.scene.cols)))
        new, gone = wanted - self.cells.keys(), self.cells.keys() - wanted
        # Showing each new child of a visible widget lays all the others out again.
        self._grid.setEnabled(False)
        for cell in gone:
            label = self.cells.pop(cell)
            self._grid.removeWidget(label)
            label.hide()
            label.deleteLater()
        for cell in sorted(new):
            label = self.cells[cell] = QLabel(self)
            label.setTextFormat(Qt.TextFormat.PlainText)
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._grid.addWidget(label, *cell)
            label.show()
        if new:
            # Where they pass through style sheets, Qt hands these down only when they change.
            # So they are cleared here, and set again for every cell.
            self.setFont(QFont())
            self.setPalette(QPalette())
        for cell in self.cells if side != self.side else new:
            self.cells[cell].setFixedSize(side, side)
        self.side = side
        self._grid.setEnabled(True)
        return new

    def _make_room_for_backdrop(self) -> None:
        scene = self.scene
        margins = scene.backdrop.margins(self.side) + QMargins(0, 0, 1, 1)
        self.origin = QPoint(margins.left(), margins.top())
        self._grid.setContentsMargins(margins)
        self.setFixedSize((QSize(scene.cols, scene.rows) * self.side).grownBy(margins))
        self._grid.activate()
        self.setPalette(_paper_palette() if scene.backdrop.picture else QPalette())
        self._backdrop = None
        self.update()

    def _font_for(self, text: str, look: LetterRole) -> QFont:
        """Only what differs from the canvas's font: a tile such as IGH is made to fit its cell."""
        font = QFont()
        font.setUnderline(look is LetterRole.FIXED)
        if len(text) > 1:
            width = QFontMetricsF(self.font()).horizontalAdvance(text)
            share = min(self.side * _WIDEST_LETTER / max(width, 1), 1)
            font.setPixelSize(max(_SMALLEST_LETTER, int(self.font().pixelSize() * share)))
        return font

    def _dress(self, cell: Cell) -> None:
        label = self.cells[cell]
        text, look = self.scene.letters.get(cell, ("", LetterRole.PLAIN))
        role, spoken = _LOOKS[look]
        if (
            max(len(text), len(label.text())) > 1
            or (look is LetterRole.FIXED) != label.font().underline()
        ):
            label.setFont(self._font_for(text, look))
        label.setText(text)
        label.setForegroundRole(role)
        said = [text or tr("hidden"), tr(spoken)] if cell in self.scene.open else [tr("disabled")]
        label.setAccessibleName(
            tr(
                "Row {row}, column {column}: {content}",
                row=cell[0] + 1,
                column=cell[1] + 1,
                content=", ".join(filter(None, said)),
            )
        )

    def changeEvent(self, event: QEvent, /) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._backdrop = None
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent, /) -> None:
        if not self.side:
            return
        backdrop, ratio = self.scene.backdrop, self.devicePixelRatio()
        with QPainter(self) as painter:
            if not backdrop.is_empty:
                if not self._backdrop or self._backdrop.devicePixelRatio() != ratio:
                    self._backdrop = backdrop.pixmap(self.size(), self.side, ratio, self.palette())
                painter.drawPixmap(0, 0, self._backdrop)
            painter.translate(self.origin)
            area = event.region().translated(-self.origin)
            paint_scene(painter, self.scene, self.side, area, self.palette())


def _paper_palette() -> QPalette:
    """Dark letters in either appearance, with filler strong enough to read on a drawing."""
    palette = palette_for(dark=False)
    palette.setColor(_Role.Dark, palette.color(_Role.PlaceholderText))
    return palette
