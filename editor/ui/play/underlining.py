"""Underlines the part of a listed word to look for: "chien", in "le chien (m)"."""

import html

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QAbstractTextDocumentLayout, QPainter, QPalette, QTextDocument
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

LINE_ROLE = Qt.ItemDataRole.UserRole + 1  # the three parts of a ScreenLine
_TEXT_INSET = 3  # as the style leaves beside plain text


class UnderliningDelegate(QStyledItemDelegate):
    """Draws a list item with its hidden part underlined."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
        /,
    ) -> None:
        before, sought, after = map(html.escape, index.data(LINE_ROLE))
        if not sought:
            super().paint(painter, option, index)
            return
        item = QStyleOptionViewItem(option)
        self.initStyleOption(item, index)
        style = item.widget.style()
        box = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, item, item.widget)
        item.text = ""
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, item, painter, item.widget)

        text = QTextDocument(defaultFont=item.font, documentMargin=0)
        text.setHtml(f"{before}<u>{sought}</u>{after}")
        text.setTextWidth(box.width() - _TEXT_INSET)
        context = QAbstractTextDocumentLayout.PaintContext()
        is_selected = item.state & QStyle.StateFlag.State_Selected
        ink = item.palette.highlightedText() if is_selected else item.palette.text()
        context.palette.setBrush(QPalette.ColorRole.Text, ink)
        painter.save()
        painter.translate(
            box.left() + _TEXT_INSET, box.top() + (box.height() - text.size().height()) / 2
        )
        text.documentLayout().draw(painter, context)
        painter.restore()
