"""The grid's cells. They ignore the mouse; the canvas finds them, and redraws only what changed."""

from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent, QPalette, QRegion
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from editor.art.qt_fonts import qt_family
from editor.model.mask import Cell
from editor.ui.grid.painting import capsule_region, cell_rect, paint_scene
from editor.ui.grid.scene import Look, Scene

_Role = QPalette.ColorRole
# Each look's colour, and what a screen reader says of it.
_LOOKS = {
    Look.PLAIN: (_Role.Text, ""),
    Look.FILLER: (_Role.Dark, ", filler"),
    Look.ANSWER: (_Role.Text, ", in a word"),
    Look.MESSAGE: (_Role.LinkVisited, ", hidden message"),
    Look.FIXED: (_Role.Link, ", fixed letter"),
    Look.GHOST: (_Role.Link, ", would go here"),
    Look.CONFLICT: (_Role.BrightText, ", cannot go here"),
}
_LETTER_HEIGHT = 0.54  # of a cell
_WIDEST_LETTER = 0.86
_FEW_CHANGES = 300  # beyond which working out a region costs more than repainting everything


class Canvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.scene = Scene(0, 0, frozenset(), {})
        self.side = 0  # of a cell, in pixels
        self.cells: dict[Cell, QLabel] = {}
        self._grid = QGridLayout(self)
        self._grid.setSpacing(0)
        self._grid.setContentsMargins(0, 0, 1, 1)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # columns never mirror
        self._long_letters: set[str] = set()

    def show_scene(self, scene: Scene, side: int) -> None:
        old, self.scene = self.scene, scene
        resized = (old.rows, old.cols, self.side) != (scene.rows, scene.cols, side)
        changed: set[Cell] = set()
        long_letters = self._long_letters
        if old.letters is not scene.letters:
            changed = {cell for cell, _ in old.letters.items() ^ scene.letters.items()}
            changed |= old.open ^ scene.open if old.open != scene.open else set()
            long_letters = {text for text, _ in set(scene.letters.values()) if len(text) > 1}
        if resized:
            changed |= self._lay_out(side)
        if resized or old.font != scene.font or long_letters != self._long_letters:
            self._long_letters = long_letters
            self._choose_font()
        for cell in changed & self.cells.keys():
            self._dress(cell)

        changed.update(cell for cell, _ in old.marks ^ scene.marks)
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
        self.update(region)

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
        for cell in self.cells if side != self.side else new:
            self.cells[cell].setFixedSize(side, side)
        self.side = side
        self.setFixedSize(self.scene.cols * side + 1, self.scene.rows * side + 1)
        self._grid.setEnabled(True)
        self._grid.activate()
        return new

    def _choose_font(self) -> None:
        """Small enough for the widest syllable, as Hindi's can be twice as wide as a letter."""
        font = QFont(qt_family(self.scene.font))
        font.setPixelSize(max(5, round(self.side * _LETTER_HEIGHT)))
        widest = max(map(QFontMetricsF(font).horizontalAdvance, self._long_letters), default=0)
        if widest > self.side * _WIDEST_LETTER:
            font.setPixelSize(max(5, int(font.pixelSize() * self.side * _WIDEST_LETTER / widest)))
        self.setFont(font)

    def _dress(self, cell: Cell) -> None:
        label = self.cells[cell]
        text, look = self.scene.letters.get(cell, ("", Look.PLAIN))
        role, spoken = _LOOKS[look]
        label.setText(text)
        label.setForegroundRole(role)
        if (look is Look.FIXED) != label.font().underline():
            underlined = QFont()  # all else is inherited
            underlined.setUnderline(look is Look.FIXED)
            label.setFont(underlined)
        content = f"{text or 'hidden'}{spoken}" if cell in self.scene.open else "disabled"
        label.setAccessibleName(f"Row {cell[0] + 1}, column {cell[1] + 1}: {content}")

    def paintEvent(self, event: QPaintEvent, /) -> None:
        if self.side:
            with QPainter(self) as painter:
                paint_scene(painter, self.scene, self.side, event.rect(), self.palette())
