"""Puts the Worksheet tab together."""

from editor.edits.checking.advice import foreign_wording, missing_words, unused_clues
from editor.edits.outcome import Report
from editor.ui.document import Document
from editor.ui.tab import Tab
from editor.ui.widgets.controls import column, holder, panel
from editor.ui.widgets.notice import Notice, NoticeView
from editor.ui.worksheet.export_panel import ExportPanel
from editor.ui.worksheet.exporting import ExportCommands
from editor.ui.worksheet.options import Options
from editor.ui.worksheet.preview import Preview


def worksheet_tab(document: Document, commands: ExportCommands) -> Tab:
    options, preview = Options(document, commands.profile), Preview(document)
    notice = NoticeView(narrow=True)

    def show_notes(about_layout: list[Report]) -> None:
        puzzle = document.puzzle
        advice = (
            missing_words(puzzle),
            *about_layout,
            foreign_wording(puzzle),
            unused_clues(puzzle),
        )
        notes = [each for each in advice if each]
        text, is_problem = "\n".join(n.text for n in notes), any(n.is_problem for n in notes)
        offers = document.notices.offers(tuple(each for note in notes for each in note.remedies))
        notice.show_notice(Notice(text, is_problem, offers) if notes else None)

    preview.notes_changed.connect(show_notes)
    # Outside the scrolling options, so that it is always in sight.
    scroller = panel(options, None)
    left = holder(column(scroller, column(notice, margin=10), stretch=scroller, spacing=0))
    right = panel(ExportPanel(document, commands, preview), None)
    return Tab(left, preview, right, options.title)
