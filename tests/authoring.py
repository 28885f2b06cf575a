"""Puzzles made as an author makes them, and random edits to shake them with."""

import random
from dataclasses import replace
from inspect import isgenerator

from editor.edits import arranging, by_hand, entries, grid_shape, settings, turning
from editor.edits.moving_together import slide_together
from editor.edits.outcome import Refusal
from editor.edits.place_word import place_word
from editor.edits.refill import new_puzzle, refilled
from editor.edits.several_words import mark_bonus, pin
from editor.model.direction import DIRECTIONS
from editor.model.job import finish
from editor.model.mask import Mask
from editor.model.puzzle import Entry, Placement, Puzzle
from editor.model.rules import Rules
from editor.shapes.stencil_to_mask import stencil_of
from tests.builders import mask_of

SPACE = "comet galaxy planet orbit rocket star moon venus saturn nebula meteor gravity"
DIAMOND = mask_of("...X... ..XXX.. .XXXXX. XXXXXXX .XXXXX. ..XXX.. ...X...")
SAMPLES = {
    "en": "rain train o’clock T-Rex level stone",
    "es": "niño árbol corazón perro mañana gato",
    "fr": "été cœur garçon fenêtre chien Noël",
    "de": "Straße Äpfel größer Hund Tür Katze",
    "pt": "maçã coração avô gato pão livro",
    "it": "città perché più gatto però libro",
    "nl": "ijsje één fiets molen kaas reünie",
    "pl": "żółw łąka książka kot pies gęś",
    "tr": "ılık inek şeker öğrenci kedi ışık",
    "vi": "tiếng người đường mèo nước trường",
    "ru": "кошка ёжик чайник собака рыба мышь",
    "uk": "їжак ґанок кішка єнот риба м’яч",
    "el": "γάτα σκύλος ήλιος μαΐστρος θάλασσα ᾠδή",
    "he": "שלום חתול כלבים שָׁמַיִם ספרים בית",
    "ar": "كتاب مدرسة أسد شمس قَمَر بيت",
    "hi": "किताब विद्यालय बादल सूरज कमल नमस्ते",
    "ja": "がっこう さくら りんご ラーメン たまご でんしゃ",
    "ko": "고양이 강아지 학교 선생님 무지개 바나나",
}


def done(outcome):
    """The puzzle that an edit ends with, searching if it must."""
    result = finish(outcome) if isgenerator(outcome) else outcome
    assert isinstance(result, Puzzle), result
    return result


def listed(words, size=12, message="", seed=0, **rules):
    """With the words waiting. `size` is a side, rows and columns, or a mask."""
    rng = random.Random(seed)
    if not isinstance(size, Mask):
        size = Mask.full(*size) if isinstance(size, tuple) else Mask.full(size, size)
    puzzle = replace(new_puzzle(rng, size), rules=Rules(**rules))
    texts = words.split() if isinstance(words, str) else words
    puzzle = done(entries.add_entries(puzzle, map(Entry, texts), rng))
    return refilled(settings.set_message(puzzle, message, rng), rng)


def made(words, size=12, message="", seed=0, patience=None, **rules):
    puzzle = listed(words, size, message, seed, **rules)
    return done(arranging.place_all(puzzle, random.Random(seed), patience))


def put(puzzle, text, row, col, direction, pinned=True):
    place = Placement(row, col, next(d for d in DIRECTIONS if d.value == direction))
    puzzle = done(by_hand.put_word(puzzle, text, place, random.Random(0)))
    return entries.set_pinned(puzzle, puzzle.words.index(puzzle.spell(text)), pinned)


def placements(puzzle):
    return {entry.text: entry.placement for entry in puzzle.entries if entry.placement}


def changed_cells(before, after):
    return {cell for cell, x in after.letters.items() if before.letters.get(cell, x) != x}


