"""The bar at the foot of the window: a hint or an alarm, the pupil's view and the zoom."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QCheckBox, QLabel, QSizePolicy, QStatusBar

from editor.model.translation import tr
from editor.ui.commands.view import ViewCommands
from editor.ui.widgets.controls import sentence, tip, tool_button
from editor.ui.widgets.theme import dress
from editor.ui.workspace import WORDS, Workspace


class _ElidedLabel(QLabel):
    """Takes the width that is left, and ends in "…" where that is too little."""

    def __init__(self, role: QPalette.ColorRole) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setForegroundRole(role)

    def paintEvent(self, event: QPaintEvent, /) -> None:
        room = self.rect().adjusted(10, 0, -6, 0)
        whole = sentence(self.text())
        text = self.fontMetrics().elidedText(whole, Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)


class StatusBar(QStatusBar):
    """A hint about what is under the pointer, and the zoom."""

    def __init__(self, workspace: Workspace, view: ViewCommands) -> None:
        super().__init__()
        self._workspace = workspace
        dress(self)
        self.hint = _ElidedLabel(QPalette.ColorRole.PlaceholderText)
        self.alarm = _ElidedLabel(QPalette.ColorRole.BrightText)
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
