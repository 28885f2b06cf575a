"""What the game needs to know beyond the markup, so that it restates none of the model's rules.

An answer is a row, which takes half the room of named fields. web/puzzle.js names them.
"""

from editor.model.colours import word_colour
from editor.model.direction import DIRECTIONS
from editor.writers.content import SheetContent


def game_data(sheet: SheetContent) -> dict[str, object]:
    ways = [way for way in DIRECTIONS if any(a.direction is way for a in sheet.key_grid.answers)]
    return {
        "fingerprint": sheet.fingerprint(),
        "language": sheet.language,
        "wording": sheet.wording.code,
        "instruction": sheet.screen_instruction,
        "ways": [(way.row_step, way.col_step, sheet.wording.going(way)) for way in ways],
        "answers": [
            (
                answer.index,
                answer.word,
                answer.cells[0],
                ways.index(answer.direction),
                len(answer.cells),
                word_colour(answer.index),
            )
            for answer in sheet.key_grid.answers
        ],
        "listed": [item.index for item in sheet.words.items],
        "message": sheet.key_words.message,
        "messageCells": sheet.message_cells,
    }
