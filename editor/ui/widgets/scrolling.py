"""Areas that scroll only when what they hold can be squeezed no further."""

from PySide6.QtCore import QEvent, QPoint, QSize, Qt, QTimer
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QWidget

_LAYOUT_MS = 30  # for the panel to take its new size
_DIALOG_TRIM = QSize(40, 110)  # its margins, title bar and buttons


def bring_into_view(widget: QWidget) -> None:
    """Scrolls the panel that holds it, if one does. Of a tall one the top is shown."""

    def scroll() -> None:
        area = widget.parentWidget()
        while area and not isinstance(area, Scroller):
            area = area.parentWidget()
        if isinstance(area, Scroller) and widget.isVisible():
            top = widget.mapTo(area.content, QPoint()).y()
            for y in (top + widget.height(), top):
                area.ensureVisible(0, y, 0, 6)

    QTimer.singleShot(_LAYOUT_MS, widget, scroll)


class Squeezable(QWidget):
    """With wrapped text in it, an ordinary widget scrolls as soon as its lists would shrink."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self._layout = layout
        self.setLayout(layout)

    def heightForWidth(self, width: int, /) -> int:
        return self._layout.totalMinimumHeightForWidth(width)


class Scroller(QScrollArea):
    """Scrolls up and down, and asks for all the width that its content needs."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.content = content
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def minimumSizeHint(self) -> QSize:
        bar = self.verticalScrollBar().sizeHint().width()
        width = self.content.minimumSizeHint().width() + bar
        return QSize(width, super().minimumSizeHint().height())

    def viewportEvent(self, event: QEvent, /) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)


class DialogBody(Scroller):
    """As large as its content, unless the screen is smaller."""

    def sizeHint(self) -> QSize:
        return self.content.sizeHint() + QSize(self.verticalScrollBar().sizeHint().width(), 0)

    def minimumSizeHint(self) -> QSize:
        room = self.screen().availableSize() - _DIALOG_TRIM
        return self.content.minimumSizeHint().boundedTo(room)
