"""The puzzle that most of the browser tests play."""

from tests.builders import at, drawn

PHONE, WHITEBOARD = (360, 640), (1920, 1080)
PETS = drawn(
    ".CATH IOYXD OWLOX XXGX.",
    at("cat", 0, 1, "E", clue="It purrs"),
    at("cow", 0, 1, "S", clue="It moos"),
    at("dog", 1, 4, "SW", clue="It barks"),
    at("owl", 2, 0, "E", bonus=True),
    title="Pets",
    message="Hi!",
)
CAT, COW, DOG, OWL = [(answer.cells[0], answer.cells[-1]) for answer in PETS.answers]
