"""Installs the app in a new Wine prefix, and uses it by keyboard as a teacher would."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import wine
from app_identity import NAME
from build_windows import INSTALLER, PORTABLE, WORK

RESULTS = WORK / "checked"
_PATIENCE, _BETWEEN_PRESSES = 120, 10  # seconds
_OWN_WORD = "fig"
_STILL_OPEN = 3
_CLASSES = r"HKCU\Software\Classes"


def expect(is_so: object, what: str) -> None:
    if not is_so:
        sys.exit(f"Not so: {what}")
    print(f"Checked: {what}", flush=True)


class Screen:
    """The windows of an X display, found by their titles."""

    def __init__(self, display: str) -> None:
        self.display = display
        self.environment = {**os.environ, "DISPLAY": display}

    def _do(self, *command: str) -> str:
        options = {"env": self.environment, "capture_output": True, "encoding": "utf-8"}
        return subprocess.run(["xdotool", *command], check=False, **options).stdout.strip()

    def title(self) -> str:
        if not (title := self._do("getactivewindow", "getwindowname")):
            # When its file dialog closes, Wine leaves the keyboard with no window.
            self._do("search", "--onlyvisible", "--name", "Studio$", "windowfocus")
        return title

    def press(self, keys: str) -> None:
        self._do("key", keys)

    def enter(self, text: str) -> None:
        self._do("type", "--delay=30", text)
        self.press("Return")

    def wait(self, is_ready: Callable[[], object], what: str) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not is_ready():
            if time.monotonic() > deadline:
                sys.exit(f"Gave up waiting for {what}. The window in front is “{self.title()}”.")
            time.sleep(0.2)

    def wait_for(self, pattern: str) -> None:
        self.wait(lambda: re.search(pattern, self.title()), f"a title like “{pattern}”")
        time.sleep(1)  # a window has its title a moment before it takes keys

    def press_until(self, keys: str, pattern: str) -> None:
        """Wine drops a key that comes just after a dialog has closed."""
        next_press = 0.0

        def has_worked() -> bool:
            nonlocal next_press
            if re.search(pattern, self.title()):
                return True
            if time.monotonic() > next_press:
                next_press = time.monotonic() + _BETWEEN_PRESSES
                self.press(keys)
            return False

        self.wait(has_worked, f"{keys} to work")
        self.wait_for(pattern)

    def save(self, keys: str, dialog: str, path: Path) -> None:
        self.press_until(keys, dialog)
        self.press("shift+End")  # Wine leaves the suggested name unselected
        self.enter(wine.windows_path(path))
        self.wait(path.exists, path.name)
        self.wait_for(NAME)


@contextmanager
def _new_screen(folder: Path) -> Iterator[Screen]:
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24"], **quiet) as x:
        try:
            screen = Screen(f":{x.stdout.readline().strip()}")
            managed = folder / "managed"
            manager = ["openbox", "--startup", f"touch '{managed}'"]  # it ends with the display
            subprocess.Popen(manager, env=screen.environment, **quiet)
            screen.wait(managed.exists, "the window manager")
            yield screen
        finally:
            x.terminate()


class Computer:
    """A teacher's computer, on which the app has never been."""

    def __init__(self, prefix: wine.Prefix, screen: Screen) -> None:
        self.prefix, self.screen = prefix, screen
        user = next(prefix.drive.glob("users/*/AppData")).parent
        self.folder = user / "AppData/Local/Programs" / NAME
        self.program = self.folder / f"{NAME}.exe"
        self.things = user / "AppData/Local/wordsearch-studio"
        self.shortcut = user / f"AppData/Roaming/Microsoft/Windows/Start Menu/Programs/{NAME}.lnk"
        self.puzzle = RESULTS / "My food.json"

    def ask(self, *command: wine.Argument) -> tuple[int, str]:
        with self.prefix.start(*command) as process:
            output = process.communicate(timeout=_PATIENCE)[0]
        return process.returncode, output.decode(errors="replace")

    def registry(self, key: str) -> str:
        return self.ask("reg", "query", f"{_CLASSES}\\{key}", "/s")[1]

    def install(self) -> None:
        self.prefix.run("reg", "add", rf"{_CLASSES}\.json", "/ve", "/d", "Other.Editor", "/f")
        self.prefix.run(INSTALLER, "/S")
        expect(self.program.exists(), "it is installed")
        target = "\\".join(self.program.relative_to(self.prefix.drive).parts)
        expect(target.encode() in self.shortcut.read_bytes(), "the Start menu points to it")
        json_files = self.registry(".json")
        expect("WordSearchStudio" in json_files, "it is under Open with")
        expect("Other.Editor" in json_files, "another program still opens .json")

    @contextmanager
    def window(self, title: str, *command: wine.Argument) -> Iterator[None]:
        process = self.prefix.start(*command)
        self.screen.wait_for(title)
        yield
        self.screen.press("ctrl+q")
        self.screen.wait(lambda: process.poll() is not None, "the window to close")
        log = self.things / "errors.log"  # the window carries on after an exception
        errors = log.read_text(encoding="utf-8") if log.exists() else ""
        print(errors, end="")
        expect(not (process.returncode or errors), "it closed, having logged no error")

    def do_the_main_job(self) -> None:
        screen = self.screen
        with self.window(NAME, self.program):
            screen.press("ctrl+t")
            screen.wait_for("Themes")
            screen.enter("yummy")
            screen.wait_for(f"Yummy.*{NAME}")
            screen.press("ctrl+l")
            screen.wait_for("List")
            screen.enter(_OWN_WORD)
            screen.press_until("ctrl+Return", NAME)  # it waits until the list has been read
            screen.save("ctrl+s", "Save", self.puzzle)
            screen.press("ctrl+3")
            screen.save("ctrl+e", "Export", RESULTS / "sheet.pdf")
            screen.save("ctrl+shift+e", "Export", RESULTS / "sheet.docx")
            expect(self.ask(INSTALLER, "/S")[0] == _STILL_OPEN, "no upgrade while it is open")
        _check_sheets(self.puzzle)

    def upgrade_and_uninstall(self) -> None:
        own = shutil.copy(self.puzzle, self.folder)
        things = _contents(self.things)
        self.prefix.run(INSTALLER, "/S")
        expect(things and _contents(self.things) == things, "upgrading keeps the teacher's things")
        # Wine ignores one user's file types, so we run the registered command ourselves.
        program = re.search(r'"(.+)" "%1"', self.registry("WordSearchStudio.Puzzle"))[1]
        with self.window(self.puzzle.stem, program, wine.windows_path(self.puzzle)):
            print("Checked: the command for Open with opens the puzzle")
        things = _contents(self.things)
        self.prefix.run(self.folder / "Uninstall.exe", "/S")
        self.screen.wait(lambda: "Studio" not in self.registry(".json"), "the uninstaller")
        expect(list(self.folder.iterdir()) == [Path(own)], "uninstalling removes only the app")
        expect(not self.shortcut.exists(), "the Start entry has gone")
        expect(_contents(self.things) == things, "uninstalling keeps the teacher's things")

    def use_the_zip(self) -> None:
        shutil.unpack_archive(PORTABLE, self.prefix.drive / "Clé USB")
        program = self.prefix.drive / "Clé USB" / NAME / self.program.name
        with self.window(self.puzzle.stem, program, wine.windows_path(self.puzzle)):
            print("Checked: the portable app opens the puzzle")
        (program.parent / "_internal/PySide6/Qt6Core.dll").unlink()
        process = self.prefix.start("start", "/wait", wine.windows_path(program))
        self.screen.wait_for(f"^{NAME}$")
        self.screen.press("Return")
        expect(process.wait(_PATIENCE) == 2, "without Qt it shows a message, and ends")


