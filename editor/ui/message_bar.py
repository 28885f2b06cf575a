"""The strip under the grid: what just happened, or what is under way."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from editor.model.translation import tr
from editor.ui.document import Document
from editor.ui.runner import Runner
from editor.ui.widgets.controls import button, column, label, native_keys, row
from editor.ui.widgets.notice import NoticeView
from editor.ui.widgets.theme import dress_when_shown

_PERCENT = "%p%"
_HEIGHT = 46  # kept when empty, so that a message does not make the grid jump


class ProgressView(QWidget):
    """A runner's progress bar and the button that stops it. Hidden while it is idle."""

    def __init__(self, runner: Runner, stop_text: str, counting: Callable[[], str]) -> None:
        super().__init__()
        self._runner, self._counting = runner, counting
        self._label, self._bar = label(""), QProgressBar()
        self.stop_button = button(stop_text, runner.stop, f"{stop_text} ({native_keys('Esc')})")
        self.setLayout(row(self._label, self._bar, self.stop_button, stretch=self._bar, spacing=10))
        self.hide()
        runner.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.setVisible(self._runner.is_running)
        self._label.setText(f"{self._runner.label}…")
        self._bar.setFormat(self._counting())
        self._bar.setMaximum(max(self._runner.progress.total, 1))
        self._bar.setValue(self._runner.progress.done)


class MessageBar(QWidget):
    """The strip under the grid, for a notice or the progress of long work."""

    def __init__(self, document: Document, exporting: Runner) -> None:
        super().__init__()
        self.notice = NoticeView(narrow=False)
        search = document.search
        placed = tr("{placed} of {total} words placed", placed="%v", total="%m")
        self.searching = ProgressView(
            search, tr("Stop"), lambda: _PERCENT if search.is_changing_whole_work else placed
        )
        self.exporting = ProgressView(exporting, tr("Cancel"), lambda: _PERCENT)
        parts = column(self.searching, self.exporting, self.notice)
        for part in (self.searching, self.exporting, self.notice):
            dress_when_shown(self, part)
        self.reserve = QWidget()
        self.reserve.setFixedSize(0, _HEIGHT)
        self.setLayout(row(parts, self.reserve, margin=4, spacing=0))
        self.setContentsMargins(4, 0, 4, 0)
        document.notices.changed.connect(self.notice.show_notice)
