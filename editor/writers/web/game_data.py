"""What the game needs to know beyond the markup, so that it restates none of the model's rules.

An answer is a row, which takes half the room of named fields. web/puzzle.js names them. The last
is its word, left out if that is just what the list shows.
"""

from editor.model.colours import WORD_COLOURS
from editor.model.direction import DIRECTIONS
from editor.writers.content import SheetContent
from editor.writers.screen_lines import line_of


def game_data(sheet: SheetContent) -> dict[str, object]:
    ways = [way for way in DIRECTIONS if any(a.direction is way for a in sheet.key_grid.answers)]
    shown = {item.index: "".join(line_of(item)) for item in sheet.words.items}
    return {
        "fingerprint": sheet.fingerprint(),
        "language": sheet.language,
        "wording": sheet.wording.code,
        "instruction": sheet.screen_instruction,
        "ways": [(way.row_step, way.col_step, sheet.wording.going(way)) for way in ways],
        "answers": [
            (
                answer.index,
                *answer.cells[0],
                ways.index(answer.direction),
                len(answer.cells),
                *([] if shown.get(answer.index) == answer.word else [answer.word]),
            )
            for answer in sheet.key_grid.answers
        ],
        "colours": WORD_COLOURS,
        "listed": [item.index for item in sheet.words.items],
        "message": sheet.key_words.message,
        "messageCells": sheet.message_cells,
    }
