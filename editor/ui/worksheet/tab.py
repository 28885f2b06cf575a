"""Puts the Worksheet tab together."""

from editor.ui.controls import panel
from editor.ui.document import Document
from editor.ui.notice import Notice, NoticeView
from editor.ui.profile import Profile
from editor.ui.tab import Tab
from editor.ui.worksheet.exporting import ExportCommands
from editor.ui.worksheet.handing_out import HandingOut
from editor.ui.worksheet.options import Options
from editor.ui.worksheet.preview import Preview


def worksheet_tab(document: Document, profile: Profile, commands: ExportCommands) -> Tab:
    options, preview = Options(document, profile), Preview(document)
    notice = NoticeView(narrow=True)

    def show_notes(notes: list[str]) -> None:
        puzzle = document.puzzle
        if not puzzle.entries:
            notes = ["There are no words yet. Add some in the Words tab.", *notes]
        elif puzzle.waiting:
            notes = ["Words that are not placed are left off the sheet.", *notes]
        notice.show_notice(Notice("\n\n".join(notes), is_problem=True) if notes else None)

    preview.notes_changed.connect(show_notes)
    right = panel(HandingOut(commands), None)
    return Tab(panel(options, notice, None), preview, right, options.title)
