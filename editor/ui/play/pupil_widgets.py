"""What a pupil reads and presses: in the sheet's font, and the puzzle's language and direction."""

from typing import TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QFont
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from editor.art.qt_fonts import qt_family
from editor.model.language import Language
from editor.play.game import Game

Part = TypeVar("Part", bound=QWidget)
_RIGHT_TO_LEFT, _END_ISOLATE = "\u2067", "\u2069"


def in_reading_order(text: str, language: Language) -> str:
    """Makes a Hebrew or Arabic sentence read from the right, whatever it quotes or is shown in."""
    return _RIGHT_TO_LEFT + text + _END_ISOLATE if text and language.right_to_left else text


def hand_focus_on(control: QWidget, grid: QWidget) -> None:
    """From a control that is about to go. The grid shows its cursor, except to a mouse's user."""
    focused, reasons = control.window().focusWidget(), Qt.FocusReason
    if focused and (focused is control or control.isAncestorOf(focused)):
        grid.setFocus(reasons.MouseFocusReason if focused.underMouse() else reasons.TabFocusReason)


def attach(button: QPushButton, command: QAction, grid: QWidget) -> None:
    """The button runs the command, and gives up the focus when there is nothing to run."""

    def follow(is_enabled: bool) -> None:
        if not is_enabled:
            hand_focus_on(button, grid)
        button.setEnabled(is_enabled)

    button.clicked.connect(command.trigger)
    button.setEnabled(command.isEnabled())
    command.enabledChanged.connect(follow)


class PupilPanel(QWidget):
    """Its parts are set in the sheet's font, in proportion to its own, which a whiteboard grows."""

    def __init__(self) -> None:
        super().__init__()
        self.family = self.font().family()
        self._scales: dict[QWidget, tuple[float, bool]] = {}

    def sized(self, part: Part, scale: float, bold: bool = False) -> Part:
        self._scales[part] = scale, bold
        self._set_font(part)
        return part

    def text(self, scale: float, bold: bool = False, centred: bool = True) -> QLabel:
        label = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        label.setMinimumWidth(1)  # or one long word would widen the whole panel
        if centred:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return self.sized(label, scale, bold)

    def button(self, scale: float) -> QPushButton:
        return self.sized(QPushButton(autoDefault=True), scale)  # so that Enter presses it

    def suit(self, game: Game) -> None:
        sheet, ways = game.puzzle.sheet, Qt.LayoutDirection
        is_mirrored = game.words.language.right_to_left
        self.setLayoutDirection(ways.RightToLeft if is_mirrored else ways.LeftToRight)
        if (family := qt_family(sheet.own_font or sheet.font)) != self.family:
            self.family = family
            self._set_fonts()

    def _set_fonts(self) -> None:
        for part in self._scales:
            self._set_font(part)

    def _set_font(self, part: QWidget) -> None:
        scale, bold = self._scales[part]
        font = QFont(self.family)
        font.setPointSizeF(self.font().pointSizeF() * scale)
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        part.setFont(font)

    def changeEvent(self, event: QEvent, /) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._set_fonts()


def show_text(label: QLabel, text: str) -> None:
    """An empty label takes no room."""
    label.setText(text)
    label.setVisible(bool(text))
