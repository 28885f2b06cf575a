"""What works in a checkout, and would be silently missing once installed."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from editor.launch import DEBIAN_PACKAGES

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


def imported_by(folder):
    for path in set((ROOT / folder).rglob("*.py")) - {PEER_DRIVER}:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def commands(page):
    lines = (ROOT / page).read_text(encoding="utf-8").splitlines()
    return {line for line in lines if " -m venv " in line}


def test_every_folder_is_a_listed_package():
    assert {package for package, _ in shipped_files()} == set(SETUPTOOLS["packages"])


def test_every_kind_of_resource_is_listed():
    patterns = ["*.py", *SETUPTOOLS["package-data"]["*"]]
    assert [path for _, path in shipped_files() if not any(map(path.match, patterns))] == []


@pytest.mark.parametrize(
    ("folder", "extra"), [("editor", []), ("tests", PROJECT["optional-dependencies"]["test"])]
)
def test_every_third_party_import_is_declared(folder, extra):
    declared = set(map(normalised, PROJECT["dependencies"] + extra))
    providers = packages_distributions()
    modules = set(imported_by(folder)) - sys.stdlib_module_names - {"editor", folder}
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
