"""Where the program's data is, in every kind of install. importlib.resources is slow to load."""

from importlib import import_module
from pathlib import Path


def folder_of(package: str) -> Path:
    return Path(import_module(package).__path__[0])


RESOURCES = folder_of("editor.resources")


def resource_text(name: str) -> str:
    return (RESOURCES / name).read_text(encoding="utf-8")
