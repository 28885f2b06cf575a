"""Says which of a pack's puzzles, and which level, a problem is in."""

from editor.model import listing
from editor.model.pack import Place, Work, puzzles_of
from editor.model.phrases import quoted
from editor.model.translation import tr, tr_later

_IN_LEVEL = {
    "support": tr_later("At the support level: {problem}"),
    "challenge": tr_later("At the challenge level: {problem}"),
}


def located(work: Work, place: Place, problem: str) -> str:
    puzzles = puzzles_of(work)
    if place.level != "core":
        problem = tr(_IN_LEVEL[place.level], problem=problem)
    if len(puzzles) == 1:
        return problem
    title = quoted(listing.title(puzzles[place.index]))
    return tr(
        "Puzzle {number}, {title}: {problem}", number=place.index + 1, title=title, problem=problem
    )
