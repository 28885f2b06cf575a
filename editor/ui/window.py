"""The main window."""

import random
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from editor.model.pack import Pack
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.ui import drop_and_paste
from editor.ui.autosave import Autosave
from editor.ui.commands.edit import EditCommands
from editor.ui.commands.file import FileCommands
from editor.ui.commands.help import HelpCommands
from editor.ui.commands.view import ViewCommands
from editor.ui.document import Document
from editor.ui.importing.commands import ImportCommands
from editor.ui.language import speak
from editor.ui.levels.bar import LevelBar
from editor.ui.menus import MenuCommands, build_menus, build_toolbar
from editor.ui.pack.checking import PackChecker
from editor.ui.pack.commands import PackCommands
from editor.ui.play.session import Session
from editor.ui.profile import Profile
from editor.ui.runner import Runner
from editor.ui.shape.commands import ShapeCommands
from editor.ui.status_bar import StatusBar
from editor.ui.tab import Tab
from editor.ui.widgets.theme import apply_appearance
from editor.ui.words.commands import WordCommands
from editor.ui.words.lesson_commands import LessonCommands
from editor.ui.words.setting_commands import SettingCommands
from editor.ui.words.tab import words_tab
from editor.ui.worksheet.exporting import ExportCommands
from editor.ui.workspace import SHAPE, WORDS, WORKSHEET, Workspace

if TYPE_CHECKING:
    from editor.ui.pack.strip import PackStrip

_ROOMY = QSize(1400, 900)


class MainWindow(QMainWindow):
    """Makes the document, the commands and the tabs, and connects them."""

    def __init__(self, profile: Profile, rng: random.Random) -> None:
        apply_appearance(profile.preferences.appearance)
        super().__init__()
        speak(profile.preferences.window_language, self)
        self.profile = profile
        self.document = document = Document(profile.new_puzzle(rng), rng, self)
        self.autosave = Autosave(document, profile, self)
        self.files = FileCommands(document, profile, self.autosave, self)
        self.words = WordCommands(document, self)
        self.imports = ImportCommands(document, profile, self.files.start_afresh, self)
        self.pack = PackCommands(document, self.imports.add_to_pack, self)
        self.checker = PackChecker(document, self)
        self.strip: PackStrip | None = None
        self.lessons = LessonCommands(document, self)
        self.setting = SettingCommands(document, profile, self)
        self.shapes = ShapeCommands(document, profile, self)
        self.exports = ExportCommands(document, profile, self)
        self.session = Session(document, self)
        self.editing = EditCommands(document, self._use_for, self)
        self.helping = HelpCommands(self, lambda path: self.files.open_file(path, as_copy=True))
        builders: list[Callable[[], Tab]] = [
            self._words_tab,
            self._shape_tab,
            self._worksheet_tab,
            self._play_tab,
        ]
        self.workspace = workspace = Workspace(document, profile, self.exports.runner, builders)
        self.view: ViewCommands = ViewCommands(self, workspace, profile, document.notices)
        self.setCentralWidget(workspace)
        workspace.add_banner(LevelBar(document))
        self.status = StatusBar(workspace, self.view)
        self.setStatusBar(self.status)
        commands = MenuCommands(
            self.files,
            self.editing,
            self.view,
            self.helping,
            self.words,
            self.imports,
            self.pack,
            self.lessons,
            self.setting,
            self.shapes,
            self.exports,
            self.session,
        )
        build_menus(self, commands)
        build_toolbar(self, commands, workspace.bar)
        workspace.grid.addActions([self.words.delete, self.words.select_all])

        self.files.replaced.connect(lambda: workspace.show_tab(WORDS))
        self.files.replaced.connect(workspace.focus_first)
        self.setting.numbers.toggled.connect(workspace.grid.show_numbers)
        self.shapes.wanted.connect(lambda: workspace.show_tab(SHAPE))
        self.exports.problems_wanted.connect(lambda: workspace.show_right_side(WORDS))
        self.exports.panel_wanted.connect(lambda: workspace.show_right_side(WORKSHEET))
        self.autosave.failed.connect(self.status.raise_alarm)
        document.edited.connect(self._learn)
        profile.failed.connect(document.notices.warn)
        document.changed.connect(self._show_title)
        document.changed.connect(self._add_strip_for_a_pack)

        self.setAcceptDrops(True)
        if not self.restoreGeometry(profile.preferences.window):
            room = self.screen().availableSize()
            self.resize(_ROOMY.boundedTo(room * 0.9))
            if self.size() != _ROOMY:  # a laptop has no space to waste
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self._show_title()
        workspace.show_tab(WORDS)

    def _words_tab(self) -> Tab:
        starts = [
            (self.imports.add_list, "format-list-bulleted"),
            (self.imports.themes, "paw"),
            (self.imports.new_pack, "book-open-page-variant"),
            (
                self.files.recent if self.profile.preferences.recent else self.files.open,
                "folder-open",
            ),
        ]
        return words_tab(
            self.document,
            self.profile,
            self.words,
            self.imports,
            self.lessons,
            self.setting,
            self.checker,
            self.view.pupil_view,
            starts,
        )

    # The other tabs are imported when first shown, so that the window opens sooner.

    def _shape_tab(self) -> Tab:
        from editor.ui.shape.tab import shape_tab

        return shape_tab(self.document, self.profile, self.shapes, self.words.fit_grid)

    def _play_tab(self) -> Tab:
        from editor.ui.play.tab import play_tab

        return play_tab(self.session, self.view.full_screen, self.workspace.grid)

    def _worksheet_tab(self) -> Tab:
        from editor.ui.worksheet.tab import worksheet_tab

        return worksheet_tab(self.document, self.exports)

    def _add_strip_for_a_pack(self) -> None:
        if not self.strip and isinstance(self.document.work, Pack):
            from editor.ui.pack.strip import PackStrip

            self.strip = PackStrip(self.document, self.pack, self.checker, self)
            self.workspace.add_strip(self.strip)

    def _learn(self, before: Puzzle, after: Puzzle) -> None:
        if self.document.place.level == "core":  # another level's settings suit no new puzzle
            self.profile.learn(before, after)

    def _show_title(self) -> None:
        name = self.document.path.name if self.document.path else self.document.work.title[:80]
        name = name or tr("Untitled")
        # Qt puts the modified mark at "[*]", and shows a doubled one as it is.
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – Word Search Studio")
        self.setWindowModified(self.document.is_modified)

    def _use_for(self, data: QMimeData) -> Callable[[], None] | None:
        return drop_and_paste.use_for(data, self.files, self.shapes, self.imports)

    def dragEnterEvent(self, event: QDragEnterEvent, /) -> None:
        if self._use_for(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent, /) -> None:
        if use := self._use_for(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            QTimer.singleShot(0, self, use)  # the other program waits until this returns

    def focusNextPrevChild(self, forwards: bool, /) -> bool:
        self.workspace.move_focus(self.focusWidget(), forwards)
        return True

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif not self.workspace.cancel() and self.view.full_screen.isChecked():
            self.view.full_screen.trigger()

    def closeEvent(self, event: QCloseEvent, /) -> None:
        if not (self.exports.may_abandon() and self.files.may_let_go()):
            event.ignore()
            return
        for runner in self.findChildren(Runner):  # a job must end before Qt's own objects go
            runner.cancel()
        if self.view.full_screen.isChecked():
            self.view.full_screen.trigger()
        self.profile.remember(window=bytes(self.saveGeometry().data()))
        self.profile.flush()
