"""The worksheet's options: the few that matter first, and the rest folded."""

import random
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from operator import itemgetter
from typing import Any

from PySide6.QtWidgets import QFormLayout, QWidget

from editor.art.fonts import FONT_NAMES
from editor.edits.checking.advice import worded_in
from editor.edits.pictures import with_pictures
from editor.export.paper import local_paper
from editor.model import listing
from editor.model.language import languages
from editor.model.limits import MAX_CLUE_CHARACTERS, MAX_LABEL_CHARACTERS
from editor.model.puzzle import Puzzle
from editor.model.sheet import LETTER_SIZES
from editor.model.translation import tr, tr_later, window_language
from editor.ui.document import Document
from editor.ui.pictures.strip import PictureStrip
from editor.ui.profile import Profile
from editor.ui.widgets.controls import column, folded, form, row
from editor.ui.widgets.fields import Field, choice, text_box, title_box, toggle
from editor.ui.worksheet.age_buttons import AgeButtons
from editor.ui.worksheet.own_files import font_picker, logo_picker
from editor.ui.worksheet.style_picker import StylePicker

_LIST_MODES = {
    "words": tr_later("Words"),
    "pictures": tr_later("Pictures alone"),
    "trace": tr_later("Words to trace"),
    "clues": tr_later("Clues"),
    "pairs": tr_later("Words beside their clues"),
    "scrambled": tr_later("Scrambled words"),
    "initials": tr_later("First letters only"),
    "count": tr_later("Just the count"),
}
_CASES = {
    "typed": tr_later("Capitals; list as typed"),
    "upper": tr_later("ALL CAPITALS"),
    "lower": tr_later("all lower case"),
}
_PAPERS = {
    "a4": "A4",
    "letter": "Letter",
    "legal": "Legal",
    "a5": "A5",
    "6x9": tr_later("6 × 9 inches"),
}
_KEYS = {
    "included": tr_later("After the sheet"),
    "separate": tr_later("In a separate file"),
    "none": tr_later("Left out"),
}
_GRIDS = {
    "outline": tr_later("Outline"),
    "cells": tr_later("Cell borders"),
    "letters": tr_later("Letters alone"),
}
_ORDERS = {"alphabetical": tr_later("Alphabetical"), "typed": tr_later("As typed")}
_SPACES = {"line": tr_later("A line"), "boxes": tr_later("A box for each letter")}

# By their fields of Sheet: the label, and the tooltip.
_SWITCHES = {
    "black_and_white": (
        tr_later("Black and white"),
        tr_later("Line art, which photocopies cleanly"),
    ),
    "large_print": (tr_later("Large print"), tr_later("A grid of 24 pt or more")),
    "word_bank": (tr_later("Word bank"), tr_later("The answers in a box, in alphabetical order")),
    "letter_counts": (tr_later("Letter counts"), tr_later("After each clue")),
    "underline_hidden": (
        tr_later("Underline the part to find"),
        tr_later("Where only part of an entry is hidden"),
    ),
    "landscape": (tr_later("Landscape"), tr_later("Turn the page on its side")),
    "two_up": (tr_later("Two copies on a page"), tr_later("Half size, to save paper")),
    "two_sided": (
        tr_later("For two-sided printing"),
        tr_later("Each sheet, and the keys, start on a front"),
    ),
    "arrows": (tr_later("Arrows for the directions"), tr_later("After the instruction")),
    "mark_first_letters": (
        tr_later("Mark the first letters"),
        tr_later("Shows where each word starts"),
    ),
    "grid_numbers": (
        tr_later("Number the rows and columns"),
        tr_later("On the sheet and on its key"),
    ),
    "colour_key": (tr_later("Answer key in colour"), tr_later("Otherwise black and grey")),
    "key_filler": (
        tr_later("Show the filler letters"),
        tr_later("Without them, only the answers are left"),
    ),
    "key_positions": (
        tr_later("List each word’s position"),
        tr_later("Its row, column and direction"),
    ),
}
# The label, what an empty box means, and the tooltip.
_WORDING = {
    "instruction": (tr_later("Instruction"), tr_later("None"), tr_later("Printed under the title")),
    "name_label": (
        tr_later("Name line"),
        tr_later("No name line"),
        tr_later("The name line’s label"),
    ),
    "date_label": (
        tr_later("Date line"),
        tr_later("No date line"),
        tr_later("The date line’s label"),
    ),
    "footer": (tr_later("Footer"), tr_later("None"), tr_later("Printed at the bottom")),
    "key_label": (tr_later("Key heading"), "", tr_later("The answer key’s heading")),
    "count_label": (tr_later("Before the count"), "", tr_later("Before the number of words")),
    "message_label": (
        tr_later("Above the hidden message"),
        "",
        tr_later("Above the hidden message"),
    ),
}


