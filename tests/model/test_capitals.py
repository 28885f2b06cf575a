import pytest

from editor.model.capitals import lowered


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("cat, Paris, New York, DOG", "cat, Paris, New York, dog"),
        ("Amy, Ben, Rose, Priya", "Amy, Ben, Rose, Priya"),
        ("Monday, Tuesday, Friday", "Monday, Tuesday, Friday"),
        ("Cow, Pig, Sheep, Alpaca, Monday", "cow, pig, sheep, alpaca, Monday"),
        ("COW, PIG", "cow, pig"),
        ("der Hund, die Katze", "der Hund, die Katze"),
        ("I, the, McDonald", "I, the, McDonald"),
    ],
)
def test_a_lower_case_list_keeps_the_capitals_that_are_meant(typed, shown):
    texts = tuple(typed.split(", "))
    assert ", ".join(lowered(text, texts, "") for text in texts) == shown
