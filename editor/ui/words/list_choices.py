"""How the word list is sorted and filtered on screen."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from editor.edits.list_view import Order, WordFilter, in_order, matching
from editor.model.translation import tr, tr_count
from editor.ui.document import Document
from editor.ui.widgets.controls import action, button, column, fill_menu, holder, label, row
from editor.ui.widgets.icons import set_icon
from editor.ui.widgets.inputs import LineEdit

_LONG_LIST = 20  # words: fewer can be read at a glance


class ListChoices(QObject):
    """The order of the rows, and which are hidden. It is no part of the puzzle, and no undo step.

    A hidden word is never selected, so that no command acts on it unseen: a new filter drops it
    from the selection, and a word that is selected or added afterwards is shown whatever it says.
    """

    changed = Signal()  # by the author's choice; the document has its own signal
    find_requested = Signal()

    def __init__(self, document: Document, parent: QObject, window: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self.order, self.backwards = Order.TYPED, False
        self.query, self.kind = "", WordFilter.ALL
        self._texts: set[str] = set()
        self._place = document.place
        self._shown_anyway: set[str] = set()
        self.find = action(
            self,
            tr("&Find in the List"),
            self.find_requested.emit,
            tr("Show only the words and clues that hold some text"),
            QKeySequence.StandardKey.Find,
        )
        orders = {
            Order.TYPED: tr("As Typed"),
            Order.WORD: tr("Alphabetical"),
            Order.LENGTH: tr("Shortest First"),
            Order.CLUE: tr("By Clue"),
            Order.PLACE: tr("Not Placed First"),
        }
        kinds = {
            WordFilter.ALL: tr("All Words"),
            WordFilter.NOT_PLACED: tr("Only Words Not Placed"),
            WordFilter.PINNED: tr("Only Pinned Words"),
            WordFilter.BONUS: tr("Only Bonus Words"),
            WordFilter.NO_CLUE: tr("Only Words with No Clue"),
        }
        on_screen = tr("Only on screen: the puzzle and its sheet stay as they are")
        self._orders = {
            order: action(self, text, partial(self.sort, order), on_screen)
            for order, text in orders.items()
        }
        self._kinds = {
            kind: action(self, text, partial(self._show_kind, kind), on_screen)
            for kind, text in kinds.items()
        }
        for commands in self._orders, self._kinds:
            group = QActionGroup(self)
            for command in commands.values():
                group.addAction(command).setCheckable(True)
        items: list[QAction | None] = [*self._orders.values(), None, *self._kinds.values()]
        self.menu = fill_menu(
            QMenu(tr("So&rt and Filter the List"), window), [*items, None, self.find]
        )
        window.addAction(self.find)
        document.changed.connect(self._follow)
        self._announce()

    @property
    def is_filtered(self) -> bool:
        return bool(self.query.strip()) or self.kind is not WordFilter.ALL

    def rows(self) -> list[int]:
        """Every entry, in the order on screen."""
        return in_order(self._document.shown, self.order, self.backwards)

    def hidden(self) -> set[int]:
        if not self.is_filtered:
            return set()
        puzzle = self._document.shown
        others = set(range(len(puzzle.entries))) - matching(puzzle, self.query, self.kind)
        return {index for index in others if puzzle.entries[index].text not in self._shown_anyway}

    def sort(self, order: Order, backwards: bool = False) -> None:
        self.order, self.backwards = order, backwards
        self._announce()

    def filter(self, query: str, kind: WordFilter) -> None:
        document = self._document
        self.query, self.kind = query, kind
        document.select_many(matching(document.shown, query, kind).intersection(document.selected))
        self._shown_anyway = {document.shown.entries[index].text for index in document.selected}
        self._announce()

    def show_all(self) -> None:
        self.filter("", WordFilter.ALL)

    def _show_kind(self, kind: WordFilter) -> None:
        self.filter(self.query, kind)

    def _follow(self) -> None:
        document, entries = self._document, self._document.shown.entries
        texts = {entry.text for entry in entries}
        if document.place != self._place or texts.isdisjoint(self._texts):  # another puzzle
            self.query, self.kind = "", WordFilter.ALL
            self._kinds[WordFilter.ALL].setChecked(True)
        if self.is_filtered:
            self._shown_anyway |= texts - self._texts
            self._shown_anyway |= {entries[index].text for index in document.selected}
        self._texts, self._place = texts, document.place

    def _announce(self) -> None:
        self._orders[self.order].setChecked(True)
        self._kinds[self.kind].setChecked(True)
        self.changed.emit()


class FilterBar(QWidget):
    """Above the list, while that is long or filtered, or once Find has asked for it."""

    def __init__(self, document: Document, choices: ListChoices, table: QWidget) -> None:
        super().__init__()
        self._document, self._choices, self._table = document, choices, table
        self.line = LineEdit(placeholderText=tr("Find a word or clue"))
        self.line.setAccessibleName(tr("Find in the list"))
        self.line.textEdited.connect(lambda text: choices.filter(text, choices.kind))
        options = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        options.setMenu(choices.menu)
        options.setAccessibleName(tr("Sort and filter"))
        options.setToolTip(tr("Sort and filter"))
        set_icon(options, "sort")
        self._count = label("", wrap=True)
        show_all = button(tr("Show All"), self._leave, tr("Show every word again"))
        self._note = holder(row(self._count, show_all, stretch=self._count))
        self.setLayout(column(row(self.line, options), self._note))
        choices.find_requested.connect(self._find)
        choices.changed.connect(self._refresh)
        document.changed.connect(self._refresh)
        self.hide()

    def showEvent(self, event: QShowEvent, /) -> None:
        self.line.setClearButtonEnabled(True)  # finding its icon would slow every launch

    def _find(self) -> None:
        self.show()
        self.line.setFocus()
        self.line.selectAll()
        self._refresh()

    def _leave(self) -> None:
        self._table.setFocus()
        self._choices.show_all()

    def _refresh(self) -> None:
        choices, total = self._choices, len(self._document.shown.entries)
        if self.line.text() != choices.query:
            self.line.setText(choices.query)
        shown = total - len(choices.hidden())
        self._count.setText(
            tr_count(
                "Showing {shown} of {count} word",
                "Showing {shown} of {count} words",
                total,
                shown=shown,
            )
        )
        self._note.setVisible(choices.is_filtered)
        self.setVisible(total >= _LONG_LIST or choices.is_filtered or self.line.hasFocus())

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()
        elif event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._table.setFocus()
            hidden = self._choices.hidden()
            self._document.select(next((i for i in self._choices.rows() if i not in hidden), None))
        else:
            super().keyPressEvent(event)
