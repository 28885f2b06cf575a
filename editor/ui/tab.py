"""The parts of one of the window's four tabs."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from editor.ui.grid.tool import Tool
from editor.ui.widgets.zoom import ZoomingArea


@dataclass(frozen=True)
class Tab:
    """What one tab puts in the window."""

    left: QWidget
    centre: Tool | ZoomingArea  # a tool is shown in the shared grid
    right: QWidget
    first_focus: QWidget | None = None  # None for the centre
    shown: Callable[[bool], object] = lambda _: None  # told when the tab is shown or left
    card: QWidget | None = None  # lies on the grid and watches it; it shows and hides itself
