"""The list of words, with their clues and where each stands."""

from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QTableView, QWidget

from editor.edits.list_view import Order
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.pictures.choosing import choose_picture
from editor.ui.pictures.column import PictureColumn
from editor.ui.words.cell_editors import CellEditors
from editor.ui.words.commands import WordCommands
from editor.ui.words.entry_table import needs_hidden_column
from editor.ui.words.word_model import CLUE, HIDDEN, PICTURE, PLACE, WORD, WordModel, state_text

_ON_SCREEN = (PICTURE, WORD, HIDDEN, CLUE, PLACE)
_SORTS = {WORD: Order.WORD, HIDDEN: Order.LENGTH, CLUE: Order.CLUE, PLACE: Order.PLACE}
_MOST_FOR_A_WORD = 0.43  # of the width that the word, its hidden part and its clue share
_LEAST_LETTERS = 7  # of a word that show, however narrow the list
_MOST_FOR_A_HIDDEN_PART = 0.3
_MOST_LINES = 4  # of a clue; its tooltip and its editor have the rest
_PADDING, _ICON_ROOM = 12, 24
_CHOOSING_KEYS = (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter)
_Flag = QItemSelectionModel.SelectionFlag


class WordTable(QTableView):
    """The columns for pictures and hidden parts show only when the puzzle has some.

    Sorting moves the rows' sections and filtering hides them, so a row's number is always its
    entry's index.
    """

    def __init__(self, document: Document, commands: WordCommands) -> None:
        super().__init__()
        self._document, self._menu, self._choices = document, commands.menu, commands.choices
        self._model = WordModel(document, self)
        self._following = False
        self._arranged_for: object = None
        self._wrapped_for: object = None
        self._heights: dict[str, int] = {}  # of each clue, when wrapped at this width:
        self._heights_for = 0
        self._widest = {WORD: 0, HIDDEN: 0, PLACE: 0}
        self.setModel(self._model)
        self.setItemDelegate(CellEditors(document, self))
        self.setAccessibleName(tr("Word list"))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QTableView.EditTrigger.DoubleClicked)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setIconSize(QSize(15, 15))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for position, column in enumerate(_ON_SCREEN):
            header.moveSection(header.visualIndex(column), position)
        header.setHighlightSections(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionResizeMode(CLUE, QHeaderView.ResizeMode.Stretch)
        header.setSortIndicatorShown(True)
        header.sectionPressed.disconnect()  # or a click would select the whole column
        header.sectionEntered.disconnect()
        header.sectionClicked.connect(self._sort_by)
        PictureColumn(self, PICTURE, document)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.addActions([commands.delete, commands.select_all, *commands.moves])
        commands.edit_requested.connect(lambda clue: self._edit(CLUE if clue else WORD))
        self.selectionModel().selectionChanged.connect(self._selected)
        self._choices.changed.connect(self._refresh)
        document.changed.connect(self._refresh)
        self._refresh()

    def _rows(self) -> tuple[int, ...]:
        """Those selected. A range that runs across hidden rows does not take them in."""
        ranges = self.selectionModel().selection()
        spans = (ranges.at(number) for number in range(ranges.count()))
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return tuple(sorted(row for row in rows if not self.isRowHidden(row)))

    def _selected(self) -> None:
        if not self._following:
            self._document.select_many(self._rows())

    def _sort_by(self, column: int) -> None:
        """Forwards, then backwards, then as typed."""
        choices, order = self._choices, _SORTS.get(column, Order.TYPED)
        if order is not choices.order:
            choices.sort(order)
        elif choices.backwards or order is Order.TYPED:
            choices.sort(Order.TYPED)
        else:
            choices.sort(order, backwards=True)

    def _refresh(self) -> None:
        self._following = True
        had = len(self._model.entries)
        self._model.refresh()
        self._arrange()
        self._show_columns()
        if len(self._model.entries) == had + 1:
            self.scrollTo(self._model.index(had, WORD))
        self._show_selection()
        self._following = False

    def _arrange(self) -> None:
        choices, entries = self._choices, self._model.entries
        column = next((key for key, order in _SORTS.items() if order is choices.order), -1)
        way = Qt.SortOrder.DescendingOrder if choices.backwards else Qt.SortOrder.AscendingOrder
        self.horizontalHeader().setSortIndicator(column, way)
        hidden = choices.hidden()
        state = entries, self._document.shown.rules, choices.order, choices.backwards, hidden
        if state == self._arranged_for:
            return
        self._arranged_for, self._wrapped_for = state, None
        header = self.verticalHeader()
        for position, row in enumerate(choices.rows()):
            if (present := header.visualIndex(row)) != position:
                header.swapSections(present, position)
            header.setSectionHidden(row, row in hidden)
        self._measure()

    def _measure(self) -> None:
        entries, measure = self._model.entries, self.fontMetrics().horizontalAdvance

        def widest(texts: set[str]) -> int:
            # The few longest, as measuring a thousand at each edit would be felt.
            return max(map(measure, sorted(texts, key=len)[-5:]), default=0)

        states = {(state_text(entry), bool(entry.placement)) for entry in entries}
        cells = {"·".join(word) for word in self._document.shown.words}
        self._widest = {
            WORD: widest({entry.text for entry in entries}) + _ICON_ROOM,
            HIDDEN: widest(cells),
            PLACE: max((measure(text) + _ICON_ROOM * arrow for text, arrow in states), default=0),
        }

    def _show_selection(self) -> None:
        rows = self._document.selected
        if rows == self._rows():
            return
        if rows and self.currentIndex().row() not in rows:
            index = self._model.index(rows[0], max(self.currentIndex().column(), WORD))
            self.selectionModel().setCurrentIndex(index, _Flag.NoUpdate)
        wanted = QItemSelection()
        # Neighbours share a range, since Qt paints a thousand ranges very slowly.
        for _, pairs in groupby(enumerate(rows), key=lambda pair: pair[1] - pair[0]):
            run = [row for _, row in pairs]
            wanted.select(self._model.index(run[0], WORD), self._model.index(run[-1], PICTURE))
        self.selectionModel().select(wanted, _Flag.ClearAndSelect)

    def _show_columns(self) -> None:
        puzzle = self._document.shown
        is_editing = self.state() == self.State.EditingState
        is_in_use = is_editing and self.currentIndex().column() == HIDDEN
        is_needed = needs_hidden_column(puzzle.entries, puzzle.rules)
        self.setColumnHidden(HIDDEN, not (is_needed or is_in_use))
        self._share_width()

    def _share_width(self) -> None:
        """Each column takes no more than it needs, and the clue has all that is left."""
        measure = self.fontMetrics().horizontalAdvance

        def needed(column: int) -> int:
            title = measure(self._model.titles[column]) + _PADDING  # with its sign of sorting
            return max(self._widest[column], title) + _PADDING

        self.setColumnWidth(PLACE, needed(PLACE))
        room = self.viewport().width() - needed(PLACE) - self.columnWidth(PICTURE)
        has_clues = any(entry.clue for entry in self._model.entries)
        least = measure("n" * _LEAST_LETTERS) + _ICON_ROOM + _PADDING
        word = max(round(room * _MOST_FOR_A_WORD), least)
        if has_clues:
            word = min(word, needed(WORD))
        elif self.isColumnHidden(HIDDEN):
            word = max(word, min(needed(WORD), room - measure(self._model.titles[CLUE]) - _PADDING))
        self.setColumnWidth(WORD, word)
        self.setColumnWidth(HIDDEN, min(needed(HIDDEN), round(room * _MOST_FOR_A_HIDDEN_PART)))
        self._wrap_clues(room - word - self.columnWidth(HIDDEN) - _PADDING // 2)

    def _wrap_clues(self, width: int) -> None:
        header, metrics = self.verticalHeader(), self.fontMetrics()
        least = header.defaultSectionSize()
        if (width, least) == self._wrapped_for:
            return
        self._wrapped_for = width, least
        box, most = QRect(0, 0, max(width, 1), 0), _MOST_LINES * metrics.lineSpacing()
        heights = self._heights if self._heights_for == width else {}
        for row, entry in enumerate(self._model.entries):
            if entry.clue not in heights:
                wrapped = metrics.boundingRect(box, Qt.TextFlag.TextWordWrap, entry.clue)
                heights[entry.clue] = min(wrapped.height(), most) + 7
            header.resizeSection(row, max(least, heights[entry.clue]))
        self._heights, self._heights_for = heights, width

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        super().resizeEvent(event)
        self._share_width()

    def closeEditor(self, editor: QWidget, hint: QStyledItemDelegate.EndEditHint, /) -> None:
        super().closeEditor(editor, hint)
        self._document.set_typing(None)
        self._show_columns()

    def keyPressEvent(self, event: QKeyEvent, /) -> None:
        index = self.currentIndex()
        if index.column() == PICTURE and event.key() in _CHOOSING_KEYS:
            choose_picture(self, self._document, index.row())
        elif event.key() == Qt.Key.Key_Escape and self._document.selected:
            self._document.select(None)
        else:
            super().keyPressEvent(event)

    def edit_hidden(self) -> None:
        self._edit(HIDDEN)

    def _edit(self, column: int) -> None:
        if (row := self._document.selection) is not None:
            index = self._model.index(row, column)
            self.showColumn(column)
            self.setFocus()
            self.selectionModel().setCurrentIndex(index, _Flag.NoUpdate)
            self.edit(index)

    def _show_menu(self, position: QPoint) -> None:
        if self._document.selected:
            self._menu.popup(self.viewport().mapToGlobal(position))

    def paintEvent(self, event: QPaintEvent, /) -> None:
        super().paintEvent(event)
        if self.verticalHeader().length():
            return
        if self._model.entries:
            text = tr("No word matches.")
        else:
            text = tr("Your words will be listed here.")
        with QPainter(self.viewport()) as painter:
            painter.setPen(self.palette().placeholderText().color())
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(self.viewport().rect(), flags, text)
