from editor.model.puzzle import Entry
from editor.model.sheet import Sheet
from tests.builders import at, drawn
from tests.export.reading import text_file_of

PETS = drawn(
    "CAT. GODH NEHI",
    at("cat", 0, 0, "E", clue="It purrs"),
    at("dog", 1, 2, "W"),
    at("hen", 2, 2, "W", bonus=True),
    Entry("llama"),
    title="Pets",
    message="Hi!",
    sheet=Sheet(list_mode="clues", message_label="Secret"),
)
PUPIL = """\
Pets
Solve each clue, then find its answer in the grid.

C A T .
G O D H
N E H I

dog
It purrs

Secret: _ _
"""
KEY = """
Answer key
dog: row 2, column 3, going left
cat (It purrs): row 1, column 1, going right
hen (bonus): row 3, column 3, going left
Secret: Hi!
"""


def test_the_pupils_text_and_its_key():
    assert text_file_of(PETS, keys=False) == PUPIL
    assert text_file_of(PETS, keys=True) == PUPIL + KEY


def test_only_the_count():
    puzzle = drawn("CAT XYZ ZYX", at("cat", 0, 0, "E"), sheet=Sheet(list_mode="count"))
    assert text_file_of(puzzle, keys=False).endswith("Z Y X\n\nWords to find: 1\n")
