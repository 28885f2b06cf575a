"""A picture with a frame on it, which the author drags round the part to use."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from editor.model.translation import tr
from editor.ui.grid.tool import ARROW_STEPS

# In pixels on the screen.
_GRIP = 8  # how near to an edge a press takes hold of it
_SMALLEST = 16
_KEY_STEP = 6

_GROUND = QColor("#b8bec8")  # white clip art shows against it
_SHADE = QColor(0, 0, 0, 140)
_Edges = tuple[bool, bool, bool, bool]  # left, top, right, bottom
_ALL: _Edges = (True, True, True, True)
_BOTTOM_RIGHT: _Edges = (False, False, True, True)


class CropView(QWidget):
    """A drag on an edge adjusts the frame, one inside moves it, and any other draws it anew."""

    changed = Signal()

    def __init__(self, image: QImage, side: int) -> None:
        super().__init__()
        self._image = image
        self.setFixedSize(side, side)
        inside = side - 2 * _GRIP
        size = QSizeF(image.size()).scaled(inside, inside, Qt.AspectRatioMode.KeepAspectRatio)
        self._whole = QRectF(QPointF(side - size.width(), side - size.height()) / 2, size)
        self._small = image.scaled(
            (size * self.devicePixelRatio()).toSize(),
            mode=Qt.TransformationMode.SmoothTransformation,
        )
        self._frame = QRectF(self._whole)
        self._drag: tuple[QPointF, QRectF, _Edges] | None = None  # from where, and what it moves
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Crop"))
        self.setToolTip(
            tr("Drag to crop. Arrow keys resize the frame, and with Shift they move it.")
        )

    @property
    def is_cropped(self) -> bool:
        return self._frame != self._whole

    def cropped(self) -> QImage:
        if not self.is_cropped:
            return self._image
        scale = self._image.width() / self._whole.width()
        part = QTransform.fromScale(scale, scale).mapRect(
            self._frame.translated(-self._whole.topLeft())
        )
        return self._image.copy(part.toAlignedRect() & QRect(QPoint(), self._image.size()))

    def reset(self) -> None:
        self._set_frame(self._whole)
        self.changed.emit()

    def _set_frame(self, frame: QRectF) -> None:
        frame = frame.normalized() & self._whole
        least = QSizeF(_SMALLEST, _SMALLEST).boundedTo(self._whole.size())
        if frame.width() >= least.width() and frame.height() >= least.height():
            self._frame = frame
            self.update()

    def _move(self, frame: QRectF, edges: _Edges, by: QPointF) -> None:
        x, y, whole = by.x(), by.y(), self._whole
        if edges == _ALL:  # it stops at the picture's edge, and keeps its size
            x = min(max(x, whole.left() - frame.left()), whole.right() - frame.right())
            y = min(max(y, whole.top() - frame.top()), whole.bottom() - frame.bottom())
        steps = (step if moves else 0 for step, moves in zip((x, y, x, y), edges, strict=True))
        self._set_frame(frame.adjusted(*steps))

    def _edges_at(self, point: QPointF) -> _Edges | None:
        """What a drag from here would move; None if it would draw a new frame."""
        frame = self._frame
        if not frame.adjusted(-_GRIP, -_GRIP, _GRIP, _GRIP).contains(point):
            return None
        near, far = point - frame.topLeft(), frame.bottomRight() - point
        edges = near.x() < _GRIP, near.y() < _GRIP, far.x() < _GRIP, far.y() < _GRIP
        if any(edges):
            return edges
        return _ALL if self.is_cropped else None

    def mousePressEvent(self, event: QMouseEvent, /) -> None:
        point = event.position()
        if edges := self._edges_at(point):
            self._drag = point, self._frame, edges
        else:
            self._drag = point, QRectF(point, point), _BOTTOM_RIGHT

    def mouseMoveEvent(self, event: QMouseEvent, /) -> None:
        if self._drag:
            start, frame, edges = self._drag
            self._move(frame, edges, event.position() - start)
        else:
            self.setCursor(_pointer_for(self._edges_at(event.position())))

    def mouseReleaseEvent(self, event: QMouseEvent, /) -> None:
        self.mouseMoveEvent(event)
        self._drag = None
        self.changed.emit()

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() not in ARROW_STEPS:
            super().keyPressEvent(event)
            return
        down, right = ARROW_STEPS[event.key()]
        edges = _ALL if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _BOTTOM_RIGHT
        self._move(self._frame, edges, QPointF(right, down) * _KEY_STEP)
        self.changed.emit()

    def paintEvent(self, event: QPaintEvent, /) -> None:
        frame, colour = self._frame, self.palette().highlight()
        outside = QPainterPath()
        outside.addRect(self._whole)
        outside.addRect(frame)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), _GROUND)
            painter.drawImage(self._whole, self._small)
            painter.fillPath(outside, _SHADE)
            painter.setPen(QPen(colour, 3 if self.hasFocus() else 1))
            painter.drawRect(frame)
            painter.setPen(QPen(colour, _GRIP))
            for corner in (
                frame.topLeft(),
                frame.topRight(),
                frame.bottomLeft(),
                frame.bottomRight(),
            ):
                painter.drawPoint(corner)


def _pointer_for(edges: _Edges | None) -> Qt.CursorShape:
    shapes = Qt.CursorShape
    if edges is None:
        return shapes.CrossCursor
    if edges == _ALL:
        return shapes.SizeAllCursor
    left, top, right, bottom = edges
    if (left or right) and (top or bottom):
        return shapes.SizeFDiagCursor if left == top else shapes.SizeBDiagCursor
    return shapes.SizeHorCursor if left or right else shapes.SizeVerCursor
