"""The worksheet as plain text, for pasting into a message or reading aloud by a screen reader."""

from editor.model.job import Job, Progress
from editor.model.letters import characters
from editor.writers.content import LEVEL_MARKS, Batch, Grid, Item, SheetContent, WordList, labelled


def write(batch: Batch) -> Job[list[bytes]]:
    """Text has no pages, so a key follows its own sheet, and a form feed ends each sheet."""
    texts = []
    for sheet in batch.sheets:
        parts = _pupil_parts(sheet) if batch.pupils else [[sheet.title]]
        parts += [_key(sheet)] if batch.keys else []
        texts.append("\n\n".join("\n".join(filter(None, part)) for part in parts if any(part)))
        yield Progress(len(texts), len(batch.sheets))
    return ["\n\f\n".join(f"{text}\n" for text in texts).encode()]


def _pupil_parts(sheet: SheetContent) -> list[list[str]]:
    words = sheet.words
    owner = [
        labelled(sheet.name_label, sheet.pupil) if sheet.pupil else "",
        f"#{sheet.number}" if sheet.number else "",
        LEVEL_MARKS[sheet.level] if sheet.level else "",
    ]
    return [
        [sheet.title, sheet.instruction, "  ".join(filter(None, owner))],
        _rows(sheet.grid),
        [words.heading, *(" – ".join(filter(None, [i.text, i.note])) for i in words.items)],
        [" · ".join(words.bank)],
        [_message_blanks(words)],
        [sheet.footer],
    ]


def _rows(grid: Grid) -> list[str]:
    """A first letter that is marked has brackets round it."""

    def shown(row: int, col: int) -> str:
        letter = grid.letters.get((row, col), ".")
        return f"({letter})" if (row, col) in grid.starts else letter

    table = [[shown(row, col) for col in range(grid.cols)] for row in range(grid.rows)]
    if grid.frame.numbered:
        table = [[str(number), *cells] for number, cells in enumerate(table, 1)]
        table.insert(0, ["", *map(str, range(1, grid.cols + 1))])
    # Combining marks take no room, so only letters and brackets are counted.
    lengths = [[len(characters(cell)) for cell in cells] for cells in table]
    width = max(map(max, lengths))

    def padded(cell: str, length: int) -> str:
        return " " * ((width - length + 1) // 2) + cell + " " * ((width - length) // 2)

    return [" ".join(map(padded, *pair)).rstrip() for pair in zip(table, lengths, strict=True)]


def _message_blanks(words: WordList) -> str:
    blanks = "   ".join(" ".join("_" * length) for length in words.message_words)
    return labelled(words.message_label, blanks) if blanks else ""


def _key(sheet: SheetContent) -> list[str]:
    words = sheet.key_words
    places = {each.index: each.position(sheet.wording) for each in sheet.key_grid.answers}

    def answered(item: Item) -> str:
        word = f"{item.answer} ({item.text})" if item.answer and item.text else item.answer
        return f"{word or item.text}: {places[item.index]}"

    message = labelled(words.message_label, words.message) if words.message else ""
    return [sheet.key_caption(), *map(answered, words.items), message]
