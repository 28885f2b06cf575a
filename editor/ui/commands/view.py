"""The View menu's commands."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QToolBar

from editor.files.preferences import Appearance
from editor.model.translation import WINDOW_LANGUAGES, tr
from editor.ui.language import next_start_note, translation_caveat
from editor.ui.notices import Notices
from editor.ui.profile import Profile
from editor.ui.widgets.controls import action
from editor.ui.widgets.icons import recolour_icons
from editor.ui.widgets.notice import Notice
from editor.ui.widgets.theme import apply_appearance
from editor.ui.workspace import PLAY, WORDS, Workspace


def _full_screen_keys() -> str:
    """The platform's own first, such as ⌃⌘F on a Mac. F11 works everywhere."""
    keys = QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)
    return "; ".join(dict.fromkeys([*(key.toString() for key in keys), "F11"]))


class ViewCommands(QObject):
    """The View menu's actions, none of which changes the puzzle."""

    def __init__(
        self, window: QMainWindow, workspace: Workspace, profile: Profile, notices: Notices
    ) -> None:
        super().__init__(window)
        self._window, self._workspace, self._profile = window, workspace, profile
        self._notices = notices
        bar = workspace.bar
        self.tabs = [
            action(
                self,
                tr("{name} Tab", name=bar.tabText(number)),
                partial(workspace.show_tab, number),
                tr("Go to the {name} tab", name=bar.tabText(number)),
                f"Ctrl+{number + 1}",
            )
            for number in range(bar.count())
        ]
        self.go_to_grid = action(
            self,
            tr("Go to the &Grid or Back"),
            self._hop,
            tr("Move the keyboard between the grid and the left side"),
            "F6",
        )
        self.zoom_in = action(
            self,
            tr("Zoom &In"),
            lambda: workspace.view.zoom_by(1),
            tr("Zoom in"),
            "Ctrl++; Ctrl+=",
            "plus",
        )
        self.zoom_out = action(
            self,
            tr("Zoom &Out"),
            lambda: workspace.view.zoom_by(-1),
            tr("Zoom out"),
            "Ctrl+-",
            "minus",
        )
        self.zoom_fit = action(
            self,
            tr("Fit the &Window"),
            lambda: workspace.view.zoom_by(0),
            tr("Fit the window"),
            "Ctrl+0",
        )
        self.pupil_view = action(
            self,
            tr("&Pupil’s View"),
            lambda: None,
            tr("Show the grid as a pupil sees it"),
            "Ctrl+U",
        )
        self.full_screen = action(
            self,
            tr("&Full Screen"),
            self._go_full_screen,
            tr("Play on a whiteboard"),
            _full_screen_keys(),
        )
        self.pupil_view.setCheckable(True)
        self.full_screen.setCheckable(True)
        self._state_before = window.windowState()
        names: dict[Appearance, str] = {
            "system": tr("Like the &System"),
            "light": tr("&Light"),
            "dark": tr("&Dark"),
        }
        group = QActionGroup(self)
        self.appearances = [self._appearance(group, *item) for item in names.items()]
        spoken = QActionGroup(self)
        languages = {"": tr("Like the &System"), **WINDOW_LANGUAGES}
        self.languages = [self._language(spoken, *item) for item in languages.items()]
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._recolour)
        hints.accessibility().contrastPreferenceChanged.connect(self._recolour)
        workspace.view_changed.connect(self._refresh)

    def _appearance(self, group: QActionGroup, appearance: Appearance, text: str) -> QAction:
        def choose() -> None:
            self._profile.remember(appearance=appearance)
            self._recolour()

        command = group.addAction(action(self, text, choose, tr("The window’s colours")))
        command.setCheckable(True)
        command.setChecked(appearance == self._profile.preferences.appearance)
        return command

    def _language(self, group: QActionGroup, code: str, text: str) -> QAction:
        def choose() -> None:
            self._profile.remember(window_language=code)
            self._notices.show(Notice(next_start_note(code)))

        explanation = tr("The language of the window, from the next start")
        if code not in ("", "en"):
            explanation += "\n" + translation_caveat()
        command = group.addAction(action(self, text, choose, explanation))
        command.setCheckable(True)
        command.setChecked(code == self._profile.preferences.window_language)
        return command

    def _recolour(self) -> None:
        apply_appearance(self._profile.preferences.appearance)
        recolour_icons(self._window)

    def _hop(self) -> None:
        if self._workspace.view.hasFocus():
            self._workspace.focus_first()
        else:
            self._workspace.view.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def _go_full_screen(self) -> None:
        window, on = self._window, self.full_screen.isChecked()
        if on:
            self._workspace.show_tab(PLAY)
            self._state_before = window.windowState()
        for bar in (window.menuBar(), window.statusBar(), *window.findChildren(QToolBar)):
            bar.setVisible(not on)
        self._workspace.set_whiteboard(on)
        window.setWindowState(Qt.WindowState.WindowFullScreen if on else self._state_before)

    def _refresh(self) -> None:
        workspace = self._workspace
        number = workspace.bar.currentIndex()
        self.zoom_fit.setIconText(f"{workspace.view.zoom:.0%}")
        self.pupil_view.setEnabled(number == WORDS)
        if number != PLAY and self.full_screen.isChecked():
            self.full_screen.trigger()
