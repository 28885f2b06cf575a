"""Says which level the tabs are changing, for as long as it is not the core."""

from functools import partial

from PySide6.QtWidgets import QWidget

from editor.model.pack import Place
from editor.model.sheet import Level
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.levels.editing import change_levels
from editor.ui.widgets.controls import column
from editor.ui.widgets.notice import Notice, NoticeView, Offer


class LevelBar(QWidget):
    """A banner with the way back. It warns if the open level is behind its core."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._shown: tuple[Level, bool] | None = None
        self._view = NoticeView(narrow=False)
        self.setLayout(column(self._view, margin=6))
        self.hide()
        document.changed.connect(self._refresh)

    def _refresh(self) -> None:
        place = self._document.place
        self.setVisible(place.level != "core")
        if place.level == "core":
            return
        from editor.edits.levels.making import are_stale

        is_stale = are_stale(self._document.core)
        if self._shown == (place.level, is_stale):
            return
        self._shown = place.level, is_stale
        back = Offer(tr("Back to Core"), self._go_back)
        if is_stale:
            text = _stale_text(place.level)
            self._view.show_notice(Notice(text, True, (Offer(tr("Update"), self._update), back)))
        else:
            compare = Offer(tr("All Three…"), self._compare)
            self._view.show_notice(Notice(_open_text(place.level), False, (compare, back)))

    def _go_back(self) -> None:
        self._document.visit(Place(self._document.place.index))

    def _compare(self) -> None:
        from editor.ui.levels.comparison import compare_levels

        compare_levels(self._document, self.window())

    def _update(self) -> None:
        from editor.edits.levels.making import with_levels

        change_levels(self._document, tr("Update Levels"), partial(with_levels, wanted=()))


def _open_text(level: Level) -> str:
    if level == "support":
        return tr("You are changing the support level only.")
    return tr("You are changing the challenge level only.")


def _stale_text(level: Level) -> str:
    if level == "support":
        return tr("This is the support level. It lacks your latest changes to the core.")
    return tr("This is the challenge level. It lacks your latest changes to the core.")
