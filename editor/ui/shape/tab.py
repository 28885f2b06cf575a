"""Puts the Shape tab together."""

from PySide6.QtGui import QAction

from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.shape.commands import ShapeCommands
from editor.ui.shape.gallery import Gallery
from editor.ui.shape.panel import ShapePanel
from editor.ui.shape.tool import ShapeTool
from editor.ui.tab import Tab
from editor.ui.widgets.controls import panel


def shape_tab(
    document: Document, profile: Profile, commands: ShapeCommands, fit_grid: QAction
) -> Tab:
    tool, gallery = ShapeTool(document, commands), Gallery(document, profile, commands)
    left = panel(ShapePanel(document, commands, tool, fit_grid), None)
    return Tab(left, tool, gallery, gallery.search, lambda _: tool.cancel())
