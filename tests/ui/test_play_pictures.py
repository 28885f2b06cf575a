"""Pictures and helps in the Play tab."""

from PySide6.QtCore import Qt

from editor.ui.grid.scene import Mark
from tests.play.test_pictures import FARM, HELPED


def test_in_the_window_a_picture_alone_gives_nothing_away_until_it_is_found(teacher):
    teacher.show(FARM)
    teacher.go_to("Play")
    words = teacher.find("Words to find")

    def spoken():
        return [words.item(n).data(Qt.ItemDataRole.AccessibleTextRole) for n in range(2)]

    assert spoken() == ["Picture 1", "Picture 2"]
    first, second = (words.item(n).icon().pixmap(60).toImage() for n in range(2))
    assert first != second
    assert "OpenMoji" in teacher.text
    assert "cow" not in teacher.text
    teacher.drag((1, 0), (1, 2))
    assert spoken() == ["Picture 1", "van, found"]


def test_the_window_gives_the_sheets_helps(teacher):
    teacher.show(HELPED)
    teacher.go_to("Play")
    assert teacher.find("Word bank").text() == "cow  ·  van"
    assert teacher.marked(Mark.CROSSING) == {(0, 0), (1, 0)}
