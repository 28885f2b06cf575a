"""The bar at the foot of the window: a hint or an alarm, the pupil's view and the zoom."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QStatusBar

from editor.model.translation import tr
from editor.ui.commands.view import ViewCommands
from editor.ui.widgets.controls import label, tip, tool_button
from editor.ui.widgets.theme import dress
from editor.ui.workspace import WORDS, Workspace


class StatusBar(QStatusBar):
    """A hint about what is under the pointer, and the zoom."""

    def __init__(self, workspace: Workspace, view: ViewCommands) -> None:
        super().__init__()
        self._workspace = workspace
        dress(self)
        self.hint, self.alarm = label("", faint=True), label("")
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.alarm.setSizePolicy(self.hint.sizePolicy())
        self.hint.setIndent(8)
        self.alarm.setForegroundRole(QPalette.ColorRole.BrightText)
        self.alarm.hide()
        self._switch = QCheckBox(tr("Pupil’s view"))
        self._switch.setToolTip(view.pupil_view.toolTip())
        self._switch.toggled.connect(view.pupil_view.setChecked)
        view.pupil_view.toggled.connect(self._switch.setChecked)
        zooms = [tool_button(command) for command in (view.zoom_out, view.zoom_fit, view.zoom_in)]
        zooms[1].setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        zooms[1].setMinimumWidth(zooms[1].fontMetrics().horizontalAdvance("400%") + 18)
        self.setSizeGripEnabled(False)
        self.addWidget(self.hint, 1)
        self.addWidget(self.alarm, 1)
        self.addPermanentWidget(self._switch)
        for zoom in zooms:
            zoom.setAutoRaise(True)
            self.addPermanentWidget(zoom)
        workspace.grid.status_changed.connect(self.hint.setText)
        workspace.view_changed.connect(self._refresh)

    def raise_alarm(self, text: str) -> None:
        """It stays in place of the hints until it is raised with no text."""
        self.alarm.setText(text)
        self.alarm.setToolTip(tip(text))
        self.alarm.setVisible(bool(text))
        self.hint.setVisible(not text)

    def _refresh(self) -> None:
        workspace = self._workspace
        self._switch.setVisible(workspace.bar.currentIndex() == WORDS)
        if workspace.view is not workspace.grid:
            self.hint.setText(tr("This is the PDF, exactly as it will print."))
