"""The worksheet's options: the few that matter first, and the rest folded."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFormLayout, QMenu, QPushButton, QWidget

from editor.art.fonts import FONT_NAMES
from editor.edits.advice import worded_in
from editor.edits.pictures import with_pictures
from editor.export.paper import local_paper
from editor.model import listing
from editor.model.language import Language, languages
from editor.model.limits import MAX_CLUE_CHARACTERS, MAX_LABEL_CHARACTERS
from editor.model.puzzle import Puzzle
from editor.model.sheet import LETTER_SIZES
from editor.ui.document import Document
from editor.ui.pictures.strip import PictureStrip
from editor.ui.profile import Profile
from editor.ui.widgets.controls import column, folded, form, row
from editor.ui.widgets.fields import Field, choice, text_box, title_field, toggle
from editor.ui.worksheet.age_buttons import AgeButtons
from editor.ui.worksheet.own_files import font_picker, logo_picker
from editor.ui.worksheet.style_picker import StylePicker

_LIST_MODES = {
    "words": "Words",
    "pictures": "Pictures alone",
    "trace": "Words to trace",
    "clues": "Clues",
    "pairs": "Words beside their clues",
    "scrambled": "Scrambled words",
    "initials": "First letters only",
    "count": "Just the count",
}
_CASES = {"typed": "Capitals; list as typed", "upper": "ALL CAPITALS", "lower": "all lower case"}
_PAPERS = {"a4": "A4", "letter": "Letter", "legal": "Legal"}
_KEYS = {"included": "After the sheet", "separate": "In a separate file", "none": "Left out"}
_GRIDS = {"outline": "Outline", "cells": "Cell borders", "letters": "Letters alone"}
_ORDERS = {"alphabetical": "Alphabetical", "typed": "As typed"}
_SPACES = {"line": "A line", "boxes": "A box for each letter"}

# By their fields of Sheet: the label, and the tooltip.
_SWITCHES = {
    "black_and_white": ("Black and white", "Line art, which photocopies cleanly"),
    "large_print": ("Large print", "A grid of 24 pt or more"),
    "word_bank": ("Word bank", "The answers in a box, in alphabetical order"),
    "letter_counts": ("Letter counts", "After each clue"),
    "underline_hidden": ("Underline the part to find", "Where only part of an entry is hidden"),
    "landscape": ("Landscape", "Turn the page on its side"),
    "two_up": ("Two copies on a page", "Half size, to save paper"),
    "two_sided": ("For two-sided printing", "Each sheet, and the keys, start on a front"),
    "arrows": ("Arrows for the directions", "After the instruction"),
    "mark_first_letters": ("Mark the first letters", "Shows where each word starts"),
    "grid_numbers": ("Number the rows and columns", "On the sheet and on its key"),
    "colour_key": ("Answer key in colour", "Otherwise black and grey"),
    "key_filler": ("Show the filler letters", "Without them, only the answers are left"),
    "key_positions": ("List each word’s position", "Its row, column and direction"),
}
# The label, what an empty box means, and the tooltip.
_WORDING = {
    "instruction": ("Instruction", "None", "Printed under the title"),
    "name_label": ("Name line", "No name line", "The name line’s label"),
    "date_label": ("Date line", "No date line", "The date line’s label"),
    "footer": ("Footer", "None", "Printed at the bottom"),
    "key_label": ("Key heading", "", "The answer key’s heading"),
    "count_label": ("Before the count", "", "Before the number of words"),
    "message_label": ("Above the hidden message", "", "Above the hidden message"),
}


class Options(QWidget):
    """The left side of the Worksheet tab."""

    def __init__(self, document: Document, profile: Profile) -> None:
        super().__init__()
        self._document = document
        self.title = text_box(title_field(document), "Word Search", "Printed at the top")
        self.setLayout(
            column(
                form(("Title", self.title), ("Age", AgeButtons(document))),
                StylePicker(self._field("style", "page style")),
                row(self._pictures(), self._switch("black_and_white")),
                PictureStrip(document),
                self._list_and_letters(),
                folded("Layout", self._layout(profile)),
                folded("Answer key", self._key()),
                folded("Wording", self._wording()),
                spacing=8,
            )
        )

    def _pictures(self) -> QWidget:
        """A list of pictures alone has them anyway."""
        field = replace(self._field("pictures", "pictures"), get=lambda p: p.sheet.shows_pictures)
        box = toggle(field, "Pictures", "Give each word its picture")
        field.follow(lambda: box.setEnabled(self._document.shown.sheet.list_mode != "pictures"))
        return box

    def _list_and_letters(self) -> QFormLayout:
        def has_riddles(puzzle: Puzzle) -> bool:
            return puzzle.sheet.hides_words

        def has_parts(puzzle: Puzzle) -> bool:
            return not puzzle.sheet.hides_words and any(each.hidden for each in puzzle.entries)

        modes = choice(self._field("list_mode", "word list"), _LIST_MODES, "What pupils are given")
        spaces = choice(self._field("answer_space", "room to write"), _SPACES, "For each answer")
        cases = choice(self._field("case", "letter case"), _CASES, "Of the grid and the list")
        paper = replace(self._field("paper", "paper"), get=lambda p: p.sheet.paper or local_paper())
        bank, counts, underline = map(
            self._switch, ("word_bank", "letter_counts", "underline_hidden")
        )
        rows = form(
            ("List", modes),
            ("Write on", spaces),
            bank,
            counts,
            underline,
            ("Letters", cases),
            ("Paper", choice(paper, _PAPERS, "The size of paper")),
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
        size = self._field("letter_size", "letter size")
        sizes = {0: "To fill the page"} | {points: f"{points} pt" for points in LETTER_SIZES}
        in_points = replace(
            size,
            get=lambda puzzle: puzzle.sheet.letter_size or 0,
            put=lambda puzzle, points, rng: size.put(puzzle, points or None, rng),
        )
        fonts = choice(self._field("font", "font"), FONT_NAMES, "Lexend has a child’s a and g")
        own_font = self._field("own_font", "font")
        own_font.follow(lambda: fonts.setEnabled(own_font.value is None))
        switches = ("landscape", "two_up", "two_sided", "arrows", "mark_first_letters")
        return form(
            ("Size", choice(in_points, sizes, "Of the grid’s letters")),
            (
                "Grid",
                choice(self._field("grid_style", "grid"), _GRIDS, "The lines round the letters"),
            ),
            ("Order", choice(self._field("list_order", "order"), _ORDERS, "The order of the list")),
            ("Font", fonts),
            ("", font_picker(own_font, profile)),
            ("Logo", logo_picker(self._field("logo", "logo"), profile)),
            *map(self._switch, (*switches, "grid_numbers")),
        )

    def _key(self) -> QFormLayout:
        return form(
            ("Key", choice(self._field("keys", "answer key"), _KEYS, "Where the answer key goes")),
            *map(self._switch, ("colour_key", "key_filler", "key_positions")),
        )

    def _wording(self) -> QFormLayout:
        translate = QPushButton("Choose a Language")
        translate.setToolTip("Fill in the instruction and the labels in a language")
        menu = QMenu(translate)
        for language in sorted(languages().values(), key=lambda language: language.name):
            menu.addAction(language.name, partial(self._use_wording, language))
        translate.setMenu(menu)
        rows = form(translate)
        for key, (name, when_empty, explanation) in _WORDING.items():
            field, limit = self._field(key, name.lower()), MAX_LABEL_CHARACTERS
            if key == "instruction":
                field, limit = replace(field, get=listing.instruction), MAX_CLUE_CHARACTERS
            rows.addRow(name, text_box(field, when_empty, explanation, limit))
        rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)  # room for a sentence
        return rows

    def _use_wording(self, language: Language) -> None:
        self._document.perform("Change wording", lambda puzzle, _: worded_in(puzzle, language))

    def _switch(self, key: str) -> QWidget:
        text, explanation = _SWITCHES[key]
        return toggle(self._field(key, text.lower()), text, explanation)

    def _field(self, key: str, name: str) -> Field:
        def put(puzzle: Puzzle, value: Any, _: random.Random) -> Puzzle:
            return with_pictures(replace(puzzle, sheet=replace(puzzle.sheet, **{key: value})))

        return Field(self._document, name, lambda puzzle: getattr(puzzle.sheet, key), put)
