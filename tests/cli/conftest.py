from pathlib import Path

import pytest
from click.testing import CliRunner

from editor.cli.main import cli


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The working folder, with a word list in it."""
    monkeypatch.chdir(tmp_path)
    Path("pets.txt").write_text("cat: It purrs\ndog: It barks\nguinea pig: It squeaks\n", "utf-8")
    return tmp_path


@pytest.fixture
def run(qapp):
    """Runs a command, checks its exit status, and lets any traceback fail the test."""

    def invoke(line, *more, status=0):
        result = CliRunner().invoke(cli, [*line.split(), *more], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke
