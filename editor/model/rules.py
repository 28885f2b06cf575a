"""How words are hidden. These fields are the "rules" of the puzzle file."""

from dataclasses import dataclass
from typing import Literal

from editor.model.direction import DIRECTIONS, Direction
from editor.model.limits import MAX_WORD_CHARACTERS, MAX_WORDS
from editor.model.translation import tr

Preset = Literal["across", "easy", "medium", "all"]
Crossings = Literal["none", "some", "most"]
Filler = Literal["alphabet", "words", "decoys"]

PRESETS: dict[Preset, tuple[Direction, ...]] = {
    "across": (Direction.E,),
    "easy": (Direction.E, Direction.S),
    "medium": (Direction.E, Direction.S, Direction.SE, Direction.NE),
    "all": DIRECTIONS,
}


@dataclass(frozen=True)
class Rules:
    """How words are spelt in the grid, placed, and hidden among filler."""

    # A preset is kept by name, because "forwards" depends on the language.
    directions: Preset | tuple[Direction, ...] = "all"
    crossings: Crossings = "some"
    filler: Filler = "alphabet"
    language: str = ""  # a code in languages.toml; if empty, it is guessed from the words
    drop_accents: bool = False
    block_words: bool = True
    own_blocked: tuple[str, ...] = ()
    exact_message: bool = False  # the hidden message must use every leftover cell
    tiles: tuple[str, ...] = ()  # groups of letters that take one cell, such as "sh"
    alphabet: tuple[str, ...] = ()  # the only filler; empty for the language's own letters
    spell_out: bool = False  # Œ as OE, ß as SS, Ä as AE
    drop_articles: bool = True  # a typed "le chien" hides CHIEN

    def __post_init__(self) -> None:
        if not self.directions:
            raise ValueError(tr("it allows no direction"))

    def __hash__(self) -> int:
        return hash((self.language, self.tiles))  # every word's spelling is cached by its rules

    @property
    def blocks_too_much(self) -> bool:
        own = self.own_blocked
        return len(own) > MAX_WORDS or any(len(text) > MAX_WORD_CHARACTERS for text in own)

    def allowed(self, right_to_left: bool) -> tuple[Direction, ...]:
        chosen = self.directions
        if isinstance(chosen, str):
            chosen = tuple(d.mirrored if right_to_left else d for d in PRESETS[chosen])
        return tuple(direction for direction in DIRECTIONS if direction in chosen)
