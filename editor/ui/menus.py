"""Where each command stands in the menu bar and the toolbar."""

from dataclasses import dataclass

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QTabBar

from editor.model.translation import tr
from editor.ui.commands.edit import EditCommands
from editor.ui.commands.file import FileCommands
from editor.ui.commands.help import HelpCommands
from editor.ui.commands.view import ViewCommands
from editor.ui.importing.commands import ImportCommands
from editor.ui.pack.commands import PackCommands
from editor.ui.play.session import Session
from editor.ui.shape.commands import ShapeCommands
from editor.ui.toolbar import MENU_BAR, Toolbar
from editor.ui.widgets.controls import fill_menu
from editor.ui.words.commands import WordCommands
from editor.ui.words.lesson_commands import LessonCommands
from editor.ui.words.setting_commands import SettingCommands
from editor.ui.worksheet.exporting import ExportCommands


@dataclass(frozen=True)
class MenuCommands:
    """Every group of commands that has a place in the menus."""

    files: FileCommands
    editing: EditCommands
    view: ViewCommands
    helping: HelpCommands
    words: WordCommands
    imports: ImportCommands
    pack: PackCommands
    lessons: LessonCommands
    setting: SettingCommands
    shapes: ShapeCommands
    exports: ExportCommands
    game: Session


def build_menus(window: QMainWindow, commands: MenuCommands) -> None:
    def menu(title: str, *items: QAction | QMenu | None) -> QMenu:
        # Shortcuts must outlive the menu bar, which full screen hides.
        window.addActions([item for item in items if isinstance(item, QAction)])
        return fill_menu(QMenu(title, window), items)

    files, editing, view, helping = (
        commands.files,
        commands.editing,
        commands.view,
        commands.helping,
    )
    words, imports, lessons = commands.words, commands.imports, commands.lessons
    setting = commands.setting
    shapes, exports = commands.shapes, commands.exports
    sides = [command for pair in shapes.sides.values() for command in pair[::-1]]
    menus = (
        menu(
            tr("&File"),
            *(files.new, files.same_again, imports.new_pack, None),
            *(files.open, files.recent, imports.finished, None),
            *(files.save, files.save_as, None),
            exports.pdf,
            menu(
                tr("E&xport More"),
                *exports.other_formats.values(),
                None,
                exports.class_set,
                exports.levels,
            ),
            *(exports.print, None, files.quit),
        ),
        menu(
            tr("&Edit"),
            editing.undo,
            editing.redo,
            None,
            editing.paste,
            exports.copy_grid,
            None,
            *(setting.next_place, setting.previous_place),
            menu(tr("Selected &Words"), *words.for_selection),
        ),
        menu(
            tr("&Puzzle"),
            *(imports.add_list, imports.themes, lessons.sums, lessons.swap, None),
            *(words.place_all, setting.fill_gaps, words.shuffle),
            *(words.new_filler, words.clear, None),
            *(words.fit_grid, words.smallest_grid),
            menu(
                tr("S&hape"),
                *(shapes.from_text, shapes.from_picture, shapes.save_shape, None),
                menu(tr("T&ool"), *shapes.pens.values(), None, *shapes.mirrors),
                *(*shapes.whole, shapes.trim, *shapes.shape_flips),
                menu(tr("&Rows and Columns"), *sides),
            ),
            menu(tr("Flip, &Rotate or Shift"), *shapes.turns, None, *shapes.shifts),
            menu(tr("Pac&k"), *commands.pack.menu),
            menu(tr("&Game"), *commands.game.commands),
        ),
        menu(
            tr("&View"),
            *(*view.tabs, view.go_to_grid, words.choices.menu, None),
            *(view.zoom_in, view.zoom_out, view.zoom_fit, None),
            *(setting.hide_filler, setting.numbers),
            *(view.pupil_view, view.full_screen, None),
            menu(tr("&Appearance"), *view.appearances),
            menu(tr("&Language"), *view.languages),
        ),
        menu(
            tr("&Help"),
            helping.quick_start,
            helping.shortcuts,
            helping.examples,
            None,
            helping.about,
        ),
    )
    window.menuBar().setStyleSheet(MENU_BAR)
    for each in menus:
        window.menuBar().addMenu(each)
    # Delete is no window-wide shortcut, because in the Shape tab that key frees a fixed letter.
    window.removeAction(words.delete)
    window.removeAction(words.select_all)


def build_toolbar(window: QMainWindow, commands: MenuCommands, tabs: QTabBar) -> None:
    files, editing, exports = commands.files, commands.editing, commands.exports
    filing, history = (files.new, files.open, files.save), (editing.undo, editing.redo)
    window.addToolBar(Toolbar(filing, history, tabs, exports.print, exports.pdf))
