"""What only a real process shows."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

CLI, WINDOW = "editor.cli.main", "editor.launch"
linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="elsewhere there is always a display"
)


def process(module, line, before="", **environment):
    """With no display."""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    env = {name: value for name, value in os.environ.items() if name not in unset} | environment
    command = [sys.executable, "-c", f"{before}\nfrom {module} import main; main()", *line.split()]
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=120)


def test_a_seed_gives_the_same_set_in_every_process():
    for hashing in "12":
        line = (
            "make --theme spanish-animals-and-food --count 14 --size 10 --filler decoys "
            f"--message muy-bien --seed 7 --copies 2 --time-limit 100 -o {hashing}.txt"
        )
        assert process(CLI, line, PYTHONHASHSEED=hashing).returncode == 0
    assert Path("1.txt").read_bytes() == Path("2.txt").read_bytes()


def test_a_pdf_needs_no_display_and_prints_no_noise():
    result = process(CLI, "make pets.txt --shape heart -o out.pdf")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (0, "", 1)
    assert Path("out.pdf").read_bytes().startswith(b"%PDF")


def test_output_is_utf8_whatever_the_console():
    Path("ru.txt").write_text("кошка\nсобака\n", "utf-8")
    assert process(CLI, "words ru.txt", PYTHONIOENCODING="cp1252").stdout == "кошка\t\nсобака\t\n"


@linux_only
@pytest.mark.parametrize(("module", "line"), [(CLI, ""), (CLI, "pets.json"), (WINDOW, "")])
def test_with_no_display_the_window_says_what_to_do(module, line):
    result = process(module, line)
    assert result.returncode == 2
    assert "There is no display" in result.stderr
    assert result.stderr.count("\n") == 1


_NO_SYSTEM_LIBRARY = """
import sys
class Missing:
    def find_spec(name, *_):
        if name.startswith("PySide6.Qt"):
            raise ImportError("libEGL.so.1: cannot open shared object file", path="PySide6/Qt.so")
sys.meta_path.insert(0, Missing)
"""


@pytest.mark.parametrize(("module", "line"), [(CLI, "make pets.txt -o out.png"), (WINDOW, "")])
def test_a_missing_system_library_is_named_with_its_remedy(module, line):
    result = process(module, line, before=_NO_SYSTEM_LIBRARY)
    assert result.returncode == 2
    assert "libEGL.so.1" in result.stderr
    assert ("apt-get install" in result.stderr) == (sys.platform == "linux")


def test_the_command_line_is_in_english_on_a_german_system():
    german = dict.fromkeys(("LANG", "LC_ALL"), "de_DE.UTF-8") | {"LANGUAGE": "de"}
    result = process(CLI, "make pets.txt --drawing nonesuch -o out.pdf", **german)
    assert "There is no drawing called “nonesuch”." in result.stderr


@pytest.mark.parametrize("output", ["out.txt", "out.pdf --paper a4"])
def test_a_simple_sheet_is_made_without_qt(output):
    assert process(CLI, f"make pets.txt -o {output}", before=_NO_SYSTEM_LIBRARY).returncode == 0


@pytest.mark.parametrize("output", ["out.pdf --title חיות", "out.docx"])
def test_whatever_needs_qt_starts_it(output):
    result = process(CLI, f"make pets.txt -o {output}")
    assert result.returncode == 0
    assert len(result.stderr.splitlines()) == 1  # what was read, and nothing from Qt
