"""The few dialogs: for files, and for what would lose work."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLayout,
    QMessageBox,
    QPushButton,
    QWidget,
)

from editor.files.disk import exists
from editor.model.pack import Work
from editor.model.translation import tr, tr_later
from editor.ui.profile import Profile
from editor.ui.widgets.controls import column, sentence
from editor.ui.widgets.scrolling import DialogBody, Squeezable
from editor.ui.widgets.theme import MAIN_BUTTON, dress

_Role = QMessageBox.ButtonRole
_FRAME = QSize(6, 34)  # what the system draws round a dialog
CANCEL = tr_later("Cancel")
Answer = TypeVar("Answer")


def fit_to_screen(dialog: QDialog) -> None:
    """Gives it the window's look, and no more size than the screen can show."""
    dress(dialog)
    for box in dialog.findChildren(QDialogButtonBox):
        for each in box.buttons():
            each.setIcon(QIcon())  # Fusion's own do not suit ours
    is_sized = dialog.testAttribute(Qt.WidgetAttribute.WA_Resized)
    room = dialog.screen().availableSize() - _FRAME
    dialog.resize((dialog.size() if is_sized else dialog.sizeHint()).boundedTo(room))


def run_dialog(dialog: QDialog, may_go_on: Callable[[], bool] = lambda: True) -> bool:
    """Whether it was accepted. Its contents can be read until the event loop next runs.

    `may_go_on` asks a last question. If that is cancelled, the dialog comes back as it was left.
    """
    if not isinstance(dialog, QFileDialog):
        fit_to_screen(dialog)
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    while accepted and not may_go_on():
        accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


def lay_out(dialog: QDialog, title: str, content: QLayout, accept: str) -> QPushButton:
    """Gives the button that accepts."""
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    main = buttons.addButton(accept, QDialogButtonBox.ButtonRole.AcceptRole)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    dialog.setWindowTitle(title)
    body = DialogBody(Squeezable(column(content)))
    dialog.setLayout(column(body, buttons, stretch=body, spacing=10, margin=14))
    main.setStyleSheet(MAIN_BUTTON)
    main.setDefault(True)
    # For a text area, where Enter starts a line.
    QShortcut(QKeySequence("Ctrl+Return"), dialog).activated.connect(main.click)
    return main


def ask(parent: QWidget, question: str, detail: str, answers: Mapping[str, Answer]) -> Answer:
    """`answers` gives each button's value. The first is the default, and Escape gives the last."""
    box = QMessageBox(QMessageBox.Icon.Warning, "Word Search Studio", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    # Not as informative text, which some platforms read as markup whatever the format.
    box.setText("\n".join(map(sentence, f"{question}\n\n{detail}".splitlines())))
    roles = [_Role.AcceptRole, *[_Role.DestructiveRole] * (len(answers) - 2), _Role.RejectRole]
    buttons = [box.addButton(text, role) for text, role in zip(answers, roles, strict=False)]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    run_dialog(box)
    clicked = box.clickedButton()
    return list(answers.values())[buttons.index(clicked) if clicked in buttons else -1]


def confirm(parent: QWidget, question: str, detail: str, go_ahead: str) -> bool:
    """Whether the author pressed the `go_ahead` button, and not Cancel."""
    return ask(parent, question, detail, {go_ahead: True, tr(CANCEL): False})


def _file_dialog(
    parent: QWidget, profile: Profile, title: str, kind: str, suffixes: Iterable[str]
) -> QFileDialog:
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    every = tr("All files")
    return QFileDialog(parent, title, str(profile.folder), f"{kind} ({patterns});;{every} (*)")


def _chosen(dialog: QFileDialog, profile: Profile) -> list[Path]:
    paths = list(map(Path, dialog.selectedFiles())) if run_dialog(dialog) else []
    if paths:
        profile.remember(last_folder=str(paths[0].parent))
    return paths


def files_to_open(
    parent: QWidget,
    profile: Profile,
    title: str,
    kind: str,
    suffixes: Iterable[str],
    several: bool = False,
) -> list[Path]:
    dialog = _file_dialog(parent, profile, title, kind, suffixes)
    mode = QFileDialog.FileMode
    dialog.setFileMode(mode.ExistingFiles if several else mode.ExistingFile)
    return _chosen(dialog, profile)


def file_to_save(
    parent: QWidget, profile: Profile, title: str, kind: str, suggested: str
) -> Path | None:
    """Always with the suggested name's extension."""
    suffix = Path(suggested).suffix
    dialog = _file_dialog(parent, profile, title, kind, [suffix])
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(suggested)
    path = next(iter(_chosen(dialog, profile)), None)
    if path is None or path.suffix.lower() == suffix:
        return path
    # In "Unit 3.2" the dialog sees an extension, and so has not asked about the real name.
    path = path.with_name(path.name + suffix)
    return path if may_replace(parent, [path]) else None


def file_stem(path: Path | None, work: Work) -> str:
    """A name to suggest: the saved puzzle's, or its title less what no file name may hold."""
    if path:
        return path.stem
    stem = " ".join(re.sub(r'[<>:"/\\|?*]', " ", work.title).split())[:60].strip(". ")
    return stem or tr("Word search")


def may_replace(parent: QWidget, paths: Iterable[Path]) -> bool:
    existing = [path.name for path in paths if exists(path)]
    if not existing:
        return True
    detail = "\n".join(existing[:8])
    return confirm(parent, tr("Replace what is already there?"), detail, tr("Replace"))
