"""Draws a row of the pupil's list: its tick or number, its picture and its text."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRect, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QTextLayout, QTextOption
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from editor.art.figures import Art, fitted
from editor.art.qt_painting import paint_placed
from editor.ui.play.list_fitting import LINE_HEIGHT, MARK_WIDTH, PICTURE_SIDE, Wording, set_lines
from editor.writers.screen_lines import ScreenLine

_Align = Qt.AlignmentFlag


@dataclass(frozen=True)
class WordRow:
    """One word in the list, as it stands now."""

    index: int  # in Puzzle.entries
    line: ScreenLine
    spoken: str
    mark: QIcon | str  # a text is the clue's number on the sheet
    picture: Art | None
    is_settled: bool  # found or given away
    room_for: tuple[str, ...]  # the texts that must fit, before and after it is found


class RowPainter(QStyledItemDelegate):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows: list[WordRow] = []
        self.wording = Wording((), "", has_pictures=False)
        self.size = 1  # of the type, in pixels

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
        /,
    ) -> None:
        row, box, size = self.rows[index.row()], option.rect, self.size

        def place(start: float, width: float, height: float) -> QRect:
            top = box.top() + round((box.height() - height) / 2)
            part = QRect(box.left() + round(start), top, round(width), round(height))
            return QStyle.visualRect(option.direction, box, part)

        width = max(self.wording.text_width(size, box.width()), size)
        text, height = self._text(row.line, option.direction, width, box.height())
        mark_width = MARK_WIDTH * size
        mark = place(0, mark_width, height)
        mark.setHeight(round(size * LINE_HEIGHT))  # beside the first line

        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_choice(painter, option)
        if isinstance(row.mark, str):
            painter.setFont(self.wording.font(round(size * 0.85)))
            painter.setPen(option.palette.link().color())
            painter.drawText(mark, _Align.AlignCenter, row.mark)
        else:
            row.mark.paint(painter, mark)
        if row.picture:
            frame = place(mark_width, PICTURE_SIDE * size, PICTURE_SIDE * size)
            pixels = round(frame.width() * option.widget.devicePixelRatio())
            painter.drawPixmap(frame, _on_white(row.picture, pixels))
        start = box.width() - width - size / 4
        ink = option.palette.placeholderText() if row.is_settled else option.palette.text()
        painter.setPen(ink.color())
        text.draw(painter, QPointF(place(start, width, height).topLeft()))
        painter.restore()

    def _text(
        self, line: ScreenLine, direction: Qt.LayoutDirection, width: int, room: int
    ) -> tuple[QTextLayout, float]:
        """A solved clue gives up its end to its answer, so that no row moves."""
        whole = "".join(line)
        side = _Align.AlignRight if direction == direction.RightToLeft else _Align.AlignLeft
        setting = QTextOption(side | _Align.AlignAbsolute)
        setting.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)  # each text's own
        underline = QTextLayout.FormatRange()
        underline.start, underline.length = _qt_length(line.before), _qt_length(line.sought)
        underline.format.setFontUnderline(True)
        for cut in range(max(len(whole), 1)):
            shown = whole[:-cut].rstrip() + "…" if cut else whole
            layout = QTextLayout(shown, self.wording.font(self.size))
            layout.setTextOption(setting)
            layout.setFormats([underline])
            if (height := set_lines(layout, width)) <= room:
                break
        return layout, height


def _qt_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _paint_choice(painter: QPainter, option: QStyleOptionViewItem) -> None:
    palette, states = option.palette, QStyle.StateFlag
    has_focus, is_chosen = (
        option.state & states.State_HasFocus,
        option.state & states.State_Selected,
    )
    painter.setPen(QPen(palette.highlight(), 2) if has_focus else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(palette.light() if is_chosen else QColor(Qt.GlobalColor.transparent))
    painter.drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6)


@lru_cache(maxsize=128)
def _on_white(picture: Art, side: int) -> QPixmap:
    """Black lines would vanish in a dark window."""
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawRoundedRect(pixmap.rect(), side / 8, side / 8)
        paint_placed(painter, fitted(picture, side * 0.05, side * 0.05, side * 0.9, side * 0.9))
    return pixmap
