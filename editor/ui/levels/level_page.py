"""One level's sheet, as it will be printed, with what it holds."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.edits.checking.checks import checks
from editor.edits.levels.making import left_out
from editor.export.formats import PDF
from editor.export.handouts import not_made
from editor.export.request import ExportRequest
from editor.model.handout import Handout, level_name
from editor.model.job import Job
from editor.model.phrases import named
from editor.model.puzzle import Puzzle
from editor.model.sheet import Level
from editor.model.translation import tr, tr_count
from editor.ui.runner import Runner
from editor.ui.widgets.controls import button, column, form, heading, label, tip
from editor.writers.content import LEVEL_MARKS
from editor.writers.png import page_images

_DPI = 110
_TALLEST = 1.42  # A4's height for its width; more room would only be a gap under the page
_MOST_NAMED = 4
_LINES = 4  # under the page, so that the three pages line up


class _Paper(QWidget):
    """A page as large as fits, or the reason why there is none."""

    def __init__(self) -> None:
        super().__init__()
        self.image, self.message = QImage(), ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, 140)

    def resizeEvent(self, event: QResizeEvent, /) -> None:
        self.setMaximumHeight(max(round(self.width() * _TALLEST), self.minimumSizeHint().height()))

    def show_page(self, image: QImage) -> None:
        self.image, self.message = image, ""
        self.update()

    def show_message(self, message: str) -> None:
        self.image, self.message = QImage(), message
        self.update()

    def paintEvent(self, event: QPaintEvent, /) -> None:
        with QPainter(self) as painter:
            if self.image.isNull():
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, self.message)
                return
            ratio = self.devicePixelRatio()
            page = self.image.scaled(
                (self.size() - QSize(2, 2)) * ratio,
                Qt.AspectRatioMode.KeepAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            page.setDevicePixelRatio(ratio)
            size = page.deviceIndependentSize().toSize()
            painter.drawImage(1, 1, page)
            painter.setPen(self.palette().dark().color())
            painter.drawRect(QRect(0, 0, size.width() + 1, size.height() + 1))


class LevelPage(QWidget):
    """A column of the side-by-side view."""

    def __init__(
        self, level: Level, change: Callable[[], object], make_again: Callable[[], object]
    ) -> None:
        super().__init__()
        self._level = level
        self._shown: Puzzle | None = None
        self.paper = _Paper()
        self._size, self._about = label("", faint=True), label("", wrap=True)
        self._about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._about.setFixedHeight(_LINES * self.fontMetrics().lineSpacing())
        self._runner = Runner(self)
        self._runner.failed.connect(self.paper.show_message)
        name = level_name(level)
        self.paper.setAccessibleName(tr("{level} sheet", level=name))
        self._change = button(tr("Change…"), change, tr("Open this level in the ordinary tabs"))
        self._change.setAccessibleName(tr("Change {level}", level=name))
        again = button(
            tr("Make Again"), make_again, tr("From the core, without your changes to this level")
        )
        again.setAccessibleName(tr("Make {level} Again", level=name))
        again.setFlat(True)
        head = column(heading(f"{LEVEL_MARKS[level]} {name}", 1.15), self._size, spacing=0)
        buttons = form()  # which puts the second under the first in a narrow column
        buttons.addRow(self._change, again)
        layout = column(head, self.paper, buttons, self._about, stretch=self.paper)
        layout.addStretch(0)
        self.setLayout(layout)
        again.setVisible(level != "core")

    def show_level(self, core: Puzzle, is_busy: bool) -> None:
        puzzle = core.by_level.get(self._level)
        puzzle = puzzle and puzzle.without_levels
        self._change.setEnabled(bool(puzzle) and not is_busy)
        if puzzle is None:
            self._runner.cancel()
            self._size.setText("")
            self._about.setText("")
            self.paper.show_message(tr("Making it…") if is_busy else _why_missing(core))
        else:
            self._describe(core, puzzle)
            if puzzle != self._shown:
                self._runner.start(
                    "",
                    _first_page(Handout(puzzle, level=self._level, core=core)),
                    self.paper.show_page,
                )
        self._shown = puzzle

    def _describe(self, core: Puzzle, puzzle: Puzzle) -> None:
        self._size.setText(
            tr_count(
                "{count} word, {rows} × {cols}",
                "{count} words, {rows} × {cols}",
                sum(not answer.entry.bonus for answer in puzzle.answers),
                rows=puzzle.rows,
                cols=puzzle.cols,
            )
        )
        found = checks(puzzle)
        lines = [f"⚠ {check.text}" for check in found[:1] if check.is_error]
        if words := left_out(core, puzzle):
            lines.append(tr("Leaves out {words}.", words=named(words, _MOST_NAMED)))
        if self._level == "core":
            lines.append(tr("The other two follow your changes to this one, and keep their own."))
        elif puzzle.rules.filler == "decoys":
            lines.append(tr("False starts are hidden among the letters."))
        lines += [check.text for check in found[:1] if not check.is_error]
        self._about.setText("\n".join(lines))
        self._about.setToolTip(tip(" ".join(lines)) if lines else "")


def _why_missing(core: Puzzle) -> str:
    return not_made(core) if core.levels_from else tr("This level has not been made.")


def _first_page(handout: Handout) -> Job[QImage]:
    batch = yield from ExportRequest(handout.puzzle).batch([handout])
    (pdf,) = yield from PDF.write(batch._replace(keys=False, two_sided=False))
    return next(page_images(pdf, _DPI))
