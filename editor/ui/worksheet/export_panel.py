"""The right side of the Worksheet tab: what to hand out, to whom, and as what."""

from collections.abc import Callable

from PySide6.QtWidgets import QRadioButton, QWidget

from editor.export.formats import FORMATS, PDF, Format
from editor.model.errors import UserError
from editor.model.pack import Pack
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.levels.audience import AudienceBox
from editor.ui.widgets import theme
from editor.ui.widgets.controls import button, column, combo, folded, form, heading, holder, label
from editor.ui.worksheet.exporting import ExportCommands, Wish
from editor.ui.worksheet.pack_options import PackOptions
from editor.ui.worksheet.preview import Preview


class ExportPanel(QWidget):
    """A few plain choices, then one Export and one Print. A single puzzle has none for packs."""

    def __init__(self, document: Document, commands: ExportCommands, preview: Preview) -> None:
        super().__init__()
        self._document, self._commands = document, commands
        self._whole, one = QRadioButton(tr("The whole pack")), QRadioButton(tr("This sheet only"))
        self._whole.setChecked(True)
        self._scope = holder(column(heading(tr("Which puzzles?")), self._whole, one))
        self._audience = AudienceBox(document, commands.profile)
        self._kind = combo({each.suffix: each.title for each in FORMATS})
        self._purpose = label("", wrap=True, faint=True)
        self._export = button("", lambda: self._ask_for(commands.export))
        self._export.setStyleSheet(theme.MAIN_BUTTON)
        self._options = PackOptions(document, preview)
        self._fold = folded(tr("Cover and pages"), column(self._options))
        printer = button(
            tr("Print…"),
            lambda: self._ask_for(commands.send_to_printer),
            tr("Print these sheets and their keys"),
        )
        way_out = column(form((tr("File"), self._kind)), self._purpose, self._export, printer)
        self.setLayout(column(self._scope, self._audience, way_out, self._fold, spacing=14))
        for changed in (document.changed, self._audience.changed, self._whole.toggled):
            changed.connect(self._show)
        self._kind.currentIndexChanged.connect(self._show)
        one.clicked.connect(lambda: preview.show_pack(False))
        commands.class_set_wanted.connect(lambda: self._audience.choose("class"))
        commands.wish_in_sight = lambda: self._wish() if self.isVisible() else Wish()
        self._show()

    def _wish(self) -> Wish | None:
        try:
            edition = self._audience.edition()
        except UserError as error:
            self._document.notices.warn(str(error))
            return None
        return Wish(self._format(), edition, self._whole.isChecked(), self._options.is_apart)

    def _is_set(self) -> bool:
        try:
            return self._audience.edition().is_set
        except UserError:
            return True  # only a class list can be refused, and Export will say why

    def _format(self) -> Format:
        return FORMATS[self._kind.currentIndex()]

    def _ask_for(self, act: Callable[[Wish], object]) -> None:
        if wish := self._wish():
            act(wish)

    def _show(self) -> None:
        is_pack, target = isinstance(self._document.work, Pack), self._format()
        self._scope.setVisible(is_pack)
        self._fold.setVisible(is_pack and self._whole.isChecked())
        self._options.offer_booklets(self._is_set())
        self._purpose.setText(tr(target.purpose))
        self._purpose.setVisible(target is not PDF)
        self._export.setText(tr("Export {kind}…", kind=target.title))
