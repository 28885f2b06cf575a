"""Works the real window as a person would: by what is written on it, with mouse and keys."""

import random
import time

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QWidget,
)

from editor.ui.profile import Profile
from editor.ui.widgets.focus import tab_stops
from editor.ui.window import MainWindow

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_TABS = ["Words", "Shape", "Worksheet", "Play"]


class Teacher:
    def __init__(self, folder, seed=1):
        self.folder = folder
        self.profile = Profile(folder / "config", folder / "data")
        if not self.profile.preferences.window_language:  # whatever this computer speaks
            self.profile.remember(window_language="en")
        self.window = MainWindow(self.profile, random.Random(seed))
        self.document, self.grid = self.window.document, self.window.workspace.grid
        self.questions = []
        self._expected, self._handling, self._failure = [], [], None
        self._watcher = QTimer(interval=5)
        self._watcher.timeout.connect(self._look_for_dialog)
        self._watcher.start()
        self.window.setWindowState(Qt.WindowState.WindowNoState)
        self.window.resize(1366, 700)
        self.window.show()
        self.settle()

    def look_away(self):
        self._watcher.stop()

    def leave(self):
        self.look_away()
        self.document.search.stop()
        self.document.history.setClean()
        self.window.close()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert not self._expected, "a dialog was expected, and none opened"

    @property
    def puzzle(self):
        return self.document.puzzle

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    # Dialogs run their own event loop, so what to do in one is said beforehand.

    def in_dialog(self, act):
        self._expected.append(act)

    def will_answer(self, text):
        def answer(box):
            assert isinstance(box, QMessageBox)
            self.questions.append(box.text())
            self.click(text)

        self.in_dialog(answer)

    def will_choose(self, *paths):
        def choose(dialog):
            assert isinstance(dialog, QFileDialog)
            dialog.setDirectory(str(paths[0].parent))
            names = " ".join(f'"{path.name}"' for path in paths) if paths[1:] else str(paths[0])
            dialog.findChild(QLineEdit, "fileNameEdit").setText(names)
            dialog.accept()

        self.in_dialog(choose)

    def _look_for_dialog(self):
        dialog = QApplication.activeModalWidget()
        if dialog and not any(dialog is other for other in self._handling):
            self._handling.append(dialog)
            QTimer.singleShot(0, lambda: self._handle(dialog))

    def _handle(self, dialog):
        try:
            assert self._expected, f"unexpected: {getattr(dialog, 'text', dialog.windowTitle)()}"
            act = self._expected.pop(0)
            self._activate()
            act(dialog)
            assert not dialog.isVisible(), f"{dialog.windowTitle()} was left open"
        except Exception as failure:  # noqa: BLE001 - raised by settle(), once the dialog is shut
            self._failure = failure
            dialog.reject()

    def _activate(self):
        if self.front.isVisible() and not self.front.isActiveWindow():
            self.front.activateWindow()
        QApplication.processEvents()

    def settle(self):
        self._activate()
        if self._failure and self.front is self.window:
            failure, self._failure = self._failure, None
            raise failure

    def wait_until(self, condition, seconds=30):
        deadline, pause = time.monotonic() + seconds, 5
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, and the window says {self.text}"
            QTest.qWait(pause)
            pause = min(pause + 1, 40)  # reading the window costs more than waiting for it
            self.settle()

    def wait_for_work(self):
        runners = (self.document.search, self.window.exports.runner)
        self.wait_until(lambda: not any(runner.is_running for runner in runners))

    def wait_to_see(self, text):
        self.wait_until(lambda: text in self.text)

    @property
    def text(self):
        """All that the labels say, apart from the grid's letters."""
        labels = self.front.findChildren(QLabel)
        shown = [x for x in labels if x.isVisible() and x.parent() is not self.grid.canvas]
        return "\n".join(label.text() for label in shown)

    def find(self, name):
        """The visible control with that text, accessible name or label."""
        for widget in self.front.findChildren(QWidget):
            if widget.isVisible() and widget.parent() is not self.grid.canvas:
                if isinstance(widget, QLabel) and widget.text() == name and widget.buddy():
                    return widget.buddy()
                text = widget.text().replace("&", "") if isinstance(widget, QAbstractButton) else ""
                if name in (text, widget.accessibleName()):
                    return widget
        raise AssertionError(f"no {name!r} in sight; the window says {self.text}")

    def click(self, name):
        widget = self.find(name)
        assert widget.isEnabled(), f"{name} is disabled"
        QTest.mouseClick(widget, LEFT, pos=QPoint(8, widget.height() // 2))
        self.settle()

    def choose(self, name, option):
        box = self.find(name)
        assert isinstance(box, QComboBox)
        index = box.findText(option, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0, f"{name} has no {option}"
        box.setCurrentIndex(index)
        box.activated.emit(index)
        self.settle()

    def menu(self, text):
        for command in self.window.findChildren(QAction):
            if command.text().replace("&", "") == text and not command.menu():
                assert command.isEnabled(), f"{text} is disabled"
                command.trigger()
                return self.settle()
        raise AssertionError(f"no menu has {text}")

    def go_to(self, tab):
        bar = self.window.workspace.bar
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(_TABS.index(tab)).center())
        self.settle()

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            keys = QKeySequence(shortcut)[0]
            QTest.keyClick(self.front.focusWidget(), keys.key(), keys.keyboardModifiers())
            self.settle()

    def type(self, text):
        for character in text:
            event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character)
            QApplication.sendEvent(self.front.focusWidget(), event)
        self.settle()

    def fill_in(self, name, text):
        self.find(name).setFocus()
        self.press("Ctrl+A", "Backspace")
        self.type(text)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def tab_to(self, name):
        target = self.find(name)
        for _ in range(len(list(tab_stops(self.window.workspace))) + 2):
            if target.hasFocus():
                return
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    def add(self, *words):
        for word in words:
            self.fill_in("Word", word)
            self.press("Return")

    def put(self, word, cell, going="right"):
        self.fill_in("Word", word)
        self.click(f"Going {going}")
        self.click_cell(cell)

    def _at(self, cell):
        side = self.grid.canvas.side
        corner = self.grid.canvas.pos() + self.grid.canvas.cells[0, 0].pos()
        return corner + QPoint(*(k * side + side // 2 for k in cell[::-1]))

    def hover(self, cell):
        QTest.mouseMove(
            self.window.windowHandle(), self.grid.viewport().mapTo(self.window, self._at(cell))
        )
        self.settle()

    def hold(self, *cells, button=LEFT):
        QTest.mousePress(self.grid.viewport(), button, pos=self._at(cells[0]))
        for cell in cells[1:]:
            QTest.mouseMove(self.grid.viewport(), self._at(cell))

    def let_go(self, cell, button=LEFT):
        QTest.mouseRelease(self.grid.viewport(), button, pos=self._at(cell))
        self.settle()

    def drag(self, *cells, button=LEFT):
        self.hold(*cells, button=button)
        self.let_go(cells[-1], button)

    def click_cell(self, cell):
        self.drag(cell)

    def click_row(self, name, row, column=0):
        view = self.find(name)
        index = view.model().index(row, column)
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
        self.settle()

    def reads(self, *cells):
        return "".join(self.grid.canvas.cells[cell].text() for cell in cells)

    def marked(self, mark):
        return {cell for cell, kind in self.grid.canvas.scene.marks if kind is mark}

    def place_of(self, text):
        return next(a.cells for a in self.puzzle.answers if a.entry.text == text)

    def show(self, puzzle):
        self.document.reset(puzzle, None)
        self.settle()
