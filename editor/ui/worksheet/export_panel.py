"""The right side of the Worksheet tab: every way to hand the puzzle out."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from editor.export.edition import LEVELS, Edition
from editor.export.formats import PDF
from editor.files.class_list import pupils_in
from editor.model.limits import MAX_COPIES
from editor.ui.widgets import theme
from editor.ui.widgets.controls import (
    button,
    button_for,
    column,
    divider,
    form,
    heading,
    label,
    row,
    spin,
)
from editor.ui.worksheet.exporting import ExportCommands


class ExportPanel(QWidget):
    def __init__(self, commands: ExportCommands) -> None:
        super().__init__()
        export = button_for(commands.pdf)
        export.setStyleSheet(theme.MAIN_BUTTON)
        one = column(
            heading("This sheet"),
            row(export, button_for(commands.print)),
            row(
                button_for(commands.png, "Picture…"),
                button_for(commands.copy_grid, "Copy Grid"),
                button_for(commands.web, "Web Page…"),
            ),
        )
        self.copies = spin(2, MAX_COPIES, 30, "How many different copies")
        self.names = QPlainTextEdit(tabChangesFocus=True)
        self.names.setPlaceholderText("Optional: paste your class list, one name a line")
        self.names.setAccessibleName("Class list")
        self.names.setToolTip("The names are printed on the sheets, and are not stored anywhere")
        self.names.setFixedHeight(4 * self.fontMetrics().height() + 12)
        self.names.textChanged.connect(self._count_names)
        whole_class = column(
            heading("Class set"),
            label("A different layout for every pupil.", wrap=True, faint=True),
            form(("Copies", self.copies)),
            self.names,
            row(
                button(
                    "Export Set…",
                    lambda: commands.export(PDF, self._class_set()),
                    "Numbered copies and their keys in one PDF",
                ),
                button(
                    "Print Set…",
                    lambda: commands.send_to_printer(self._class_set()),
                    "Print the numbered copies and their keys",
                ),
            ),
        )
        three = column(
            heading("Three levels"),
            label(
                "Support ●, core ▲ and challenge ◆, told apart only by that mark.",
                wrap=True,
                faint=True,
            ),
            row(
                button_for(commands.levels, "Export Levels…"),
                button(
                    "Print Levels…",
                    lambda: commands.send_to_printer(LEVELS),
                    "Print all three and their keys",
                ),
            ),
        )
        booklet = column(heading("Booklet"), button_for(commands.booklet, "Make a Booklet…"))
        self.setLayout(column(one, divider(), whole_class, divider(), three, divider(), booklet))

    def _count_names(self) -> None:
        pupils = pupils_in(self.names.toPlainText())
        self.copies.setMinimum(max(2, min(len(pupils), MAX_COPIES)))  # no pupil goes without
        if pupils:
            self.copies.setValue(len(pupils))

    def _class_set(self) -> Edition:
        return Edition(self.copies.value(), tuple(pupils_in(self.names.toPlainText())))
