"""Writes the notices of the code inside Qt, which its wheels lack, into licences/.

Run it when Qt's version changes, with the test extra installed: qt_notices.py QTBASE_SOURCE
"""

import json
import re
import sys
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

LICENCES = Path(__file__).with_name("licences")
_RULE = "=" * 80
_NOT_BUNDLED = ("android", "qttest")
# The licences of the Rust libraries, whose wheels give only their names.
_STANDARD_TEXTS = ("BSD-2-Clause", "BSD-3-Clause", "MIT", "Unicode-3.0", "Zlib")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip()


def _listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def qtbase_notices(source: Path) -> Iterator[str]:
    """Parts that share a licence's text are listed together above it."""
    parts_by_text: dict[str, list[str]] = {}
    for path in sorted(source.glob("src/**/qt_attribution.json")):
        data = json.loads(_read(path), strict=False)
        for part in data if isinstance(data, list) else [data]:
            if part["Id"].startswith(_NOT_BUNDLED) or part["QDocModule"].startswith(_NOT_BUNDLED):
                continue
            own = _listed(part.get("LicenseFiles") or part.get("LicenseFile", []))
            standard = re.split(" AND | OR ", part["LicenseId"])
            files = [path.parent / name for name in own] or [
                source / "LICENSES" / f"{name}.txt" for name in standard
            ]
            holders = part.get("Copyright") or _read(path.parent / part["CopyrightFile"])
            heading = "\n".join([f"{part['Name']} ({part['LicenseId']})", *_listed(holders)])
            parts_by_text.setdefault("\n\n".join(map(_read, files)), []).append(heading)
    for text, headings in parts_by_text.items():
        yield "\n\n".join([*headings, text])


def pdfium_notices() -> Iterator[str]:
    """pypdfium2 is another build of the PDFium that is in Qt PDF, and carries its notices."""
    for file in sorted(distribution("pypdfium2").files):
        is_notice = "BUILD_LICENSES" in file.parts
        if is_notice and not re.search(
            "android|v8_xfa|(pbin|cibw)_musl|pdfium-binaries", str(file)
        ):
            yield f"{file.stem}\n\n{_read(Path(file.locate()))}"


def _write(name: str, title: str, notices: Iterator[str]) -> None:
    text = f"\n\n{_RULE}\n".join([title, *notices]) + "\n"
    (LICENCES / name).write_text(text, encoding="utf-8")


def main() -> None:
    source = Path(sys.argv[1])
    version = re.search(r'MODULE_VERSION "(.+)"', _read(source / ".cmake.conf"))[1]
    _write("Qt-base.txt", f"Other people's code in Qt Base {version}", qtbase_notices(source))
    _write("Qt-PDF.txt", "PDFium, in Qt PDF, and what it is built from", pdfium_notices())
    for name in _STANDARD_TEXTS:
        (LICENCES / f"{name}.txt").write_bytes((source / "LICENSES" / f"{name}.txt").read_bytes())


if __name__ == "__main__":
    main()
