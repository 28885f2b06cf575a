"""Our own Word files, read back."""

import json
from pathlib import Path

import pytest

WORDS = ["cow", "duck", "goat", "hen", "horse", "pig", "sheep"]


@pytest.mark.parametrize(
    "options",
    [
        "--pictures --shape heart --size 11 --landscape",
        "--list scrambled --grid-numbers --copies 2",
        "--list pictures --word-bank --no-key",
        "--list trace --no-key",
    ],
)
def test_solve_finds_the_title_the_grid_and_every_word(run, options):
    Path("farm.txt").write_text("\n".join(WORDS))
    run(f"make farm.txt --title Farm --seed 1 {options} -o farm.docx")
    run("solve farm.docx -o back.json")
    back = json.loads(Path("back.json").read_text(encoding="utf-8"))
    assert back["title"] == "Farm"
    assert sorted(word["text"] for word in back["words"]) == WORDS
