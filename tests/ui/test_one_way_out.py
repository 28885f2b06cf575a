"""One request gives the same bytes from the window and from the command line."""

import random

import pytest
from click.testing import CliRunner

from editor.cli.main import cli
from editor.export.formats import FORMATS
from editor.files.puzzle_file import load_puzzle, save_puzzle
from tests.export.likeness import illustrated


@pytest.fixture
def saved(teacher, tmp_path):
    path = tmp_path / "farm.json"
    save_puzzle(illustrated(mark_first_letters=True, keys="separate", footer="Class 2"), path)
    teacher.show(load_puzzle(path))
    teacher.go_to("Worksheet")
    for name in ("window", "command"):
        (tmp_path / name).mkdir()
    return path


def assert_the_command_agrees(saved, name, *options):
    output = saved.parent / "command" / name
    result = CliRunner().invoke(cli, ["export", str(saved), "-o", str(output), *options])
    assert result.exit_code == 0, result.output
    window, command = (
        {path.name: path.read_bytes() for path in (saved.parent / folder).iterdir()}
        for folder in ("window", "command")
    )
    assert name in window
    assert window.keys() == command.keys()
    assert [name for name in window if window[name] != command[name]] == []


def test_every_format(teacher, saved, tmp_path):
    for row in FORMATS:
        teacher.will_choose(tmp_path / "window" / f"out{row.suffix}")
        teacher.menu(f"Export {row.name}…")
        teacher.wait_for_work()
        teacher.wait_to_see(f"Saved “out{row.suffix}”")
        assert_the_command_agrees(saved, f"out{row.suffix}")


def test_a_class_set_with_names(teacher, saved, tmp_path):
    names = tmp_path / "names.txt"
    names.write_text("Ann\nZoë\nBo\n", encoding="utf-8")
    teacher.click("A layout for each pupil")
    teacher.find("Class list").setPlainText(names.read_text(encoding="utf-8"))
    teacher.document.rng = random.Random(7)
    teacher.will_choose(tmp_path / "window" / "set.pdf")
    teacher.click("Export PDF…")
    teacher.wait_to_see("Saved ")
    assert_the_command_agrees(saved, "set.pdf", "--names", str(names), "--seed", "7")
