from dataclasses import replace

from editor.edits.checking.giveaways import giveaways
from tests.authoring import made


def test_a_clue_too_long_to_print_is_not_searched_for_its_answer():
    puzzle = made("cat", 5)

    def found(clue):
        entries = (puzzle.entries[0]._replace(clue=clue),)
        sheet = replace(puzzle.sheet, list_mode="clues")
        return list(giveaways(replace(puzzle, entries=entries, sheet=sheet)))

    assert len(found("a cat " * 200)) == 1
    assert found("a cat " * 200_000) == []
