"""Who the sheets are for: everyone alike, each pupil, or three levels."""

from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from editor.export.edition import LEVELS, ONE_SHEET, Edition
from editor.model.limits import MAX_COPIES
from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.levels.class_box import ClassBox
from editor.ui.profile import Profile
from editor.ui.widgets.controls import button, column, form, heading, holder, label, spin

Audience = Literal["one", "class", "levels"]
_USUAL_CLASS = 30


class AudienceBox(QWidget):
    """Three choices, with only what the chosen one needs under them."""

    changed = Signal()

    def __init__(self, document: Document, profile: Profile) -> None:
        super().__init__()
        self._document = document
        self._choices: dict[Audience, QRadioButton] = {
            "one": QRadioButton(tr("One sheet for everyone")),
            "class": QRadioButton(tr("A layout for each pupil")),
            "levels": QRadioButton(tr("Three levels")),
        }
        group = QButtonGroup(self)
        for choice in self._choices.values():
            group.addButton(choice)
        self._copies = spin(2, MAX_COPIES, _USUAL_CLASS, tr("How many different copies"))
        self._class = ClassBox(profile, document.notices)
        self._for_class = holder(column(form((tr("Copies"), self._copies)), self._class))
        about = tr("Support ●, core ▲ and challenge ◆. Pupils see the mark, never the name.")
        self._about_levels = label(about, wrap=True, faint=True)
        self._see_levels = button(
            tr("See the Levels…"), self._compare, tr("All three side by side, to check or change")
        )
        self.setLayout(
            column(
                heading(tr("Who is it for?")),
                *self._choices.values(),
                self._for_class,
                self._about_levels,
                self._see_levels,
            )
        )
        self.choose("one")
        self._show_choice()
        group.buttonToggled.connect(self._show_choice)
        self._copies.valueChanged.connect(self.changed)
        self._class.changed.connect(self._count_names)

    def choose(self, audience: Audience) -> None:
        self._choices[audience].setChecked(True)

    def edition(self) -> Edition:
        if self._choices["class"].isChecked():
            return Edition.for_class(self._class.pupils, self._copies.value())
        return LEVELS if self._choices["levels"].isChecked() else ONE_SHEET

    def _compare(self) -> None:
        from editor.ui.levels.comparison import compare_levels

        compare_levels(self._document, self.window())

    def _show_choice(self) -> None:
        is_class = self._choices["class"].isChecked()
        is_levels = self._choices["levels"].isChecked()
        has_groups = is_class and any(pupil.level for pupil in self._class.pupils)
        self._for_class.setVisible(is_class)
        self._about_levels.setVisible(is_levels)
        self._see_levels.setVisible(is_levels or has_groups)
        self.changed.emit()

    def _count_names(self) -> None:
        count = len(self._class.pupils)
        # There cannot be fewer copies than names.
        self._copies.setMinimum(min(count, MAX_COPIES) or 2)
        if count:
            self._copies.setValue(count)
        self._show_choice()
