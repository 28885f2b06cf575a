"""The page styles, as thumbnails to click."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QToolButton, QWidget

from editor.art.borders import border
from editor.art.figures import BLACK, Art, Figure, Placed
from editor.art.paths import box, circle
from editor.art.qt_painting import paint_placed
from editor.art.styles import STYLES, PageStyle
from editor.export.sheet_content import look_of
from editor.model.sheet import Sheet
from editor.model.translation import tr
from editor.ui.widgets import theme
from editor.ui.widgets.controls import column, label
from editor.ui.widgets.fields import Field
from editor.writers.page.blocks import inks
from editor.writers.page.lettering import drawn_title

_ACROSS = 6
_ICON = QSize(30, 38)
_PAGE = (126.0, 161.0)  # points: so small a page that its border's shapes can be made out
_SHARPNESS = 2  # for high-resolution screens


class StylePicker(QWidget):
    """Shows the style that the puzzle has, and names it underneath."""

    def __init__(self, field: Field) -> None:
        super().__init__()
        self._field, self._name = field, label("")
        self._buttons = {style: QToolButton() for style in STYLES}
        group, table = QButtonGroup(self), QGridLayout()
        table.setSpacing(2)
        for place, (style, button) in enumerate(self._buttons.items()):
            button.setIcon(QIcon(_thumbnail(style)))
            button.setIconSize(_ICON)
            button.setText(tr(style.title))
            button.setToolTip(tr(style.title))
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            button.setStyleSheet(theme.CHOICE_BUTTON)
            button.clicked.connect(partial(self._choose, style))
            group.addButton(button)
            table.addWidget(button, *divmod(place, _ACROSS))
        self.setLayout(column(self._name, table, spacing=3))
        field.follow(self._show)

    def _choose(self, style: PageStyle, _checked: bool = False) -> None:
        self._field.set(style.name)

    def _show(self) -> None:
        for style, button in self._buttons.items():
            if style.name == self._field.value:
                button.setChecked(True)
                self._name.setText(tr("Page style: {style}", style=tr(style.title)))


def _thumbnail(style: PageStyle) -> QPixmap:
    width, height = _PAGE
    pixmap = QPixmap(_ICON * _SHARPNESS)
    pixmap.fill(Qt.GlobalColor.white)
    with QPainter(pixmap) as painter:
        painter.scale(pixmap.width() / width, pixmap.height() / height)
        if frame := border(style.name, width - 4, height - 4, style.has_colour):
            paint_placed(painter, Placed(frame, 2, 2, 1))
        paint_placed(painter, Placed(_small_grid(style), 0, 0, 1))
        if style.lettering != "text":
            title = drawn_title("Abc", look_of(Sheet(style=style.name)), 42, width)
            for x, y, ink in inks(title, (width - title.width) / 2, 17):
                if isinstance(ink, Placed):
                    paint_placed(painter, ink._replace(x=x, y=y))
    return pixmap


def _small_grid(style: PageStyle) -> Art:
    dots = tuple(
        circle((46 + 17 * col, 88 + 17 * row), 3.2) for row in range(3) for col in range(3)
    )
    figures = [Figure((box(33, 75, 60, 60, 6),), 2, fill=style.tint), Figure(dots, fill=BLACK)]
    if style.lettering == "text":
        figures.append(Figure((box(38, 46, 50, 9, 2),), fill=BLACK))
    return Art(*_PAGE, tuple(figures))
