"""What is dropped on the window, or pasted outside a text box, goes to whatever can use it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage

from editor.shapes import PICTURE_SUFFIXES
from editor.ui.commands.file import FileCommands
from editor.ui.importing.commands import ImportCommands
from editor.ui.shape.commands import ShapeCommands
from editor.ui.widgets.pasted import holds_words


def use_for(
    data: QMimeData, files: FileCommands, shapes: ShapeCommands, imports: ImportCommands
) -> Callable[[], None] | None:
    paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    if paths:
        suffix = paths[0].suffix.lower()
        if len(paths) > 1 and suffix not in PICTURE_SUFFIXES:
            return partial(imports.add_files, paths)
        if suffix == ".json":
            return partial(files.open_file, paths[0])
        return partial(shapes.trace if suffix in PICTURE_SUFFIXES else imports.add_from, paths[0])
    if holds_words(data):
        return partial(imports.add_from, data.text())
    if data.hasImage():
        return partial(shapes.trace, QImage(data.imageData()))
    return None
