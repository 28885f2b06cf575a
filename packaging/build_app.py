"""Builds the stand-alone app from the installed package, in dist/ or the folder given.

See docs/install.md.
"""

import sys
from importlib.resources import files
from pathlib import Path

import PyInstaller.__main__
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

HERE = Path(__file__).resolve().parent
WORK = HERE.parent / "build" / f"app-{sys.platform}"
ICON_SUFFIXES = {"win32": ".ico", "darwin": ".icns"}


def make_icon(suffix: str) -> Path:
    reader = QImageReader(str(files("editor.resources") / "icon.svg"))
    reader.setScaledSize(QSize(1024, 1024))
    drawn, icon = WORK / "drawn.png", WORK / f"icon{suffix}"
    if not reader.read().save(str(drawn)):
        sys.exit(f"The icon could not be drawn: {reader.errorString()}")
    # Pillow puts every size into the file, where Qt would write only one.
    with Image.open(drawn) as image:
        image.save(icon)
    return icon


def main() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    icon = make_icon(ICON_SUFFIXES.get(sys.platform, ".png"))
    dist = sys.argv[1] if sys.argv[1:] else HERE.parent / "dist"
    options = ["--noconfirm", "--clean", f"--workpath={WORK}", f"--distpath={dist}"]
    PyInstaller.__main__.run([*options, str(HERE / "app.spec"), "--", str(icon)])


if __name__ == "__main__":
    main()