def random_edit(puzzle, words, rng):
    """The puzzle after any one edit; as it was, if the edit is refused."""
    text, flag = rng.choice(words), rng.random() < 0.5
    cell = rng.randrange(puzzle.rows), rng.randrange(puzzle.cols)
    place = Placement(*cell, rng.choice(DIRECTIONS))
    rule = rng.choice(
        [
            {"directions": rng.choice(["easy", "medium", "all", tuple(rng.sample(DIRECTIONS, 2))])},
            {"crossings": rng.choice(["none", "some", "most"])},
            {"filler": rng.choice(["alphabet", "words", "decoys"])},
            {"language": rng.choice(["", *SAMPLES])},
            {"drop_accents": flag},
            {"exact_message": flag},
            {"own_blocked": (text[:3],)},
        ]
    )
    edits = [
        lambda: place_word(puzzle, text, None, rng),
        lambda: place_word(puzzle, text, place.direction, rng),
        lambda: by_hand.put_word(puzzle, text, place, rng),
        lambda: entries.add_entries(puzzle, [Entry(text, "<b>a & “b”\\")], rng),
        lambda: finish(arranging.place_all(puzzle, rng, patience=30)),
        lambda: finish(arranging.shuffle(puzzle, rng, patience=30)),
        lambda: refilled(puzzle, rng),
        lambda: settings.set_rules(puzzle, replace(puzzle.rules, **rule), rng),
        lambda: settings.set_message(puzzle, text[::-1] * flag, rng),
        lambda: grid_shape.paint(puzzle, place.cells(3), flag, rng),
        lambda: grid_shape.resize(puzzle, rng.randint(3, 10), rng.randint(3, 10), rng),
        lambda: grid_shape.fix_letter(puzzle, cell, text[0] * flag, rng),
        lambda: rng.choice(
            [
                lambda: grid_shape.apply_stencil(puzzle, stencil_of(DIAMOND, "diamond"), rng),
                lambda: grid_shape.change_side(puzzle, "top", 1 if flag else -1, rng),
                lambda: turning.shift(puzzle, "right", rng),
                lambda: turning.turn(puzzle, rng.choice(list(turning.Turn)), rng),
                lambda: grid_shape.flip(puzzle, flag, rng),
                lambda: grid_shape.trim(puzzle, rng),
                lambda: grid_shape.invert(puzzle, rng),
                lambda: grid_shape.set_all(puzzle, True, rng),
            ]
        )(),
    ]
    if puzzle.entries:
        index = rng.randrange(len(puzzle.entries))
        edits += [
            lambda: by_hand.move_word(puzzle, index, place, rng),
            lambda: entries.rename(puzzle, index, text, rng),
            lambda: rng.choice([entries.delete, entries.lift])(puzzle, [index], rng),
            lambda: rng.choice([pin, mark_bonus])(puzzle, [index, 0], flag),
            lambda: slide_together(puzzle, [index, 0], (int(flag), int(not flag)), rng),
        ]
    if puzzle.answers:
        answer = rng.choice(puzzle.answers)
        edits += [
            lambda: by_hand.rotate_word(puzzle, answer, 1, rng),
            lambda: by_hand.reverse_word(puzzle, answer, rng),
        ]
    outcome = rng.choice(edits)()
    return puzzle if isinstance(outcome, Refusal) else outcome


def edited_at_random(language, seed, steps):
    """Each puzzle on the way."""
    rng, words = random.Random(seed), SAMPLES[language].split()
    puzzle = made(words[:3], 8, seed=seed, patience=30, language=rng.choice(["", language]))
    for _ in range(steps):
        puzzle = random_edit(puzzle, words, rng)
        yield puzzle


def cluttered(seed):
    """A small, holed grid with look-alike words and fixed letters, a new word, and a generator."""
    rng = random.Random(seed)
    rows, cols = rng.randint(3, 6), rng.randint(3, 6)
    cells = sorted(Mask.full(rows, cols).open)
    mask = Mask(rows, cols, frozenset(cell for cell in cells if rng.random() < 0.9))
    crossings, directions = rng.choice(["none", "some", "most"]), rng.choice(["easy", "all"])
    puzzle = listed("", mask, seed=seed, crossings=crossings, directions=directions)
    for cell in rng.sample(cells, rng.randrange(3)):
        puzzle = done(grid_shape.fix_letter(puzzle, cell, rng.choice("AZ"), rng))
    for _ in range(rng.randrange(9)):
        text = "".join(rng.choices("aelrn", k=rng.randint(3, 4)))
        outcome = place_word(puzzle, text, None, rng)
        if isinstance(outcome, Puzzle):
            puzzle = entries.set_pinned(outcome, len(puzzle.entries), rng.random() < 0.4)
    return puzzle, "".join(rng.choices("aelrn", k=rng.randint(1, 4))) + "o", rng
