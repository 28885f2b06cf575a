"""Starting the window, and saying what to do where Qt would only abort."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from editor.art.qt_start import import_pyside
from editor.model.errors import UserError

# What a minimal Debian lacks; their own dependencies bring the rest.
DEBIAN_PACKAGES = (
    "libcups2 libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libgssapi-krb5-2 "
    "libwayland-cursor0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 "
    "libxkbcommon-x11-0"
)
# These messages stay in English: it takes Qt to tell the system's language.
_DEBIAN_REMEDY = f"On Debian or Ubuntu, run:\n  sudo apt-get install {DEBIAN_PACKAGES}"
_REMEDIES = {
    "win32": "Word Search Studio needs 64-bit Windows 10 (version 1809) or later. If you have "
    "that, install Word Search Studio again, or unpack the whole of its zip.",
    "darwin": "Word Search Studio needs macOS 13 or later. If you have that, install Word Search "
    "Studio again.",
}
_NO_DISPLAY = (
    "There is no display to open the window on. Start it from a desktop session, "
    "or see `wordsearch --help` for the commands that need none."
)


def require_qt() -> None:
    try:
        import_pyside()
        # The preview loads QtPdf later; it needs all that QtGui does, and more.
        import PySide6.QtPdf
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        raise missing_library(error) from error


def missing_library(error: Exception) -> UserError:
    remedy = _REMEDIES.get(sys.platform, _DEBIAN_REMEDY)
    return UserError(f"A system library that Qt needs is missing ({error}). {remedy}")


def require_display() -> None:
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if sys.platform != "linux" or platform not in ("", "xcb"):
        return
    wayland = Path(os.environ.get("XDG_RUNTIME_DIR", ""), os.environ.get("WAYLAND_DISPLAY", ""))
    if not platform and wayland.is_socket():
        return
    if not os.environ.get("DISPLAY"):
        raise UserError(_NO_DISPLAY)
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    try:
        # Loading it here names the library that is really missing, which Qt's own error does not.
        xcb = ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        raise missing_library(error) from error
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    if xcb.xcb_connection_has_error(connection):
        raise UserError(_NO_DISPLAY)
    # It stays open: an X server resets when its last client leaves, and would then refuse Qt.


def run_window(path: Path | None) -> int:
    # Starting makes many objects and little garbage. The window turns collection on again.
    gc.disable()
    require_qt()
    require_display()
    from editor.ui.application import run

    return run(path)


def _tell_without_qt(text: str) -> None:
    """A program started from its icon has no terminal, so the system shows the message."""
    title = "Word Search Studio"
    if sys.platform == "win32" and sys.stderr is None:
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, text, title, error_icon)
    elif sys.platform == "darwin" and getattr(sys, "frozen", False):
        import subprocess

        script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run"
        subprocess.run(["osascript", "-e", script, title, text], check=False)
    else:
        print(text, file=sys.stderr)


@contextmanager
def ending_with_a_message() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        _tell_without_qt(str(error))
        sys.exit(2)


def main() -> None:
    with ending_with_a_message():
        sys.exit(run_window(Path(sys.argv[1]) if len(sys.argv) > 1 else None))
