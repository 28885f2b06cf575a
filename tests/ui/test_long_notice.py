from PySide6.QtWidgets import QTextEdit

from editor.ui.importing.long_notice import LongNotice
from editor.ui.widgets.controls import column, holder
from editor.ui.widgets.notice import Notice, NoticeView


def test_the_first_notice_shows_every_line(qtbot):
    notice, filler = LongNotice(), QTextEdit()
    window = holder(column(filler, notice, stretch=filler))
    qtbot.addWidget(window)
    window.resize(500, 400)
    with qtbot.waitExposed(window):
        window.show()
    notice.show_notice(Notice("word " * 40 + "\nand more"))
    text = notice.findChild(NoticeView).text
    qtbot.waitUntil(lambda: text.width() > 400)
    qtbot.waitUntil(lambda: text.height() >= text.heightForWidth(text.width()))
