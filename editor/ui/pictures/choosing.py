"""Changing one word's picture from any view whose rows are the puzzle's words."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractItemView, QWidget

from editor.edits.pictures import set_picture
from editor.model.phrases import quoted
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.widgets.dialogs import run_dialog


def choose_picture(parent: QWidget, document: Document, index: int) -> None:
    from editor.ui.pictures.picker import PicturePicker

    document.search.stop()  # a search that ended meanwhile could change the list
    puzzle = document.puzzle
    picker = PicturePicker(parent.window(), puzzle.entries[index], puzzle.rules.language)
    if run_dialog(picker):
        picture = picker.picture
        document.perform(_step_name(document, index), lambda p, _: set_picture(p, index, picture))


class PictureDrops(QObject):
    """A picture dropped on a word becomes that word's, while the sheet shows pictures."""

    def __init__(self, view: QAbstractItemView, document: Document) -> None:
        super().__init__(view)
        self._view, self._document = view, document
        view.viewport().setAcceptDrops(True)
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        if not (isinstance(event, QDropEvent) and self._document.puzzle.sheet.shows_pictures):
            return False
        from editor.ui.pictures.own import asset_from_mime, holds_picture

        data, row = event.mimeData(), self._view.indexAt(event.position().toPoint()).row()
        if not holds_picture(data):
            return False
        event.setAccepted(row >= 0 or event.type() == QEvent.Type.DragEnter)
        if row >= 0 and event.type() == QEvent.Type.Drop:
            self._document.perform(
                _step_name(self._document, row),
                lambda puzzle, _: set_picture(puzzle, row, asset_from_mime(data)),
            )
        return True


def _step_name(document: Document, index: int) -> str:
    word = quoted(document.shown.entries[index].text, 30)
    return tr("Change the picture for {word}", word=word)
