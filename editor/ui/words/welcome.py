"""The card on an empty grid, which offers the first step."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy, QToolButton

from editor.model.colours import word_colour
from editor.model.pack import Pack
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.widgets.controls import column, heading, label, plain_name, row
from editor.ui.widgets.icons import badge_icon

_WIDTH, _TILE_WIDTH, _BADGE = 410, 90, QSize(56, 56)
_STYLES = """
Welcome { background: palette(window); border: 2px solid palette(mid); border-radius: 18px; }
QToolButton { background: transparent; border: 2px solid transparent; border-radius: 12px; }
QToolButton:hover, QToolButton:focus { background: palette(light);
    border-color: palette(highlight); }
"""


class Welcome(QFrame):
    """It leaves at the first sign of work: a letter typed, a change, or a click on the grid."""

    toggled = Signal(bool)

    def __init__(
        self, document: Document, word: QLineEdit, starts: Sequence[tuple[QAction, str]]
    ) -> None:
        """`starts` gives each command the name of its icon."""
        super().__init__()
        self._document, self._word = document, word
        self._is_in_tab = False
        self._waved_away: object = None  # the work for which it was
        self.setStyleSheet(_STYLES)
        title = heading(tr("Let’s make a word search"), 1.7)
        title.setWordWrap(True)
        hint = label(tr("Type your first word, or start from one of these."), wrap=True, faint=True)
        for text in (title, hint):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        tiles = [_Tile(*start, word_colour(number)) for number, start in enumerate(starts)]
        self.setLayout(column(title, hint, row(*tiles, spacing=2), spacing=10, margin=16))
        self.hide()
        document.changed.connect(self._refresh)
        word.textChanged.connect(self._refresh)

    def sizeHint(self) -> QSize:
        """Wrapped text would ask for a narrow card."""
        return QSize(_WIDTH, self.heightForWidth(_WIDTH))

    def set_in_tab(self, is_in_tab: bool) -> None:
        self._is_in_tab = is_in_tab
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        """For the grid, which the card would cover once the author turns to it."""
        if event.type() == QEvent.Type.FocusIn and self.isVisible():
            self._waved_away = self._document.work
            self._refresh()
        return False

    def _refresh(self) -> None:
        document = self._document
        is_begun = (
            document.shown.entries
            or document.undo_label
            or document.file
            or isinstance(document.work, Pack)
            or self._word.text()
            or document.work is self._waved_away
        )
        is_wanted = self._is_in_tab and not is_begun
        if is_wanted == self.isHidden():
            self.setVisible(is_wanted)
            self.toggled.emit(is_wanted)


class _Tile(QToolButton):
    """A picture over a name. Unlike a button's own text, the name can take two lines."""

    def __init__(self, command: QAction, icon: str, colour: str) -> None:
        super().__init__()
        self.setAccessibleName(plain_name(command))
        self.setToolTip(command.toolTip())
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(command.trigger)
        picture, name = label(""), label(plain_name(command), wrap=True)
        picture.setPixmap(badge_icon(icon, colour).pixmap(_BADGE, self.devicePixelRatio()))
        for part in (picture, name):
            part.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._layout = column(picture, name, stretch=name, margin=6)
        self.setLayout(self._layout)

    def sizeHint(self) -> QSize:
        return QSize(_TILE_WIDTH, self._layout.sizeHint().height())
