"""The left side of the Shape tab."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction, QFocusEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy, QToolButton, QWidget

from editor.model.phrases import counted
from editor.ui.document import Document
from editor.ui.shape.commands import Pen, ShapeCommands
from editor.ui.shape.tool import ShapeTool
from editor.ui.widgets import theme
from editor.ui.widgets.controls import (
    button_for,
    column,
    combo,
    divider,
    form,
    heading,
    label,
    row,
    tool_button,
)
from editor.ui.widgets.size_box import SizeBox

_UNDER = Qt.ToolButtonStyle.ToolButtonTextUnderIcon
_TABS = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class ShapePanel(QWidget):
    """The pens, the changes to the whole shape, and its size."""

    def __init__(
        self, document: Document, commands: ShapeCommands, tool: ShapeTool, fit_grid: QAction
    ) -> None:
        super().__init__()
        self._document, self._commands, self._tool = document, commands, tool
        self.buttons: dict[QAction, QToolButton] = {}
        pens = QGridLayout()
        pens.setSpacing(4)
        for place, command in enumerate(commands.pens.values()):
            pens.addWidget(self._button(command, _UNDER), *divmod(place, 4))
        self.figures = combo(
            {None: "Switch the cells", True: "Enable cells", False: "Disable cells"}
        )
        self.figures.setAccessibleName("What lines, boxes and ovals do")
        self.figures.setToolTip("What lines, boxes and ovals do")
        self.left_right, self.top_bottom = QCheckBox("Left–right"), QCheckBox("Top–bottom")
        for box in (self.left_right, self.top_bottom):
            box.setToolTip(f"Repeat every stroke in a {box.text().lower()} mirror")
            box.toggled.connect(self._choose)
        self.figures.activated.connect(self._choose)
        painting = column(
            heading("Paint"),
            pens,
            form(("Line, box, oval", self.figures)),
            row(label("Mirror"), self.left_right, self.top_bottom, None),
        )

        whole = row(*(self._button(command, _UNDER) for command in commands.whole), spacing=4)
        moves = row(*map(self._button, commands.flips + commands.nudges), spacing=4)
        self.size_box, self.count = SizeBox(document), label("", wrap=True, faint=True)
        sides = QGridLayout()
        sides.setSpacing(4)
        for place, (side, pair) in enumerate(commands.sides.items()):
            for offset, part in enumerate((label(f" {side.title()}"), *map(self._button, pair))):
                sides.addWidget(part, place % 2, place // 2 * 3 + offset)
        for stretchy in (1, 2, 4, 5):
            sides.setColumnStretch(stretchy, 1)
        self.setLayout(
            column(
                painting,
                divider(),
                column(heading("Whole shape"), whole, moves),
                divider(),
                column(form(("Size", self.size_box)), sides, self.count, button_for(fit_grid)),
            )
        )
        self.setStyleSheet(theme.CHOICE_BUTTON)
        document.changed.connect(self._refresh)
        commands.wanted.connect(self._refresh)
        self._refresh()

    def _button(self, command: QAction, style: Qt.ToolButtonStyle | None = None) -> QToolButton:
        result = self.buttons[command] = tool_button(command, style)
        result.setIconSize(QSize(18, 18))
        result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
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
        self._tool.mirror_left_right = self.left_right.isChecked()
        self._tool.mirror_top_bottom = self.top_bottom.isChecked()

    def _refresh(self) -> None:
        puzzle = self._document.shown
        needed = sum(map(len, puzzle.words)) + len(puzzle.spell(puzzle.message))
        cells, letters = counted(len(puzzle.letters), "open cell"), counted(needed, "letter")
        self.count.setText(f"{cells}; your words have {letters}." if needed else f"{cells}.")
        self.figures.setEnabled(self._commands.pen in (Pen.LINE, Pen.RECTANGLE, Pen.ELLIPSE))
