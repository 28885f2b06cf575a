"""The right side of the Play tab."""

from functools import lru_cache

from PySide6.QtGui import QAction, QIcon, QPalette, QResizeEvent

from editor.art.scenery import artwork_placed
from editor.export.list_content import pupil_list
from editor.model import listing
from editor.model.errors import UserError
from editor.model.puzzle import Puzzle
from editor.model.translation import tr
from editor.play.game import Game
from editor.ui.play.pupil_widgets import PupilPanel, show_text
from editor.ui.play.session import Session
from editor.ui.play.word_columns import WordColumns
from editor.ui.play.word_rows import WordRow
from editor.ui.widgets.controls import column
from editor.ui.widgets.icons import coloured_icon, icon
from editor.ui.widgets.theme import ATTENTION
from editor.writers.content import Item, WordList
from editor.writers.screen_lines import ScreenLine, credit_for, line_of

_LONG_LIST = 400  # characters
_LONG_LIST_SHARE = 0.42  # of a whiteboard's width


class WordsToFind(PupilPanel):
    """The pupil's list, ticked off as words are found."""

    def __init__(self, session: Session, full_screen: QAction) -> None:
        super().__init__()
        self._session, self._full_screen = session, full_screen
        self._is_long = False
        self.title = self.text(1.35, bold=True, centred=False)
        self.instruction = self.text(0.9, centred=False)
        self.bank = self.text(1.05, centred=False)
        self.bank.setAccessibleName(tr("Word bank"))
        self.credit = self.text(0.65, centred=False)
        for faint in (self.instruction, self.credit):
            faint.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.list = self.sized(WordColumns(), 1)
        self.list.setAccessibleName(tr("Words to find"))
        parts = self.title, self.instruction, self.list, self.bank, self.credit
        self.setLayout(column(*parts, margin=8, spacing=3, stretch=self.list))
        self.list.chose.connect(session.choose)
        session.changed.connect(self._refresh)
        full_screen.toggled.connect(self._claim_width)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self._claim_width()

    def _claim_width(self) -> None:
        """On a whiteboard, clues need the room more than the grid does."""
        is_wide = self._is_long and self._full_screen.isChecked()
        self.setMinimumWidth(round(self.window().width() * _LONG_LIST_SHARE) if is_wide else 0)

    def _refresh(self) -> None:
        game = self._session.game
        self.suit(game)
        self.title.setText(listing.title(game.puzzle))
        try:
            words, credit = _contents(game.puzzle)
            show_text(self.instruction, listing.play_instruction(game.puzzle))
        except UserError as error:  # a damaged picture, or a drawing that is not known
            words, credit = WordList((), is_key=False), ""
            show_text(self.instruction, str(error))
        show_text(self.bank, "  ·  ".join(words.bank))
        show_text(self.credit, credit)
        bonus = game.words.say("bonus_word")
        bonuses = [
            Item(index, f"{listing.shown_word(game.puzzle, entry.text)} ({bonus})")
            for index in game.found
            if (entry := game.puzzle.entries[index]).bonus
        ]
        hinted = {hint.index for hint in game.hints}
        missed = {answer.index for answer in game.missed} | game.shown.keys()
        rows = [
            _row(game, item, number, item.index in hinted, item.index in missed)
            for number, item in enumerate((*words.items, *bonuses), 1)
        ]
        self._is_long = sum(len("".join(line_of(item))) for item in words.items) > _LONG_LIST
        self._claim_width()
        self.list.show_rows(rows, self.family, self._session.chosen)


@lru_cache(maxsize=2)
def _contents(puzzle: Puzzle) -> tuple[WordList, str]:
    """The list as the sheet has it, and the credit that its pictures and the drawing need."""
    words = pupil_list(puzzle, colour=True)
    drawing = artwork_placed(puzzle.artwork).art if puzzle.artwork else None
    shown = [drawing, *(item.picture for item in words.items)]
    return words, credit_for(shown, listing.wording_language(puzzle))


def _row(game: Game, item: Item, number: int, is_hinted: bool, is_missed: bool) -> WordRow:
    say, is_found = game.words.say, item.index in game.found
    asked = line_of(item) if item.text or item.picture else ScreenLine("?")
    answer, clue = _solution(game.puzzle, item)
    line = answer._replace(after=answer.after + clue) if is_found or is_missed else asked
    # Any description of a picture would give its word away.
    spoken = "".join(line) or say("picture", number=number)
    mark: QIcon | str = item.label or icon("checkbox-blank-outline")
    if is_found:
        mark = coloured_icon("checkbox-marked", game.colour(item.index))
        spoken = f"{spoken}, {say('ticked')}"
    elif is_missed:
        mark, spoken = icon("eye-outline"), f"{spoken}, {say('missed')}"
    elif is_hinted:
        mark = coloured_icon("lightbulb", ATTENTION.name())
    is_settled = is_found or item.index in game.shown
    room_for = ("".join(asked), "".join(answer))
    return WordRow(item.index, line, spoken, mark, item.picture, is_settled, room_for)


def _solution(puzzle: Puzzle, item: Item) -> tuple[ScreenLine, str]:
    """What a row says once it is found, and its clue, which follows as far as there is room."""
    entry = puzzle.entries[item.index]
    word = listing.shown_word(puzzle, entry.text)
    if not item.is_riddle:
        return line_of(item), ""
    if not (item.text and puzzle.sheet.list_mode in ("clues", "pictures")):
        return ScreenLine(word), ""
    if any(map(str.isalpha, word)):
        return ScreenLine(word), f" – {entry.clue}"
    # After a number, the dash would read as a minus.
    return ScreenLine(f"{entry.clue.rstrip(' =?_')} = {word}"), ""