def _contents(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def _check_sheets(puzzle: Path) -> None:
    words = [word["text"].lower() for word in json.loads(puzzle.read_bytes())["words"]]
    expect(_OWN_WORD in words and len(words) > 5, "the puzzle has the theme's words and our own")
    page = subprocess.check_output(["pdftotext", RESULTS / "sheet.pdf", "-"], encoding="utf-8")
    expect(all(word in page.lower() for word in words), "the PDF lists every word")
    expect("OpenMoji" in page, "the PDF has pictures, and credits them")
    with zipfile.ZipFile(RESULTS / "sheet.docx") as file:
        document = file.read("word/document.xml").decode()
    expect(all(word in document.lower() for word in words), "the Word file lists every word")
    expect("<w:drawing" in document, "the Word file has pictures")


def check_installed_window() -> None:
    wine.require("Xvfb", "openbox", "xdotool", "pdftotext")
    if not (INSTALLER.exists() and PORTABLE.exists()):
        sys.exit("There is nothing to install yet. Run packaging/build_windows.py first.")
    shutil.rmtree(RESULTS, ignore_errors=True)
    RESULTS.mkdir(parents=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        _new_screen(Path(folder)) as screen,
        wine.running(wine.Prefix(Path(folder, "prefix"), screen.display)) as prefix,
    ):
        computer = Computer(prefix, screen)
        computer.install()
        computer.do_the_main_job()
        computer.upgrade_and_uninstall()
        computer.use_the_zip()
    print(f"The installed window did the main job. Its sheets are in {RESULTS}.")
