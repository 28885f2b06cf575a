"""Puts the Worksheet tab together."""

from editor.edits.advice import foreign_wording, unused_clues
from editor.ui.document import Document
from editor.ui.tab import Tab
from editor.ui.widgets.controls import column, holder, panel
from editor.ui.widgets.notice import Notice, NoticeView
from editor.ui.worksheet.export_panel import ExportPanel
from editor.ui.worksheet.exporting import ExportCommands
from editor.ui.worksheet.options import Options
from editor.ui.worksheet.preview import Preview


def worksheet_tab(document: Document, commands: ExportCommands) -> Tab:
    options, preview = Options(document), Preview(document)
    notice = NoticeView(narrow=True)

    def show_notes(notes: list[str]) -> None:
        puzzle = document.puzzle
        if not puzzle.entries:
            notes = ["There are no words yet. Add some in the Words tab.", *notes]
        elif puzzle.waiting:
            notes = ["Words that are not placed are left off the sheet.", *notes]
        advice = list(filter(None, [foreign_wording(puzzle), unused_clues(puzzle)]))
        text = "\n".join([*notes, *(each.text for each in advice)])
        offers = document.offers(tuple(remedy for each in advice for remedy in each.remedies))
        notice.show_notice(Notice(text, bool(notes), offers) if text else None)

    preview.notes_changed.connect(show_notes)
    # Outside the scrolling options, so that it is always in sight.
    scroller = panel(options, None)
    left = holder(column(scroller, column(notice, margin=10), stretch=scroller, spacing=0))
    right = panel(ExportPanel(commands), None)
    return Tab(left, preview, right, options.title)
