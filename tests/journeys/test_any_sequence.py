"""Every edit, mixed at random with undo, redo, save and open, in the real window."""

from dataclasses import replace

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from editor.edits import by_hand, entries, grid_shape
from editor.edits.checking.checks import checks
from editor.edits.place_word import place_word
from editor.edits.refill import new_puzzle
from editor.edits.settings import set_message, set_rules
from editor.files.disk import SavedFile
from editor.files.puzzle_file import load_puzzle
from editor.model.direction import DIRECTIONS
from editor.model.listing import shown_letter
from editor.model.mask import Mask
from editor.model.puzzle import Entry, Placement
from editor.model.rules import Rules
from editor.shapes import gallery
from tests import naive

WORDS = st.sampled_from(
    [
        "rain",
        "train",
        "was",
        "saw",
        "level",
        "ice cream",
        "niño",
        "Straße",
        "кот",
        "שלום",
        "12",
        "a",
    ]
)
CELLS = st.tuples(st.integers(-1, 8), st.integers(-1, 8))
PLACES = st.builds(lambda cell, way: Placement(*cell, way), CELLS, st.sampled_from(DIRECTIONS))
RULES = st.builds(
    Rules,
    directions=st.sampled_from(["easy", "medium", "all"]),
    crossings=st.sampled_from(["none", "some", "most"]),
    filler=st.sampled_from(["alphabet", "words", "decoys"]),
    language=st.sampled_from(["", "tr", "he"]),
    drop_accents=st.booleans(),
    exact_message=st.booleans(),
)
PICK = st.integers(0, 99)


def test_undo_restores_everything_and_files_hold_everything(teacher, tmp_path):
    document, window, path = teacher.document, teacher.window, tmp_path / "any.json"
    words, shapes = window.words, window.shapes
    commands = [words.place_all, words.shuffle, words.new_filler, words.fit_grid, words.clear]
    asking = (words.rename, words.edit_clue, words.edit_hidden, words.picture)
    commands += [c for c in words.for_selection if c and c not in asking]
    commands += list(shapes.changes)

    class Session(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            document.rng.seed(0)
            path.unlink(missing_ok=True)
            file = SavedFile(path, "")
            document.reset(new_puzzle(document.rng, Mask.full(8, 8)), file, modified=True)
            self.past, self.future, self.saved = [document.puzzle], [], None

        def changed(self):
            document.search.stop()
            if document.puzzle != self.past[-1]:
                self.past.append(document.puzzle)
                self.future = []

        def edit(self, edit):
            document.perform("Edit", edit)
            self.changed()

        @rule(text=WORDS, way=st.none() | st.sampled_from(DIRECTIONS))
        def place(self, text, way):
            self.edit(lambda p, rng: place_word(p, text, way, rng))

        @rule(text=WORDS, place=PLACES)
        def put(self, text, place):
            self.edit(lambda p, rng: by_hand.put_word(p, text, place, rng))

        @rule(texts=st.lists(WORDS, max_size=3))
        def add(self, texts):
            self.edit(lambda p, rng: entries.add_entries(p, map(Entry, texts), rng))

        @precondition(lambda _: document.puzzle.entries)
        @rule(pick=PICK, text=WORDS, place=PLACES)
        def rename_move_and_clue(self, pick, text, place):
            index = pick % len(document.puzzle.entries)
            self.edit(lambda p, rng: entries.rename(p, index, text, rng))
            self.edit(lambda p, rng: by_hand.move_word(p, index, place, rng))
            self.edit(lambda p, _: entries.set_clue(p, index, text))

        @rule(pick=PICK, number=st.integers(0, len(commands) - 1))
        def command(self, pick, number):
            count = len(document.puzzle.entries)
            document.select(pick % count if count else None)
            if commands[number].isEnabled():
                commands[number].trigger()
            self.changed()

        @rule(cells=st.lists(CELLS, max_size=6), enable=st.booleans())
        def paint(self, cells, enable):
            self.edit(lambda p, rng: grid_shape.paint(p, cells, enable, rng))

        @rule(rows=st.integers(3, 10), cols=st.integers(3, 10))
        def resize(self, rows, cols):
            self.edit(lambda p, rng: grid_shape.resize(p, rows, cols, rng))

        @rule(name=st.sampled_from(["heart", "circle"]))
        def apply_shape(self, name):
            stencil = gallery.stencil(gallery.shape_named(name))
            self.edit(lambda p, rng: grid_shape.apply_stencil(p, stencil, rng))

        @rule(
            row=st.integers(0, 2), col=st.integers(0, 2), text=st.sampled_from(["", "a", "ñ", "!"])
        )
        def fix_letter(self, row, col, text):
            self.edit(lambda p, rng: grid_shape.fix_letter(p, (row, col), text, rng))

        @rule(
            rules=RULES,
            message=st.sampled_from(["", "Well done"]),
            case=st.sampled_from(["lower", "upper"]),
        )
        def options(self, rules, message, case):
            self.edit(lambda p, rng: set_rules(p, rules, rng))
            self.edit(lambda p, rng: set_message(p, message, rng))
            self.edit(lambda p, _: replace(p, sheet=replace(p.sheet, case=case)))

        @rule(pick=PICK)
        def take_a_fix(self, pick):
            if fixes := [fix for check in checks(document.puzzle) for fix in check.fixes]:
                self.edit(fixes[pick % len(fixes)].edit)

        @precondition(lambda self: len(self.past) > 1)
        @rule()
        def undo(self):
            window.editing.undo.trigger()
            self.future.append(self.past.pop())

        @precondition(lambda self: self.future)
        @rule()
        def redo(self):
            window.editing.redo.trigger()
            self.past.append(self.future.pop())

        @rule(reopen=st.booleans())
        def save(self, reopen):
            window.files.save.trigger()
            self.saved = load_puzzle(path)
            assert self.saved == document.puzzle
            if reopen:
                window.files.open_file(path)
                self.past, self.future = [self.saved], []

        @invariant()
        def all_is_as_it_should_be(self):
            puzzle = document.puzzle
            assert puzzle == self.past[-1]
            assert not naive.broken(puzzle)
            assert window.isWindowModified() or puzzle == self.saved
            shown = "".join(shown_letter(puzzle, letter) for letter in puzzle.letters.values())
            assert teacher.reads(*sorted(teacher.grid.canvas.cells)) == shown

    run_state_machine_as_test(Session, settings=settings(max_examples=10, stateful_step_count=30))
