"""Buttons that put the school's logo, or the teacher's own font, on the sheet."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtWidgets import QPushButton

from editor.files.sheet_assets import FONT_SUFFIXES, LOGO_PIXELS, read_font
from editor.model.artwork import Asset
from editor.model.errors import UserError
from editor.model.translation import tr
from editor.shapes import PICTURE_SUFFIXES
from editor.ui.pictures.own import asset_from_file
from editor.ui.profile import Profile
from editor.ui.widgets.controls import button
from editor.ui.widgets.dialogs import files_to_open
from editor.ui.widgets.fields import Field


def logo_picker(field: Field, profile: Profile) -> QPushButton:
    def read(path: Path) -> Asset:
        return asset_from_file(path, LOGO_PIXELS)

    picker = _picker(field, profile, tr("Pictures"), PICTURE_SUFFIXES, read)
    picker.setToolTip(tr("The school’s logo goes beside the name line"))
    field.follow(
        lambda: picker.setText(tr("Remove the Logo") if field.value else tr("Add a Logo…"))
    )
    return picker


def font_picker(field: Field, profile: Profile) -> QPushButton:
    picker = _picker(field, profile, tr("Fonts"), FONT_SUFFIXES, read_font)
    picker.setToolTip(
        tr("A font file, such as the school’s handwriting. It is saved in the puzzle.")
    )
    field.follow(
        lambda: picker.setText(tr("Remove My Font") if field.value else tr("Use My Own Font…"))
    )
    return picker


def _picker(
    field: Field,
    profile: Profile,
    kind: str,
    suffixes: Iterable[str],
    read: Callable[[Path], Asset],
) -> QPushButton:
    """It removes the file that is there, or else asks for one."""

    def click() -> None:
        if field.value:
            field.set(None)
            return
        for path in files_to_open(picker, profile, tr("Choose a File"), kind, suffixes):
            try:
                field.set(read(path))
            except UserError as error:
                field.document.notices.warn(str(error))

    picker = button("", click)
    return picker
