"""Gathers the licences of the files that really went into the stand-alone app."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# Their wheels hold no licence text, so licences/README.txt speaks for them.
_EXPLAINED = ("pyside6", "shiboken6", "wordsearch")


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    licences: list[Path]


def gather_licences(bundled: list[tuple[str, str, str]], folder: Path) -> None:
    """`bundled` holds PyInstaller's entries: a name, a source path and a kind."""
    sources = {Path(source).resolve() for _, source, kind in bundled if kind != "SYMLINK"}
    parts = [_python(), *_packages(sources)]
    shutil.copytree(Path(__file__).with_name("licences"), folder)
    if sys.platform == "linux":
        parts += _system_libraries({Path(s) for _, s, kind in bundled if kind == "BINARY"})
        # Debian's copyright files refer to these rather than quote them.
        shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    for part in parts:
        if not part.licences and not part.name.lower().startswith(_EXPLAINED):
            sys.exit(f"No licence file was found for {part.name}.")
        if part.licences:
            (folder / part.name).mkdir()
            texts = dict.fromkeys(path.read_bytes() for path in part.licences)
            (folder / part.name / "LICENCE.txt").write_bytes(b"\n\n\n".join(texts))
    lines = sorted((f"{part.name} {part.version}\n" for part in parts), key=str.lower)
    (folder / "CONTENTS.txt").write_text("".join(lines), encoding="utf-8")


def _python() -> Part:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    paths = [Path(folder, "LICENSE.txt") for folder in folders]
    return Part("Python", platform.python_version(), [path for path in paths if path.is_file()])


def _packages(sources: set[Path]) -> Iterator[Part]:
    for package in distributions():
        files = package.files or []
        # PyInstaller's own launcher is the program file itself.
        if package.name == "pyinstaller" or any(
            Path(f.locate()).resolve() in sources for f in files
        ):
            licences = [
                Path(file.locate())
                for file in files
                if _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc")
            ]
            yield Part(package.name, package.version, licences)


def _system_libraries(libraries: set[Path]) -> Iterator[Part]:
    names = set()
    for library in libraries:
        if library.is_relative_to(sys.prefix) or library.name.startswith("libpython"):
            continue
        # By its last two parts, because dpkg knows some under /lib and others under /usr/lib.
        owner = _dpkg("--search", "*/" + "/".join(library.resolve().parts[-2:]))
        names.add(owner.partition(":")[0])
    for name in names:
        version = _dpkg("--show", "--showformat=${Version}\n", name).splitlines()[0]
        yield Part(name, version, [Path("/usr/share/doc", name, "copyright")])


def _dpkg(*arguments: str) -> str:
    return subprocess.check_output(["dpkg-query", *arguments], encoding="utf-8")
