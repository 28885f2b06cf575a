from collections import Counter

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit, QMenu, QTextBrowser

from editor.ui.widgets.focus import tab_stops

TABS = ["Words", "Shape", "Worksheet", "Play"]


def in_menu(menu):
    for command in menu.actions():
        yield from in_menu(command.menu()) if command.menu() else [command]


def test_every_command_is_in_a_menu_with_a_shortcut_of_its_own(teacher):
    window = teacher.window
    offered = set(in_menu(window.menuBar()))
    groups = [window.files, window.words, window.imports, window.shapes, window.exports]
    groups += [window.session, window.editing, window.helping, window.view]
    commands = {command for group in groups for command in group.findChildren(QAction)}
    assert commands <= offered
    keys = Counter(key.toString() for command in commands for key in command.shortcuts())
    assert keys.most_common(1)[0][1] == 1
    for menu in window.findChildren(QMenu):
        letters = [
            a.text().partition("&")[2][:1].lower() for a in menu.actions() if "&" in a.text()
        ]
        assert len(letters) == len(set(letters)), menu.title()


def test_tab_visits_every_control_and_none_is_clipped(teacher):
    teacher.add("comet")
    for tab in TABS:
        check_tab(teacher, tab)


def check_tab(teacher, tab):
    teacher.go_to(tab)
    for name in {"Words": ["More rules"], "Worksheet": ["Layout", "Wording"]}.get(tab, []):
        teacher.click(name)
    workspace = teacher.window.workspace
    stops = [workspace.bar, *tab_stops(workspace)]
    visited = set()
    for _ in stops:
        teacher.press("Tab")
        visited.add(teacher.window.focusWidget())
    assert visited == set(stops)
    for control in workspace.findChildren(QAbstractButton) + workspace.findChildren(QComboBox):
        if control.isVisible() and control.isEnabled():
            assert (
                control in visited
                or (isinstance(control, QAbstractButton) and control.group())
                or isinstance(control.parent(), QLineEdit)
            )
            left = control.mapTo(teacher.window, control.rect().topLeft()).x()
            assert 0 <= left <= teacher.window.width() - control.width()


def test_help(teacher):
    pages = {"Quick Start": "four steps", "Keyboard Shortcuts": "Ctrl+E", "About": "Studio 1."}
    for entry, says in pages.items():
        teacher.menu(entry)
        assert says in teacher.window.findChildren(QTextBrowser)[-1].toPlainText()


def test_every_example_opens_as_an_untitled_copy(teacher):
    examples = teacher.window.helping.examples.actions()
    assert len(examples) >= 6
    for example in examples:
        example.trigger()
        assert teacher.puzzle.answers
        assert teacher.document.path is None
