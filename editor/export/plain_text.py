"""The worksheet as plain text, for pasting into a message or reading aloud by a screen reader."""

from editor.export.wording import labelled, message_lengths
from editor.model import listing
from editor.model.puzzle import Answer, Puzzle


def plain_text(puzzle: Puzzle, *, key: bool) -> str:
    grid = [
        " ".join("." if letter is None else listing.shown_letter(puzzle, letter) for letter in row)
        for row in puzzle.grid
    ]
    parts = [
        [listing.title(puzzle), listing.instruction(puzzle)],
        grid,
        _list(puzzle),
        _message_blanks(puzzle),
        [puzzle.sheet.footer],
        _key(puzzle) if key else [],
    ]
    return "\n\n".join("\n".join(filter(None, lines)) for lines in parts if any(lines)) + "\n"


def _list(puzzle: Puzzle) -> list[str]:
    if puzzle.sheet.list_mode == "count":
        return [labelled(puzzle.sheet.count_label, str(len(listing.listed(puzzle))))]
    return [item.prompt for item in listing.listed(puzzle)]


def _message_blanks(puzzle: Puzzle) -> list[str]:
    blanks = "   ".join(" ".join("_" * length) for length in message_lengths(puzzle))
    return [labelled(puzzle.sheet.message_label, blanks)] if blanks else []


def _key(puzzle: Puzzle) -> list[str]:
    lines = [puzzle.sheet.key_label]
    for item in listing.listed(puzzle):
        riddle = f" ({item.prompt})" if item.is_riddle and item.prompt else ""
        lines.append(f"{item.word}{riddle}: {_place(item.answer)}")
    lines += [
        f"{listing.shown_word(puzzle, answer.entry.text)} (bonus): {_place(answer)}"
        for answer in puzzle.answers
        if answer.entry.bonus
    ]
    if puzzle.message_reads:
        message = listing.shown_word(puzzle, puzzle.message)
        lines.append(labelled(puzzle.sheet.message_label, message))
    return lines


def _place(answer: Answer) -> str:
    at = answer.placement
    return f"row {at.row + 1}, column {at.col + 1}, going {at.direction.phrase}"
