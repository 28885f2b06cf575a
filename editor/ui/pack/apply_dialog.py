"""Asks which parts of the open puzzle's design every puzzle should have."""

from PySide6.QtWidgets import QCheckBox, QDialog, QWidget

from editor.edits.packs.apply_to_all import ASPECTS, SHAPE, Aspect, applied_to_all, differing
from editor.model import listing
from editor.model.pack import Pack, puzzles_of
from editor.model.phrases import quoted
from editor.model.translation import tr, tr_count
from editor.ui.document import Document
from editor.ui.widgets.controls import column, label
from editor.ui.widgets.dialogs import lay_out, run_dialog


def apply_to_all(document: Document, pack: Pack, window: QWidget) -> None:
    index = document.place.index
    counts = {aspect: differing(pack.puzzles, pack.puzzles[index], aspect) for aspect in ASPECTS}
    if not any(counts.values()):
        document.notices.say(
            tr("Every puzzle has this design already. Change this one, then apply it to all.")
        )
    elif aspects := _chosen(window, pack, index, counts):
        document.perform_on_work(
            tr("Apply to All"),
            lambda _, rng: applied_to_all(pack, index, aspects, rng),
            then=lambda: _report(document, pack),
        )


def _chosen(window: QWidget, pack: Pack, index: int, counts: dict[Aspect, int]) -> list[Aspect]:
    """What no other puzzle shares starts ticked, as the author has probably just changed it."""
    dialog = QDialog(window)
    boxes = {aspect: QCheckBox(tr(aspect.name)) for aspect, count in counts.items() if count}
    title = quoted(listing.title(pack.puzzles[index]))
    question = label(tr("What should every puzzle take from {title}?", title=title), wrap=True)
    about = label(tr("Only what differs is listed. Each keeps its words."), wrap=True, faint=True)
    content = column(question, *boxes.values(), about, None, spacing=8)
    accept = lay_out(dialog, tr("Apply to All"), content, tr("Apply to All"))

    def ticked() -> list[Aspect]:
        return [aspect for aspect, box in boxes.items() if box.isChecked()]

    for aspect, box in boxes.items():
        count = counts[aspect]
        box.setToolTip(tr_count("Changes {count} puzzle", "Changes {count} puzzles", count))
        box.setChecked(count == len(pack.puzzles) - 1 and aspect is not SHAPE)
        box.toggled.connect(lambda: accept.setEnabled(bool(ticked())))
    accept.setEnabled(bool(ticked()))
    return ticked() if run_dialog(dialog) else []


def _report(document: Document, before: Pack) -> None:
    pairs = list(zip(before.puzzles, puzzles_of(document.work), strict=True))
    if worse := sum(len(new.waiting) > len(old.waiting) for old, new in pairs):
        document.notices.warn(
            tr_count(
                "In {count} puzzle, some words no longer fit. See Checks, or undo.",
                "In {count} puzzles, some words no longer fit. See Checks, or undo.",
                worse,
            )
        )
    else:
        changed = sum(old != new for old, new in pairs)
        document.notices.say(
            tr_count("Changed {count} puzzle.", "Changed {count} puzzles.", changed)
        )
