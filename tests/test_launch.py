"""Starting the window on each system."""

import subprocess
import sys

import pytest

from editor.launch import missing_library

_FINDER = """
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QDialog
from editor.ui.application import Application

application = Application(None)

def hand_over(name):
    application.sendEvent(application, QFileOpenEvent(name))
    application.processEvents()

def opened(path):
    print(path.name)
    application.exit()

hand_over("at launch.json")
print("ready")
application.open_files_with(opened)
question = QDialog(modal=True)
question.show()
hand_over("later.json")
print("answered")
question.hide()
application.exec()
"""


def test_a_file_from_finder_waits_for_the_window_and_for_any_question():
    command = [sys.executable, "-c", _FINDER]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    assert result.stdout.splitlines() == ["ready", "at launch.json", "answered", "later.json"]


@pytest.mark.parametrize(
    ("platform", "remedy"), [("linux", "apt-get"), ("win32", "Windows 10"), ("darwin", "macOS 13")]
)
def test_the_remedy_for_a_missing_library_suits_the_system(monkeypatch, platform, remedy):
    monkeypatch.setattr(sys, "platform", platform)
    text = str(missing_library(ImportError("icuuc")))
    assert "icuuc" in text
    assert remedy in text
    assert ("apt-get" in text) == (platform == "linux")
