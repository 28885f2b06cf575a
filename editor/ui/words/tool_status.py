"""What the status bar says that the pointer would do in the Words tab's grid."""

from collections.abc import Sequence

from editor.model.phrases import quoted
from editor.model.puzzle import Answer
from editor.model.translation import tr, tr_count
from editor.ui.words.overlays import Ghost


def of_line(length: int, is_dragging: bool, has_menu: bool) -> str:
    if has_menu:
        return tr("Choose a word to put on the line, or press Esc.")
    if is_dragging:
        return tr_count(
            "{count} cell. Let go to see the words that fit.",
            "{count} cells. Let go to see the words that fit.",
            length,
        )
    return tr_count(
        "{count} cell. Enter shows the words that fit.",
        "{count} cells. Enter shows the words that fit.",
        length,
    )


def of_ghosts(ghosts: Sequence[Ghost], is_dragging: bool, can_turn: bool) -> str:
    clashing = [ghost for ghost in ghosts if ghost.fit.conflicts]
    ghost = (clashing or ghosts)[0]
    word = quoted(ghost.text.strip(), 30)
    if clashing:
        way = ghost.placement.direction.phrase
        text = tr("{word} does not fit here going {direction}.", word=word, direction=way)
    elif len(ghosts) > 1:
        text = tr_count(
            "Let go to put {count} word here.", "Let go to put {count} words here.", len(ghosts)
        )
    elif is_dragging:
        text = tr("Let go to put {word} here.", word=word)
    elif shared := len(ghost.fit.crossings):
        text = tr_count(
            "Click to put {word} here, sharing {count} letter.",
            "Click to put {word} here, sharing {count} letters.",
            shared,
            word=word,
        )
    else:
        text = tr("Click to put {word} here.", word=word)
    return " ".join([text, tr("Ctrl+R turns it.")]) if can_turn else text


def at_rest(under: Sequence[Answer], selected: int, is_over_grid: bool) -> str:
    if selected > 1:
        return tr("Drag any selected word to move them all. Ctrl+click adds or removes one.")
    if under:
        return tr(
            "Drag to move {word}. Right-click to rotate, reverse or pin it. Shift+drag finds "
            "words that cross it.",
            word=quoted(under[0].entry.text, 30),
        )
    if selected:
        return tr(
            "Ctrl+R turns the selected word, and Ctrl+B reverses it. Drag it to move it, or "
            "press F3 for its other places."
        )
    if is_over_grid:
        return tr("Drag along a line of cells to see the words that fit there.")
    return tr("Type a word and press Enter, or point at the grid to put it there by hand.")
