"""Runs ahead of PyInstaller's own start-up, which loads Qt and would fail with a traceback."""

from editor.launch import ending_with_a_message, require_qt

with ending_with_a_message():
    require_qt()
