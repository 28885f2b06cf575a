"""The right side of the Worksheet tab: every way to hand the puzzle out."""

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from editor.export.edition import LEVELS, Edition
from editor.export.formats import FORMATS
from editor.model.limits import MAX_COPIES
from editor.ui.widgets import theme
from editor.ui.widgets.controls import (
    button,
    button_for,
    column,
    combo,
    divider,
    form,
    heading,
    label,
    row,
    spin,
)
from editor.ui.words.class_list_box import ClassListBox
from editor.ui.worksheet.exporting import ExportCommands

_BUTTONS_ACROSS = 3
_SET_FORMATS = {each.suffix: each for each in FORMATS if each.holds_sets}


class ExportPanel(QWidget):
    """Buttons for one sheet, a class set, three levels and a booklet."""

    def __init__(self, commands: ExportCommands) -> None:
        super().__init__()
        self._commands = commands
        self._set_format = combo({suffix: each.name for suffix, each in _SET_FORMATS.items()})
        self._set_format.setToolTip("The kind of file for a class set or the three levels")
        self._copies = spin(2, MAX_COPIES, 30, "How many different copies")
        self._class_list = ClassListBox(commands.profile)
        self._class_list.changed.connect(self._count_names)
        self.setLayout(
            column(
                self._one_sheet(),
                divider(),
                form(("Export sets as", self._set_format)),
                self._whole_class(),
                self._three_levels(),
                divider(),
                button_for(commands.booklet, "Make a Booklet…"),
                spacing=8,
            )
        )

    def _one_sheet(self) -> QLayout:
        commands = self._commands
        export = button_for(commands.pdf)
        export.setStyleSheet(theme.MAIN_BUTTON)
        buttons = [
            button_for(each, f"{kind.name}…") for kind, each in commands.other_formats.items()
        ]
        others = QGridLayout()
        for place, each in enumerate([*buttons, button_for(commands.copy_grid, "Copy Grid")]):
            others.addWidget(each, *divmod(place, _BUTTONS_ACROSS))
        return column(heading("This sheet"), row(export, button_for(commands.print)), others)

    def _whole_class(self) -> QLayout:
        return column(
            heading("Class set"),
            label("A different layout for every pupil.", wrap=True, faint=True),
            form(("Copies", self._copies)),
            self._class_list,
            row(
                button(
                    "Export Set…",
                    lambda: self._export(self._class_set()),
                    "Save the numbered copies and their keys",
                ),
                button(
                    "Print Set…",
                    lambda: self._commands.send_to_printer(self._class_set()),
                    "Print the numbered copies and their keys",
                ),
            ),
        )

    def _three_levels(self) -> QLayout:
        about = "Support ●, core ▲ and challenge ◆, told apart only by that mark."
        return column(
            heading("Three levels"),
            label(about, wrap=True, faint=True),
            row(
                button(
                    "Export Levels…", lambda: self._export(LEVELS), "Save all three and their keys"
                ),
                button(
                    "Print Levels…",
                    lambda: self._commands.send_to_printer(LEVELS),
                    "Print all three and their keys",
                ),
            ),
        )

    def _export(self, edition: Edition) -> None:
        self._commands.export(_SET_FORMATS[self._set_format.currentData()], edition)

    def _count_names(self) -> None:
        pupils = self._class_list.pupils()
        # There cannot be fewer copies than names.
        self._copies.setMinimum(max(2, min(len(pupils), MAX_COPIES)))
        if pupils:
            self._copies.setValue(len(pupils))

    def _class_set(self) -> Edition:
        return Edition(self._copies.value(), tuple(self._class_list.pupils()))
