"""Small makers of widgets, so that spacing is even and the author's text always stays text."""

import html
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QFont, QKeySequence, QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListView,
    QMenu,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from editor.model.phrases import quoted
from editor.ui.widgets.icons import draw_icon, set_icon
from editor.ui.widgets.inputs import ComboBox, SpinBox, finish_typing
from editor.ui.widgets.scrolling import Scroller, bring_into_view
from editor.ui.widgets.theme import display_family, dress

Part = QWidget | QLayout | None  # None is stretchy empty space
Box = TypeVar("Box", bound=QBoxLayout)
Keys = QKeySequence.StandardKey | str
_LEFT_TO_RIGHT = "\u200e"
_HEADING_SCALE = 1.25


def tip(text: str) -> str:
    """Qt would take a tooltip with "<b>" in it for markup."""
    return f"<p style='white-space:{'pre' if len(text) < 60 else 'normal'}'>{html.escape(text)}</p>"


def literal(text: str) -> str:
    """For a menu or a button, where "&" marks a shortcut."""
    return text.replace("&", "&&")


def sentence(text: str) -> str:
    """Keeps our sentence reading left to right round the Hebrew or Arabic that it quotes."""
    closing = quoted("")[-1]
    if closing in text and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text):
        return _LEFT_TO_RIGHT + text.replace(closing, closing + _LEFT_TO_RIGHT)
    return text


class _SentenceLabel(QLabel):
    """Passes every text that it is given through `sentence`."""

    def setText(self, text: str, /) -> None:
        super().setText(sentence(text))


def label(text: str, wrap: bool = False, faint: bool = False) -> QLabel:
    result = _SentenceLabel(sentence(text))
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setWordWrap(wrap)
    if wrap:
        result.setMinimumWidth(1)  # or one long word would widen the whole panel
    if faint:
        result.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return result


def display_font(widget: QWidget, scale: float) -> QFont:
    """The sheets' title font, at `scale` times the size of the widget's own."""
    font = QFont(widget.font())
    font.setFamily(display_family())
    font.setWeight(QFont.Weight.Medium)
    font.setPointSizeF(font.pointSizeF() * scale)
    return font


def heading(text: str, scale: float = 1.0) -> QLabel:
    result = label(text)
    result.setFont(display_font(result, _HEADING_SCALE * scale))
    result.setForegroundRole(QPalette.ColorRole.Link)
    return result


def icon_label(name: str = "") -> QLabel:
    result = QLabel()
    result.setFixedSize(18, 18)
    if name:
        set_icon(result, name)
    return result


def action(
    parent: QObject,
    text: str,
    run: Callable[[], object],
    explanation: str,
    keys: Keys = "",
    icon: str = "",
) -> QAction:
    result = QAction(text, parent)
    result.triggered.connect(finish_typing)
    result.triggered.connect(lambda: run())
    if isinstance(keys, str):
        result.setShortcuts(QKeySequence.listFromString(keys) if keys else [])
    else:
        result.setShortcuts(keys)
    shortcut = result.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    result.setToolTip(f"{explanation} ({shortcut})" if shortcut else explanation)
    if icon:  # it is drawn only once a button shows it
        result.setProperty("glyph", icon)
        result.setIconVisibleInMenu(False)
    return result


