"""What works in a checkout, and would be silently missing once installed."""

import ast
import re
import runpy
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLibraryInfo

from editor.art.pictures import catalogue
from editor.art.sketches import sketches
from editor.launch import DEBIAN_PACKAGES
from editor.model.translation import WINDOW_LANGUAGES

ROOT = Path(__file__).parent.parent
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PROJECT, SETUPTOOLS = SETTINGS["project"], SETTINGS["tool"]["setuptools"]
PEER_DRIVER = ROOT / "tests" / "benchmarks" / "peer_driver.py"  # runs in a venv of its own


def shipped_files():
    """Each file, with the package that its folder makes."""
    return [
        (".".join([package, *path.parent.relative_to(ROOT / folder).parts]), path)
        for package, folder in SETUPTOOLS["package-dir"].items()
        for path in (ROOT / folder).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    ]


def normalised(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def statements(node):
    """Far quicker than `ast.walk`, which goes into every expression too."""
    for block in ("body", "orelse", "finalbody", "handlers", "cases"):
        for child in getattr(node, block, ()):
            yield child
            yield from statements(child)


@cache
def imported_by(folder):
    names = set()
    for path in set((ROOT / folder).rglob("*.py")) - {PEER_DRIVER}:
        for node in statements(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.update(f"{node.module}.{alias.name}" for alias in node.names)
    return names


def commands(page):
    lines = (ROOT / page).read_text(encoding="utf-8").splitlines()
    return {line for line in lines if " -m venv " in line}


def test_every_folder_is_a_listed_package():
    assert {package for package, _ in shipped_files()} == set(SETUPTOOLS["packages"])


def test_every_kind_of_resource_is_listed():
    patterns = ["*.py", *SETUPTOOLS["package-data"]["*"]]
    assert [path for _, path in shipped_files() if not any(map(path.match, patterns))] == []


@pytest.fixture(scope="module")
def providers():
    return packages_distributions()


@pytest.mark.parametrize(
    ("folder", "extra"), [("editor", []), ("tests", PROJECT["optional-dependencies"]["test"])]
)
def test_every_third_party_import_is_declared(providers, folder, extra):
    declared = set(map(normalised, PROJECT["dependencies"] + extra))
    modules = {name.partition(".")[0] for name in imported_by(folder)}
    modules -= sys.stdlib_module_names | {"editor", folder}
    assert "PySide6" in modules
    for module in modules:
        assert declared & set(map(normalised, providers.get(module, []))), module


def test_the_readme_and_the_manual_give_the_same_commands():
    assert commands("README.md")
    assert commands("README.md") <= commands("docs/install.md")


def test_the_debian_commands_install_what_the_launcher_asks_for():
    debian = [line for line in commands("docs/install.md") if "apt-get" in line]
    assert debian
    assert all(f"python3-venv {DEBIAN_PACKAGES} &&" in line for line in debian)


@pytest.fixture(scope="module")
def app():
    """The rules for what goes into the stand-alone app."""
    return SimpleNamespace(**runpy.run_path(str(ROOT / "packaging" / "app_contents.py")))


def test_the_app_has_every_resource_and_only_the_pictures_that_we_use(app):
    bundled = {Path(path) for path, _ in app.data_files()}
    assert {path for _, path in shipped_files() if path.suffix != ".py"} <= bundled
    pictures = {path.stem for path in bundled if "openmoji" in path.parts}
    sketched = set(re.findall(r"(?:use|trace|mark) ([^;]+)", ";".join(sketches().values())))
    listed = {meaning.source for name, meaning in catalogue().items() if name not in sketches()}
    assert (listed | sketched) - sketches().keys() <= pictures
    assert len(pictures) < 1500


def test_the_app_leaves_out_nothing_that_the_program_imports(app):
    unused = tuple(f"{name}." for name in app.UNUSED_MODULES)
    assert [name for name in imported_by("editor") if f"{name}.".startswith(unused)] == []


def test_the_app_has_qts_own_words_in_the_windows_languages(app):
    folder = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    kept = {path.stem.split("_")[1] for path in folder.glob("*.qm") if app.is_used(path.name)}
    assert kept == set(WINDOW_LANGUAGES)
