"""The order in which Tab visits controls.

Qt's own order is that of creation, which puts remedies and lazily built tabs far from where they
are seen. The order of the layouts is the order on screen.
"""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QScrollArea, QSplitter, QWidget


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    if not (widget.isVisible() and widget.isEnabled()):
        return
    takes_tab = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    if takes_tab and not _is_reached_by_arrows(widget):
        yield widget
    if isinstance(widget, QScrollArea):
        if (content := widget.widget()) and not takes_tab:
            yield from tab_stops(content)
    elif isinstance(widget, QSplitter):
        parts = [child for child in widget.children() if isinstance(child, QWidget)]
        for part in sorted(parts, key=widget.indexOf):
            yield from tab_stops(part)
    elif layout := widget.layout():
        yield from _stops_in(layout, [c for c in widget.children() if isinstance(c, QWidget)])


def _is_reached_by_arrows(widget: QWidget) -> bool:
    """Of a group of buttons from which one is chosen, Tab stops only at that one."""
    group = widget.group() if isinstance(widget, QAbstractButton) else None
    return group is not None and group.exclusive() and group.checkedButton() not in (None, widget)


def _stops_in(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    # Not by itemAt(): PySide keeps its results after Qt has freed them, which corrupts memory.
    parts: list[QWidget | QLayout] = [widget for widget in widgets if layout.indexOf(widget) >= 0]
    parts += [inner for inner in layout.children() if isinstance(inner, QLayout)]
    for part in sorted(parts, key=layout.indexOf):
        yield from tab_stops(part) if isinstance(part, QWidget) else _stops_in(part, widgets)


def next_stop(stops: list[QWidget], current: QWidget | None, forwards: bool) -> QWidget | None:
    for place, stop in enumerate(stops):
        # An editor inside the word list counts as the list.
        if current and (stop is current or stop.isAncestorOf(current)):
            return stops[(place + (1 if forwards else -1)) % len(stops)]
    return None
