"""The sizes past which input is refused."""

MIN_SIDE = 3
MAX_SIDE = 50
MAX_WORDS = 1000
MAX_WORD_CHARACTERS = 200  # as typed, with spaces and accents
MAX_MESSAGE_CHARACTERS = 10_000
MAX_LABEL_CHARACTERS = 300  # a title, label or footer
MAX_CLUE_CHARACTERS = 1000  # a clue or an instruction
MAX_POOL = 20_000  # entries in a list from which only some are drawn
MAX_COPIES = 200
MAX_PACK_PUZZLES = 200
MAX_SHEETS = 2000  # in one export
MAX_FILE_BYTES = 5_000_000
MAX_PUZZLE_BYTES = 50_000_000  # with its pictures
MAX_PICTURE_PIXELS = 50_000_000
MAX_STENCIL_SIDE = 400
