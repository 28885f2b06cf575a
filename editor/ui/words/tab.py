"""Puts the Words tab together."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from editor.model.phrases import counted
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.tab import Tab
from editor.ui.widgets.controls import (
    button_for,
    column,
    divider,
    form,
    heading,
    holder,
    panel,
    row,
)
from editor.ui.widgets.fields import text_box, title_field
from editor.ui.words.checks_panel import ChecksPanel
from editor.ui.words.commands import WordCommands
from editor.ui.words.importing import ImportCommands
from editor.ui.words.lesson_commands import LessonCommands
from editor.ui.words.rules_panel import RulesPanel
from editor.ui.words.setting_commands import SettingCommands
from editor.ui.words.tool import WordsTool
from editor.ui.words.word_box import WordBox
from editor.ui.words.word_list import WordTable


def words_tab(
    document: Document,
    profile: Profile,
    commands: WordCommands,
    imports: ImportCommands,
    lessons: LessonCommands,
    setting: SettingCommands,
    pupil_view: QAction,
) -> Tab:
    box = WordBox(document)
    # Queued, so that the dialog does not open inside the paste that asked for it.
    box.list_given.connect(imports.add_from, Qt.ConnectionType.QueuedConnection)
    left = panel(box, divider(), RulesPanel(document, profile, commands), None)

    count = heading("")

    def show_count() -> None:
        placed, total = len(document.shown.answers), len(document.shown.entries)
        count.setText(f"{placed} of {counted(total, 'word')} placed" if total else "No words yet")

    document.changed.connect(show_count)
    show_count()
    title = text_box(title_field(document), "Word Search", "Printed at the top of the worksheet")
    words, checks = WordTable(document, commands), ChecksPanel(document)
    commands.hidden_part_requested.connect(words.edit_hidden)
    commands.add_grid_keys(words)
    layout = column(
        form(("Title", title)),
        row(count, None, lessons.swap_button()),
        words,
        row(button_for(imports.add_list), button_for(imports.themes)),
        row(button_for(commands.place_all), button_for(commands.shuffle)),
        divider(),
        checks,
        margin=10,
    )
    layout.setStretchFactor(words, 7)
    layout.setStretchFactor(checks, 3)
    checks.filled.connect(lambda rows: layout.setStretchFactor(checks, 3 if rows < 2 else 8))
    tool = WordsTool(document, box, commands, setting, pupil_view)
    return Tab(left, tool, holder(layout), box.line, commands.set_active)
