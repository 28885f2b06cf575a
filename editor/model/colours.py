"""The colours of words, the same on screen, in a coloured key and on the web page."""

WORD_COLOURS = (
    "#2f7de1",
    "#e8590c",
    "#2b9e4f",
    "#c2388f",
    "#0fa3a3",
    "#d9a400",
    "#7a54d9",
    "#e03c3c",
    "#74a80f",
    "#a5673f",
    "#4cb2ee",
    "#f078b0",
)


def word_colour(index: int) -> str:
    """For the entry at this place in the list."""
    return WORD_COLOURS[index % len(WORD_COLOURS)]
