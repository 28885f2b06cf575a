from dataclasses import replace

from editor.ui.words.checks_panel import ChecksPanel
from tests.authoring import made


def test_what_would_stop_an_export_is_listed_and_can_be_mended(teacher, qtbot):
    panel = teacher.window.findChild(ChecksPanel)
    teacher.document.perform("Fill", lambda *_: replace(made("cat dog"), title="Pets \U0010fffd"))
    qtbot.waitUntil(lambda: bool(panel.rows), timeout=20_000)
    assert panel.rows[0].check.text.startswith("No font on this computer can print")
    assert panel.summary.text() == ""
    panel.rows[0].fixes[0].click()
    qtbot.waitUntil(lambda: "Ready to print" in panel.summary.text())
    assert teacher.puzzle.title == "Pets"
