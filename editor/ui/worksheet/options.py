"""The worksheet's options: the few that matter first, and the rest folded."""

import random
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFormLayout, QMenu, QPushButton, QWidget

from editor.art.fonts import FONT_NAMES
from editor.edits.advice import worded_in
from editor.export.paper import local_paper
from editor.model import listing
from editor.model.language import Language, languages
from editor.model.puzzle import Puzzle
from editor.ui.document import Document
from editor.ui.widgets.controls import column, folded, form
from editor.ui.widgets.fields import choice, sheet_field, text_box, title_field, toggle

_LIST_MODES = {
    "words": "Words",
    "clues": "Clues",
    "scrambled": "Scrambled words",
    "initials": "First letters only",
    "count": "Just the count",
}
_CASES = {"typed": "Capitals; list as typed", "upper": "ALL CAPITALS", "lower": "all lower case"}
_PAPERS = {"a4": "A4", "letter": "Letter", "legal": "Legal"}
_KEYS = {"included": "After the sheet", "separate": "In a separate file", "none": "Left out"}
_STYLES = {"outline": "Outline", "cells": "Cell borders", "letters": "Letters alone"}
_ORDERS = {"alphabetical": "Alphabetical", "typed": "As typed"}


class Options(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        field = partial(sheet_field, document)
        paper = replace(field("paper", "paper"), get=lambda p: p.sheet.paper or local_paper())
        instruction = replace(field("instruction", "instruction"), get=listing.instruction)
        self.title = text_box(title_field(document), "Word Search", "Printed at the top")
        first = form(
            ("Title", self.title),
            (
                "List",
                choice(field("list_mode", "word list"), _LIST_MODES, "What the pupils are given"),
            ),
            (
                "Letters",
                choice(field("case", "letter case"), _CASES, "The case of the grid and the list"),
            ),
            ("Paper", choice(paper, _PAPERS, "The size of paper")),
            (
                "Grid",
                choice(field("grid_style", "grid style"), _STYLES, "The lines round the letters"),
            ),
            ("Key", choice(field("keys", "answer key"), _KEYS, "Where the answer key goes")),
            toggle(field("large_print", "large print"), "Large print", "A grid of 24 pt or more"),
        )
        layout = form(
            (
                "Font",
                choice(
                    field("font", "font"), FONT_NAMES, "Lexend has the a and g that children write"
                ),
            ),
            ("Order", choice(field("list_order", "list order"), _ORDERS, "The order of the list")),
            toggle(field("landscape", "orientation"), "Landscape", "Turn the page on its side"),
            toggle(
                field("two_up", "copies on a page"),
                "Two copies on a page",
                "Half size, to save paper",
            ),
            toggle(field("arrows", "arrows"), "Arrows for the directions", "After the instruction"),
            toggle(
                field("mark_first_letters", "first letters"),
                "Mark the first letters",
                "Shows where each word starts",
            ),
            toggle(
                field("colour_key", "key colours"),
                "Answer key in colour",
                "Otherwise black and grey",
            ),
        )
        self._wording = field("instruction", "wording")
        translate = QPushButton("Choose a Language")
        translate.setToolTip("Fill in the instruction and the labels in a language")
        menu = QMenu(translate)
        for language in sorted(languages().values(), key=lambda language: language.name):
            menu.addAction(language.name, partial(self._use_wording, language))
        translate.setMenu(menu)
        wording = form(
            translate,
            ("Instruction", text_box(instruction, "None", "Printed under the title")),
            (
                "Name line",
                text_box(
                    field("name_label", "name label"), "No name line", "The name line’s label"
                ),
            ),
            (
                "Date line",
                text_box(
                    field("date_label", "date label"), "No date line", "The date line’s label"
                ),
            ),
            ("Footer", text_box(field("footer", "footer"), "None", "Printed at the bottom")),
            (
                "Key heading",
                text_box(field("key_label", "key label"), "", "The answer key’s heading"),
            ),
            (
                "Before the count",
                text_box(field("count_label", "count label"), "", "Before the number of words"),
            ),
            (
                "Above the hidden message",
                text_box(field("message_label", "message label"), "", "Above the hidden message"),
            ),
        )
        wording.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)  # room for a sentence
        self.setLayout(
            column(first, folded("Layout", layout), folded("Wording", wording), spacing=8)
        )

    def _use_wording(self, language: Language) -> None:
        def put(puzzle: Puzzle, _: object, __: random.Random) -> Puzzle:
            return worded_in(puzzle, language)

        replace(self._wording, put=put).set(None)