class Options(QWidget):
    """The left side of the Worksheet tab."""

    def __init__(self, document: Document, profile: Profile) -> None:
        super().__init__()
        self._document = document
        self.title = title_box(document)
        self.setLayout(
            column(
                form((tr("Title"), self.title), (tr("Age"), AgeButtons(document))),
                StylePicker(self._field("style", tr("page style"))),
                row(self._pictures(), self._switch("black_and_white")),
                PictureStrip(document),
                self._list_and_letters(),
                folded(tr("Layout"), self._layout(profile)),
                folded(tr("Answer key"), self._key()),
                folded(tr("Wording"), self._wording()),
                spacing=8,
            )
        )

    def _pictures(self) -> QWidget:
        """A list of pictures alone has them anyway."""
        field = replace(
            self._field("pictures", tr("pictures")), get=lambda p: p.sheet.shows_pictures
        )
        box = toggle(field, tr("Pictures"), tr("Give each word its picture"))
        field.follow(lambda: box.setEnabled(self._document.shown.sheet.list_mode != "pictures"))
        return box

    def _list_and_letters(self) -> QFormLayout:
        def has_riddles(puzzle: Puzzle) -> bool:
            return puzzle.sheet.hides_words

        def has_parts(puzzle: Puzzle) -> bool:
            return not puzzle.sheet.hides_words and any(each.hidden for each in puzzle.entries)

        modes = choice(
            self._field("list_mode", tr("word list")),
            _translated(_LIST_MODES),
            tr("What pupils are given"),
        )
        spaces = choice(
            self._field("answer_space", tr("room to write")),
            _translated(_SPACES),
            tr("For each answer"),
        )
        cases = choice(
            self._field("case", tr("letter case")),
            _translated(_CASES),
            tr("Of the grid and the list"),
        )
        paper = replace(
            self._field("paper", tr("paper")), get=lambda p: p.sheet.paper or local_paper()
        )
        bank, counts, underline = map(
            self._switch, ("word_bank", "letter_counts", "underline_hidden")
        )
        rows = form(
            (tr("List"), modes),
            (tr("Write on"), spaces),
            bank,
            counts,
            underline,
            (tr("Letters"), cases),
            (tr("Paper"), choice(paper, _translated(_PAPERS), tr("The size of paper"))),
            self._switch("large_print"),
        )
        # Each shows only with a list that it would change.
        wanted: dict[QWidget, Callable[[Puzzle], bool]] = {
            spaces: has_riddles,
            bank: has_riddles,
            counts: lambda puzzle: puzzle.sheet.list_mode == "clues",
            underline: has_parts,
        }

        def show() -> None:
            for control, is_wanted in wanted.items():
                rows.setRowVisible(control, is_wanted(self._document.shown))

        self._document.changed.connect(show)
        show()
        return rows

    def _layout(self, profile: Profile) -> QFormLayout:
        size = self._field("letter_size", tr("letter size"))
        sizes = {0: tr("To fill the page")} | {
            points: tr("{size} pt", size=points) for points in LETTER_SIZES
        }
        in_points = replace(
            size,
            get=lambda puzzle: puzzle.sheet.letter_size or 0,
            put=lambda puzzle, points, rng: size.put(puzzle, points or None, rng),
        )
        fonts = choice(
            self._field("font", tr("font")), FONT_NAMES, tr("Lexend has a child’s a and g")
        )
        own_font = self._field("own_font", tr("font"))
        own_font.follow(lambda: fonts.setEnabled(own_font.value is None))
        switches = ("landscape", "two_up", "two_sided", "arrows", "mark_first_letters")
        return form(
            (tr("Size"), choice(in_points, sizes, tr("Of the grid’s letters"))),
            (
                tr("Grid"),
                choice(
                    self._field("grid_style", tr("grid")),
                    _translated(_GRIDS),
                    tr("The lines round the letters"),
                ),
            ),
            (
                tr("Order"),
                choice(
                    self._field("list_order", tr("order")),
                    _translated(_ORDERS),
                    tr("The order of the list"),
                ),
            ),
            (tr("Font"), fonts),
            ("", font_picker(own_font, profile)),
            (tr("Logo"), logo_picker(self._field("logo", tr("logo")), profile)),
            *map(self._switch, (*switches, "grid_numbers")),
        )

    def _key(self) -> QFormLayout:
        return form(
            (
                tr("Key"),
                choice(
                    self._field("keys", tr("answer key")),
                    _translated(_KEYS),
                    tr("Where the answer key goes"),
                ),
            ),
            *map(self._switch, ("colour_key", "key_filler", "key_positions")),
        )

    def _wording(self) -> QFormLayout:
        names = {code: tr(language.name) for code, language in languages().items()}
        offered = {"": tr("Same as the words")} | dict(sorted(names.items(), key=itemgetter(1)))
        language = Field(
            self._document,
            tr("wording"),
            lambda puzzle: chosen.code if (chosen := listing.chosen_wording(puzzle.sheet)) else "",
            lambda puzzle, code, _: worded_in(puzzle, languages().get(code)),
        )
        about = tr("Of the instruction, the labels and the key")
        rows = form((tr("Language"), choice(language, offered, about)))
        for key, texts in _WORDING.items():
            name, when_empty, explanation = map(tr, texts)
            field = replace(
                self._field(key, _in_sentence(name)), get=partial(listing.label, field=key)
            )
            limit = MAX_LABEL_CHARACTERS
            if key == "instruction":
                field, limit = replace(field, get=listing.instruction), MAX_CLUE_CHARACTERS
            rows.addRow(name, text_box(field, when_empty, explanation, limit))
        rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)  # room for a sentence
        return rows

    def _switch(self, key: str) -> QWidget:
        text, explanation = map(tr, _SWITCHES[key])
        return toggle(self._field(key, _in_sentence(text)), text, explanation)

    def _field(self, key: str, name: str) -> Field:
        def put(puzzle: Puzzle, value: Any, _: random.Random) -> Puzzle:
            return with_pictures(replace(puzzle, sheet=replace(puzzle.sheet, **{key: value})))

        return Field(self._document, name, lambda puzzle: getattr(puzzle.sheet, key), put)


def _translated(options: Mapping[str, str]) -> dict[str, str]:
    return {value: tr(text) for value, text in options.items()}


def _in_sentence(label: str) -> str:
    """German nouns keep their capitals."""
    return label if window_language() == "de" else label.lower()
