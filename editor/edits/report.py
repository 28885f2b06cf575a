"""What an edit did that the author should hear about."""

from editor.edits import reasons, remedies
from editor.edits.advice import unused_clues
from editor.edits.checks import errors
from editor.edits.outcome import Remedy, Report
from editor.engine.placing import Obstacle, Survey, fewest_cells
from editor.model.direction import DIRECTIONS
from editor.model.phrases import counted, named, quoted
from editor.model.puzzle import Puzzle


def side_effects(before: Puzzle, after: Puzzle) -> Report | None:
    """Of an edit that did not set out to take words off the grid."""
    if len(before.entries) == len(after.entries):
        lost = [i for i in after.waiting if before.entries[i].placement]
        if lost:
            words = named([after.entries[index].text for index in lost])
            verb, them = ("fits", "it") if len(lost) == 1 else ("fit", "them")
            text = f"{words} no longer {verb}, and went back to the list as not placed."
            return Report(text, True, (Remedy(f"Place {them} again", remedies.PLACE_ALL.edit),))
    if before.directions != after.directions and (astray := remedies.astray(after)):
        verb = "runs" if len(astray) == 1 else "run"
        text = f"{counted(len(astray), 'word')} {verb} in a direction that is no longer allowed."
        return Report(text, True, (remedies.obey_directions(after),))
    return None


def search_report(before: Puzzle, after: Puzzle) -> Report:
    """Tells a word that cannot fit from one for which no place was found in time."""
    size = f" The grid is now {after.rows} × {after.cols}." * (before.mask != after.mask)
    if not after.waiting:
        was = {answer.entry.text: answer.placement for answer in before.answers}
        moved = sum(was.get(a.entry.text, a.placement) != a.placement for a in after.answers)
        made_room = moved and not size and (moved < len(was) or len(was) < len(after.answers))
        text = "The word is placed." if len(after.entries) == 1 else "All the words are placed."
        text += size + f" {counted(moved, 'word')} moved." * bool(made_room)
        if remaining := errors(after):
            more = f" The checks list {len(remaining) - 1:,} more." * (len(remaining) > 1)
            return Report(f"{text} {remaining[0].text}{more}", True, remaining[0].fixes)
        if len(after.letters) > len(before.letters) and before.words == after.words and was:
            return Report(text, remedies=(remedies.SPREAD,))
        if before.words != after.words or len(was) < len(after.answers):
            clues = unused_clues(after)
            if clues and not any(entry.clue for entry in before.entries if entry.placement):
                return Report(f"{text} {clues.text}", remedies=clues.remedies)
        return Report(text)

    survey = Survey(after, after.directions)
    impossible = [index for index in after.waiting if not survey.could_fit(index)]
    possible = [index for index in after.waiting if survey.could_fit(index)]
    parts = [f"{len(after.answers)} of {len(after.entries)} words placed.{size}"]
    if impossible:
        first, *others = (after.entries[index].text for index in impossible)
        parts.append(f"{quoted(first)} {reasons.no_place(survey, impossible[0])}.")
        parts += [f"{named(others, 3)} cannot fit either."] * bool(others)
    hopeful = False
    if possible:
        words = named([after.entries[index].text for index in possible], 3)
        needed = fewest_cells(after, [*possible, *(answer.index for answer in after.answers)])
        hopeful = needed <= len(after.letters)
        if not hopeful:
            parts.append(
                f"They cannot all fit: they need at least {needed} cells, and the grid has "
                f"{len(after.letters)}. Left over: {words}."
            )
        elif all(survey.obstacle(index) is Obstacle.NONE for index in possible):
            parts.append(
                f"No place was found in time for {words} "
                "that would not spell a blocked word or a second copy."
            )
        else:
            parts.append(f"No place was found in time for {words}.")
    return Report(
        " ".join(parts), True, remedies.more_room(Survey(after, DIRECTIONS), after.waiting), hopeful
    )
