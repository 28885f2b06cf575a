"""The left side of the Shape tab."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction, QFocusEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QToolButton, QWidget

from editor.model.translation import tr, tr_count, tr_in
from editor.shapes.stencil_to_mask import is_rectangle
from editor.ui.document import Document
from editor.ui.shape.commands import ShapeCommands
from editor.ui.shape.pens import Pen
from editor.ui.shape.tool import ShapeTool
from editor.ui.widgets import theme
from editor.ui.widgets.controls import (
    button_for,
    column,
    combo,
    divider,
    folded,
    form,
    heading,
    label,
    tool_button,
    unfold,
)
from editor.ui.widgets.size_box import SizeBox

_UNDER = Qt.ToolButtonStyle.ToolButtonTextUnderIcon
_TABS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class ShapePanel(QWidget):
    """The size is in view. Painting and turning, which few authors need, are folded away."""

    def __init__(
        self, document: Document, commands: ShapeCommands, tool: ShapeTool, fit_grid: QAction
    ) -> None:
        super().__init__()
        self._document, self._commands, self._tool = document, commands, tool
        self.size_box, self.count = SizeBox(document), label("", wrap=True, faint=True)
        self._plain = button_for(commands.all_on, tr("Remove the Shape"))
        self._painting = folded(tr("Paint cells"), self._paints())
        moves = self._tiles(commands.turns + commands.shifts, across=4)
        self.setLayout(
            column(
                heading(tr("Size")),
                self.size_box,
                self.count,
                button_for(fit_grid),
                self._plain,
                divider(),
                self._painting,
                folded(tr("Flip, rotate, shift"), moves),
                folded(tr("Rows and columns"), self._sides()),
            )
        )
        document.changed.connect(self._refresh)
        commands.wanted.connect(self._show_pen)
        self._show_pen()

    def _paints(self) -> QLayout:
        commands = self._commands
        self.figures = combo(
            {None: tr("Switch the cells"), True: tr("Enable cells"), False: tr("Disable cells")}
        )
        self.figures.setAccessibleName(tr("What lines, boxes and ovals do"))
        self.figures.setToolTip(tr("What lines, boxes and ovals do"))
        self.figures.activated.connect(self._choose)
        pens = self._tiles(commands.pens.values(), 4, _UNDER)
        mirrors = self._tiles(commands.mirrors, 1, Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return column(pens, self.figures, mirrors, self._tiles(commands.whole, 3, _UNDER))

    def _sides(self) -> QLayout:
        names = {
            "top": tr_in("side of the grid", "Top"),
            "bottom": tr_in("side of the grid", "Bottom"),
            "left": tr_in("side of the grid", "Left"),
            "right": tr_in("side of the grid", "Right"),
        }
        pairs = ((names[side], self._tiles(pair, 2)) for side, pair in self._commands.sides.items())
        trim = self._tiles([self._commands.trim], 1, Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        return column(form(*pairs), trim)

    def _tiles(
        self, commands: Iterable[QAction], across: int, style: Qt.ToolButtonStyle | None = None
    ) -> QLayout:
        tiles = QGridLayout()
        tiles.setSpacing(4)
        tiles.setContentsMargins(0, 0, 0, 0)
        for place, command in enumerate(commands):
            tiles.addWidget(self._button(command, style), *divmod(place, across))
        return tiles

    def _button(self, command: QAction, style: Qt.ToolButtonStyle | None = None) -> QToolButton:
        result = tool_button(command, style)
        result.setIconSize(QSize(18, 18))
        result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        result.setStyleSheet(theme.CHOICE_BUTTON)
        result.installEventFilter(self)
        return result

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        """A button under the pointer, or reached by Tab, shows what it would do."""
        kind = event.type()
        tabbed = isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _TABS
        if isinstance(watched, QToolButton) and (kind == QEvent.Type.Enter or tabbed):
            self._tool.preview(self._commands.changes.get(watched.defaultAction()))
        elif kind in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._tool.preview(None)
        return False

    def _choose(self) -> None:
        self._tool.figures_enable = self.figures.currentData()

    def _show_pen(self) -> None:
        """A tool or a mirror chosen from the menu must not work unseen."""
        pen, mirrors = self._commands.pen, self._commands.mirrors
        if pen is not Pen.SWITCH or any(mirror.isChecked() for mirror in mirrors):
            unfold(self._painting)
        self.figures.setVisible(pen in (Pen.LINE, Pen.RECTANGLE, Pen.ELLIPSE))
        self._refresh()

    def _refresh(self) -> None:
        puzzle = self._document.shown
        needed = sum(map(len, puzzle.words)) + len(puzzle.spell(puzzle.message))
        cells = tr_count("{count} open cell", "{count} open cells", len(puzzle.letters))
        with_words = tr_count(
            "{cells}; your words have {count} letter.",
            "{cells}; your words have {count} letters.",
            needed,
            cells=cells,
        )
        self.count.setText(with_words if needed else f"{cells}.")
        self._plain.setVisible(bool(puzzle.artwork) or not is_rectangle(puzzle))
