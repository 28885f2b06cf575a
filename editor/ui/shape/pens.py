"""The painting tools."""

from enum import Enum

from editor.model.translation import tr_later


class Pen(Enum):
    """A painting tool: its name, icon, the letter of its shortcut, and its tooltip."""

    SWITCH = (
        tr_later("Switch"),
        "checkerboard",
        "W",
        tr_later("Click or drag to switch cells off, or on again"),
    )
    BRUSH = (tr_later("Brush"), "brush", "B", tr_later("Paint cells on"))
    ERASER = (tr_later("Eraser"), "eraser", "X", tr_later("Rub cells out"))
    FILL = (tr_later("Fill"), "format-color-fill", "F", tr_later("Switch a whole area"))
    LINE = (tr_later("Line"), "vector-line", "L", tr_later("Drag a straight line"))
    RECTANGLE = (tr_later("Box"), "rectangle-outline", "K", tr_later("Drag a rectangle"))
    ELLIPSE = (tr_later("Oval"), "ellipse-outline", "O", tr_later("Drag an ellipse"))
    LETTER = (
        tr_later("Letter"),
        "format-letter-case",
        "T",
        tr_later("Click a cell and type the letter that it must keep"),
    )
