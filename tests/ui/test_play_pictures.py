"""Pictures and helps in the Play tab."""

from PySide6.QtCore import Qt

from editor.ui.grid.scene import Mark
from tests.play.test_web_play import FARM, HELPED


def test_in_the_window_a_picture_alone_gives_nothing_away_and_the_sheets_helps_are_given(teacher):
    teacher.show(FARM)
    teacher.go_to("Play")
    words = teacher.find("Words to find")

    def spoken():
        return [words.item(n).data(Qt.ItemDataRole.AccessibleTextRole) for n in range(2)]

    assert spoken() == ["Picture 1", "Picture 2"]
    first, second = (
        words.viewport().grab(words.visualItemRect(words.item(n))).toImage() for n in range(2)
    )
    assert first != second
    assert "OpenMoji" in teacher.text
    assert "cow" not in teacher.text
    teacher.drag((1, 0), (1, 2))
    assert spoken() == ["Picture 1", "van, found"]

    teacher.show(HELPED)
    assert teacher.find("Word bank").text() == "cow  ·  van"
    assert teacher.marked(Mark.CROSSING) == {(0, 0), (1, 0)}
