"""The page styles. Each style's border is drawn by the function of its name in borders.py."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from editor.art.figures import BLACK, WHITE
from editor.model.errors import UserError
from editor.model.phrases import quoted
from editor.model.sheet import PLAIN
from editor.model.translation import tr, tr_later

# "text" is the sheet's own font in bold. The others are the round title font.
Lettering = Literal["text", "solid", "outlined"]


class PageStyle(NamedTuple):
    """A border, a title's lettering and corner pictures that go together."""

    name: str
    title: str
    lettering: Lettering
    title_colours: tuple[str, ...] = (BLACK,)  # taken in turn, letter by letter
    tint: str | None = None  # behind the letters of a grid that has no drawing
    pictures: tuple[str, ...] = ()  # for the corners, if the words suggest none
    topics: str = ""  # words of the lists that it suits
    has_colour: bool = True

    @property
    def is_decorated(self) -> bool:
        return bool(self.pictures)

    @property
    def fills_page(self) -> bool:
        """Every style but the one that keeps the look of format 1."""
        return self.name != PLAIN


STYLES = (
    PageStyle("simple", tr_later("Simple"), "solid"),
    PageStyle(
        "sunshine",
        tr_later("Sunshine"),
        "outlined",
        ("#ffd43b",),
        "#fffbe6",
        ("sun", "rainbow", "balloon", "kite"),
    ),
    PageStyle(
        "meadow",
        tr_later("Meadow"),
        "outlined",
        ("#94d82d",),
        "#f4fce8",
        ("sunflower", "butterfly", "ladybird", "tulip"),
        "farm cow pig sheep hen duck goat horse tractor barn spring flower seed leaf garden "
        "bee ant worm snail spider butterfly lamb chick rabbit tree plant frog bird",
    ),
    PageStyle(
        "ocean",
        tr_later("Ocean"),
        "outlined",
        ("#74c0fc",),
        "#edf8ff",
        ("tropical fish", "crab", "starfish", "octopus"),
        "sea ocean fish crab whale shark shell octopus seal dolphin wave sand beach boat ship "
        "pirate water starfish jellyfish",
    ),
    PageStyle(
        "space",
        tr_later("Space"),
        "outlined",
        ("#b197fc",),
        "#f5f2ff",
        ("rocket", "planet", "moon", "flying saucer"),
        "space moon star planet rocket comet alien earth mars astronaut orbit galaxy",
    ),
    PageStyle(
        "party",
        tr_later("Party"),
        "outlined",
        ("#ff8787", "#ffd43b", "#8ce99a", "#74c0fc", "#d0a2f7"),
        "#fff7fa",
        ("balloon", "birthday cake", "present", "cupcake"),
        "party birthday cake balloon present gift candle game toy teddy doll ball circus clown",
    ),
    PageStyle(
        "winter",
        tr_later("Winter"),
        "outlined",
        ("#a5d8ff",),
        "#f1f9ff",
        ("snowman", "penguin", "mittens", "robin"),
        "winter snow ice cold frost snowman scarf sledge sleigh christmas santa elf reindeer",
    ),
    PageStyle(
        "autumn",
        tr_later("Autumn"),
        "outlined",
        ("#ffa94d",),
        "#fff6ea",
        ("acorn", "hedgehog", "toadstool", "owl"),
        "autumn fall harvest pumpkin acorn conker hedgehog squirrel halloween witch ghost turkey",
    ),
    PageStyle(
        "notebook",
        tr_later("Notebook"),
        "solid",
        ("#1c4f8f",),
        None,
        ("pencil", "light bulb", "magnifying glass", "book"),
    ),
    PageStyle(
        "colouring",
        tr_later("Colour me in"),
        "outlined",
        (WHITE,),
        None,
        ("rainbow", "butterfly", "sunflower", "balloon"),
        has_colour=False,
    ),
    PageStyle(PLAIN, tr_later("Plain"), "text"),
)


def style_named(name: str) -> PageStyle:
    for style in STYLES:
        if name.strip().lower() in (style.name, style.title.lower()):
            return style
    names = ", ".join(style.name for style in STYLES)
    raise UserError(
        tr("There is no page style {name}. Choose one of: {names}.", name=quoted(name), names=names)
    )


def suited_style(title: str, texts: Iterable[str]) -> PageStyle:
    """The decorated style whose topic the title and words touch most, or else the first of them.
    One word alone is chance: "water" in a spelling list does not call for the sea."""
    in_title, in_list = _words_in([title]), _words_in(texts)

    def votes(style: PageStyle) -> int:
        topics = set(style.topics.split())
        return max(2 * len(topics & in_title) + len(topics & in_list), 1)

    return max((style for style in STYLES if style.is_decorated), key=votes)


def _words_in(texts: Iterable[str]) -> set[str]:
    words = {word for text in texts for word in text.casefold().split()}
    return words | {word.removesuffix("s") for word in words}
