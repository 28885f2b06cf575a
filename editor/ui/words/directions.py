"""The one place where directions are chosen: the compass, and the presets under it."""

from dataclasses import replace

from PySide6.QtWidgets import QToolButton, QWidget

from editor.edits.aiming import aimed, all_go
from editor.model.direction import DIRECTIONS, Direction
from editor.model.rules import Preset
from editor.model.translation import tr, tr_later
from editor.ui.document import Document
from editor.ui.widgets import theme
from editor.ui.widgets.controls import column, combo, form, holder, row
from editor.ui.widgets.fields import rule_field
from editor.ui.widgets.icons import set_icon
from editor.ui.words.compass import Compass, arrow_icon

_PRESET_NAMES: dict[Preset, str] = {
    "across": tr_later("Across only"),
    "easy": tr_later("Easy: across, down"),
    "medium": tr_later("Medium: diagonals too"),
    "all": tr_later("All: backwards too"),
}
_OWN = ""  # the row of the list that stands for any other set of directions


class DirectionPicker(QWidget):
    """The compass lights the allowed directions, and rings the one that the next words take."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._field = rule_field(document, "directions", tr("directions"))
        self._wider: Preset | tuple[Direction, ...] = "all"  # what Random goes back to
        self.compass = Compass()
        self.compass.picked.connect(self.pick)
        self.presets = combo({key: tr(name) for key, name in _PRESET_NAMES.items()} | {_OWN: ""})
        self.presets.setToolTip(tr("The ways that words may go, here and on every copy"))
        self.presets.activated.connect(self._choose_preset)
        self.switches = {direction: self._switch(direction) for direction in DIRECTIONS}
        self._switch_row = holder(row(*self.switches.values(), spacing=2))
        self._switch_row.setStyleSheet(theme.CHOICE_BUTTON)
        self._switch_row.hide()
        self.setLayout(
            column(self.compass, form((tr("Directions"), self.presets)), self._switch_row)
        )
        self._field.follow(self._refresh)

    def pick(self, direction: Direction | None) -> None:
        """Moves no word. A direction that is not yet allowed becomes so with its first word."""
        document = self._document
        document.search.stop()
        self._switch_row.hide()
        puzzle = document.puzzle
        if direction is None and len(puzzle.directions) == 1:
            rules = replace(puzzle.rules, directions=self._wider)
            if puzzle.directions[0] not in rules.allowed(puzzle.language.right_to_left):
                rules = replace(rules, directions="all")
            puzzle = replace(puzzle, rules=rules)
        elif direction and all_go(puzzle, direction):
            puzzle = aimed(puzzle, direction)
        document.perform(tr("Pick a direction"), lambda *_: puzzle, merge=True)
        document.take_aim(direction)

    def _switch(self, direction: Direction) -> QToolButton:
        switch = QToolButton()
        switch.setCheckable(True)
        switch.setAccessibleName(tr("Allow {direction}", direction=direction.phrase))
        switch.setToolTip(tr("Allow words going {direction}", direction=direction.phrase))
        set_icon(switch, arrow_icon(direction))
        switch.clicked.connect(self._choose_switches)
        return switch

    def _choose_preset(self) -> None:
        preset = self.presets.currentData()
        self._switch_row.setVisible(preset == _OWN)
        self._allow(preset or self._document.shown.directions)

    def _choose_switches(self) -> None:
        if chosen := tuple(d for d, switch in self.switches.items() if switch.isChecked()):
            self._allow(chosen)
        else:
            self._refresh()
            self._document.notices.warn(
                tr("Words need at least one direction. Allow another one first.")
            )

    def _allow(self, directions: Preset | tuple[Direction, ...]) -> None:
        self._document.take_aim(None)
        self._field.set(directions)
        self._refresh()

    def _refresh(self) -> None:
        puzzle = self._document.shown
        allowed = puzzle.directions
        if len(allowed) > 1:
            self._wider = puzzle.rules.directions
        only = allowed[0] if len(allowed) == 1 else None
        self.compass.show_state(self._document.aim or only, allowed)
        for direction, switch in self.switches.items():
            switch.setChecked(direction in allowed)
        preset = (puzzle.preset or _OWN) if self._switch_row.isHidden() else _OWN
        arrows = " ".join(direction.arrow for direction in allowed)
        self.presets.setItemText(
            self.presets.findData(_OWN),
            tr("Choose…") if preset else tr("Choose: {arrows}", arrows=arrows),
        )
        self.presets.setCurrentIndex(self.presets.findData(preset))
