"""Puts the Words tab together."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from editor.model.pack import Pack
from editor.model.translation import tr, tr_count
from editor.ui.document import Document
from editor.ui.importing.commands import ImportCommands
from editor.ui.pack.checking import PackChecker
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
from editor.ui.widgets.fields import title_box
from editor.ui.words.checks_panel import ChecksPanel
from editor.ui.words.commands import WordCommands
from editor.ui.words.lesson_commands import LessonCommands
from editor.ui.words.list_choices import FilterBar
from editor.ui.words.rules_panel import RulesPanel
from editor.ui.words.setting_commands import SettingCommands
from editor.ui.words.tool import WordsTool
from editor.ui.words.welcome import Welcome
from editor.ui.words.word_box import WordBox
from editor.ui.words.word_list import WordTable

_FEWEST_LINES = 10  # of the list; a short window scrolls the whole side instead


def words_tab(
    document: Document,
    profile: Profile,
    commands: WordCommands,
    imports: ImportCommands,
    lessons: LessonCommands,
    setting: SettingCommands,
    checker: PackChecker,
    pupil_view: QAction,
    starts: Sequence[tuple[QAction, str]],
) -> Tab:
    box = WordBox(document)
    # Queued, so that the dialog does not open inside the paste that asked for it.
    box.list_given.connect(imports.add_from, Qt.ConnectionType.QueuedConnection)
    left = panel(box, divider(), RulesPanel(document, profile, commands), None)

    title = title_box(document)
    count, welcome = heading(""), Welcome(document, box.line, starts)
    words, checks = WordTable(document, commands), ChecksPanel(document, checker)
    commands.hidden_part_requested.connect(words.edit_hidden)
    commands.add_grid_keys(words)
    words.setMinimumHeight(_FEWEST_LINES * words.fontMetrics().height())
    adding = holder(row(button_for(imports.add_list), button_for(imports.themes)))
    arranging = holder(row(button_for(commands.place_all), button_for(commands.shuffle)))
    line = divider()
    layout = column(
        form((tr("Title"), title)),
        row(count, None, lessons.swap_button()),
        FilterBar(document, commands.choices, words),
        words,
        adding,
        arranging,
        line,
        checks,
        margin=12,
    )
    layout.setStretchFactor(words, 7)
    layout.setStretchFactor(checks, 2)
    checks.filled.connect(lambda rows: layout.setStretchFactor(checks, min(2 + 3 * rows, 8)))
    right = holder(layout)

    def show_progress() -> None:
        """What works on words stays away until there are some."""
        placed, total = len(document.shown.answers), len(document.shown.entries)
        progress = tr_count(
            "{placed} of {count} word placed",
            "{placed} of {count} words placed",
            total,
            placed=placed,
        )
        count.setText(progress if total else tr("No words yet"))
        arranging.setVisible(total > 0)
        for part in (line, checks):
            part.setVisible(total > 0 or isinstance(document.work, Pack))

    def shown(is_shown: bool) -> None:
        commands.set_active(is_shown)
        box.guide.set_active(is_shown)
        welcome.set_in_tab(is_shown)

    document.changed.connect(show_progress)
    show_progress()
    welcome.toggled.connect(adding.setHidden)  # the card has the same buttons
    tool = WordsTool(document, box, commands, setting, pupil_view)
    return Tab(left, tool, right, box.line, shown, welcome)
