"""Save to My Shapes."""

from dataclasses import replace

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from editor.files.my_shapes import load_shapes, save_shape
from editor.model.errors import UserError
from editor.model.letters import tidy_text
from editor.model.phrases import quoted
from editor.model.translation import tr
from editor.shapes.stencil_to_mask import stencil_of
from editor.ui.document import Document
from editor.ui.profile import Profile
from editor.ui.widgets.controls import form
from editor.ui.widgets.dialogs import confirm, lay_out, run_dialog


def save_to_my_shapes(window: QWidget, document: Document, profile: Profile) -> bool:
    try:
        stencil = document.puzzle.stencil or stencil_of(document.puzzle.mask)
        name = _ask_name(window, stencil.name or tr("My shape"))
        taken = {shape.name.casefold() for shape in load_shapes(profile.shapes_folder)[0]}
        question, detail = (
            tr("Replace your shape {name}?", name=quoted(name)),
            tr("You have one with that name."),
        )
        if not name or (
            name.casefold() in taken and not confirm(window, question, detail, tr("Replace"))
        ):
            return False
        save_shape(profile.shapes_folder, replace(stencil, name=name))
    except UserError as error:
        document.notices.warn(str(error))
        return False
    document.notices.say(
        tr("{name} is now in My shapes, near the top of the gallery.", name=quoted(name))
    )
    return True


def _ask_name(window: QWidget, suggested: str) -> str:
    dialog, name = QDialog(window), QLineEdit(suggested, maxLength=60)
    name.setMinimumWidth(260)
    save = lay_out(dialog, tr("Save to My Shapes"), form((tr("Name"), name)), tr("Save"))
    name.textChanged.connect(lambda text: save.setEnabled(bool(tidy_text(text))))
    name.selectAll()
    name.setFocus()
    return tidy_text(name.text()) if run_dialog(dialog) else ""
