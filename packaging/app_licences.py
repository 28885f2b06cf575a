"""Gathers the licences of the files that really went into the stand-alone app."""

import json
import os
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
# Code, packed copies, and the terms of Qt's paid licence, which is not the one that we use.
_NO_NOTICE = re.compile(r"\.(pyc?|gz|zst)$|Qt-Commercial")
# Their wheels hold no licence text, so licences/README.txt speaks for them.
_EXPLAINED = ("pyside6", "shiboken6", "wordsearch")


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    licences: list[Path]
    contains: str = ""


def gather_licences(bundled: list[tuple[str, str, str]], folder: Path) -> None:
    """`bundled` holds PyInstaller's entries: a name, a source path and a kind."""
    sources = {_plain(source) for _, source, kind in bundled if kind != "SYMLINK"}
    parts = [*_python(sources), *_packages(sources)]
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
        if part.contains:
            (folder / part.name / "CONTAINS.txt").write_text(part.contains, encoding="utf-8")
    lines = sorted((f"{part.name} {part.version}\n" for part in parts), key=str.lower)
    (folder / "CONTENTS.txt").write_text("".join(lines), encoding="utf-8")


def _python(sources: set[Path]) -> Iterator[Part]:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    licences = [path for folder in folders for path in folder.glob("LICENSE*.txt")]
    yield Part("Python", platform.python_version(), licences)
    # conda keeps apart the libraries that Python is built from, each with its own licence.
    for path in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(path.read_bytes())
        files = (Path(sys.base_prefix, name) for name in package["files"] if name.endswith(".dll"))
        if package["name"] != "python" and any(_plain(file) in sources for file in files):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            licences = [file for file in folder.rglob("*") if file.is_file()]
            yield Part(package["name"], package["version"], licences)


def _packages(sources: set[Path]) -> Iterator[Part]:
    for package in distributions():
        files = package.files or []
        # PyInstaller's own launcher is the program file itself.
        if package.name == "pyinstaller" or any(_plain(f.locate()) in sources for f in files):
            licences = [
                Path(file.locate())
                for file in files
                if _LICENCE_FILE.search(str(file)) and not _NO_NOTICE.search(file.name)
            ]
            lists = [Path(f.locate()) for f in files if f.name.endswith("cyclonedx.json")]
            crates = "".join(line for path in lists for line in _crates(path))
            yield Part(package.name, package.version, licences, crates)


def _crates(path: Path) -> Iterator[str]:
    """A wheel written in Rust lists the libraries that are compiled into it."""
    for crate in json.loads(path.read_bytes())["components"]:
        if crate.get("scope") != "excluded":
            terms = (each.get("expression") or each["license"]["id"] for each in crate["licenses"])
            authors = crate.get("author", "its authors")
            yield f"{crate['name']} {crate['version']}, copyright {authors}: {', '.join(terms)}\n"


def _plain(path: str | os.PathLike[str]) -> Path:
    return Path(os.path.normpath(path))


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