def native_keys(keys: str) -> str:
    """As this platform and the window's language write them: ⌘1, or Strg+1."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def plain_name(command: QAction) -> str:
    """Not iconText(), which would drop the "…" that promises a dialog."""
    return command.text().replace("&", "")


def fill_menu(menu: QMenu, items: Iterable[QAction | QMenu | None]) -> QMenu:
    """None is a separator."""
    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(lambda: dress(menu), Qt.ConnectionType.SingleShotConnection)
    for item in items:
        if item is None:
            menu.addSeparator()
        elif isinstance(item, QMenu):
            menu.addMenu(item)
        else:
            menu.addAction(item)
    return menu


def button(text: str, run: Callable[[], object], explanation: str = "") -> QPushButton:
    result = QPushButton(literal(text))
    result.setToolTip(explanation)
    result.setAutoDefault(True)  # so that Enter presses it when it has the focus
    result.clicked.connect(lambda: run())
    return result


def button_for(command: QAction, text: str = "") -> QPushButton:
    result = button(text or plain_name(command), command.trigger, command.toolTip())
    result.setEnabled(command.isEnabled())
    command.enabledChanged.connect(result.setEnabled)
    return result


def tool_button(command: QAction, style: Qt.ToolButtonStyle | None = None) -> QToolButton:
    result = QToolButton()
    draw_icon(command)
    result.setDefaultAction(command)
    result.setAccessibleName(command.iconText())
    result.setToolButtonStyle(style or Qt.ToolButtonStyle.ToolButtonIconOnly)
    return result


def combo(options: Mapping[Any, str]) -> QComboBox:
    result = ComboBox()
    result.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    result.setMinimumContentsLength(6)
    for value, text in options.items():
        result.addItem(text, value)
    return result


def spin(low: int, high: int, value: int, name: str) -> QSpinBox:
    result = SpinBox()
    result.setRange(low, high)
    result.setValue(value)
    result.setAccessibleName(name)
    result.setToolTip(name)
    return result


def _filled(box: Box, parts: tuple[Part, ...], spacing: int, stretch: Part, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, QLayout):
            box.addLayout(part, part is stretch)
        else:
            box.addWidget(part, part is stretch)
    return box


def row(*parts: Part, spacing: int = 6, stretch: Part = None, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, stretch, margin)


def column(*parts: Part, spacing: int = 6, stretch: Part = None, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, stretch, margin)


def form(*rows: tuple[str, QWidget | QLayout] | QWidget) -> QFormLayout:
    result = QFormLayout()
    result.setContentsMargins(0, 0, 0, 0)
    result.setSpacing(6)
    result.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    result.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for each in rows:
        if isinstance(each, QWidget):
            result.addRow(each)
        else:
            name, field = each
            result.addRow(name, holder(field) if isinstance(field, QLayout) else field)
    return result


def holder(layout: QLayout) -> QWidget:
    result = QWidget()
    result.setLayout(layout)
    return result


def divider() -> QFrame:
    result = QFrame()
    result.setFrameStyle(QFrame.Shape.HLine | QFrame.Shadow.Plain)
    result.setForegroundRole(QPalette.ColorRole.Midlight)
    result.setFixedHeight(9)
    return result


def scrolling(content: QWidget) -> QScrollArea:
    return Scroller(content)


def panel(*parts: Part, stretch: Part = None) -> QScrollArea:
    """One side of a tab. It scrolls rather than squeeze what it holds."""
    return scrolling(holder(column(*parts, stretch=stretch, margin=12)))


def folded(
    title: str, content: QLayout | Callable[[], QLayout], typing_in: QWidget | None = None
) -> QWidget:
    """Options that most authors never need. Given a function, it makes them when first opened.
    `typing_in` takes the focus when the author opens it."""
    body, opener = holder(content) if isinstance(content, QLayout) else QWidget(), QToolButton()
    opener.setText(literal(title))
    opener.setCheckable(True)
    opener.setFont(display_font(opener, _HEADING_SCALE))
    opener.setProperty("fold", True)
    opener.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

    def show(is_open: bool) -> None:
        if is_open and not (isinstance(content, QLayout) or body.layout()):
            body.setLayout(content())
        body.setVisible(is_open)
        set_icon(opener, "chevron-down" if is_open else "chevron-right")

    def go_there() -> None:
        bring_into_view(result)
        if typing_in and opener.isChecked():
            typing_in.setFocus()

    result = holder(column(opener, body))
    opener.toggled.connect(show)
    opener.clicked.connect(go_there)
    show(False)
    return result


def unfold(fold: QWidget) -> None:
    """Opens what `folded` made, as when it holds something that the author should see."""
    if opener := fold.findChild(QToolButton):
        opener.setChecked(True)


def show_as_thumbnails(view: QListView, side: int) -> None:
    """Equal tiles that fill the width row by row, and cannot be dragged about."""
    view.setProperty("thumbnails", True)
    view.setViewMode(QListView.ViewMode.IconMode)
    view.setMovement(QListView.Movement.Static)
    view.setResizeMode(QListView.ResizeMode.Adjust)
    view.setUniformItemSizes(True)
    view.setIconSize(QSize(side, side))
