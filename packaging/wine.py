"""Windows Python on Debian, under Wine. What is made here is cached, and made again if deleted."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "wordsearch-studio-wine")
_PYTHON, _ICU = "3.11", "78"
_LINKER, _DUMPER = "x86_64-w64-mingw32-ld", "x86_64-w64-mingw32-objdump"
# No offer to download .NET or a browser, no debugger, and no entry in the Linux desktop's menus.
_SWITCHED_OFF = "mscoree,mshtml,winedbg.exe,winemenubuilder.exe"
Argument = str | Path


def require(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"Not installed: {', '.join(missing)}. docs/install.md lists what this needs.")


def windows_path(path: Path) -> str:
    return "Z:" + str(path.absolute()).replace("/", "\\")


class Prefix:
    """One Windows 10 computer, as Wine keeps it in a folder."""

    def __init__(self, folder: Path, display: str = "") -> None:
        self.folder = folder
        self.drive = folder / "drive_c"
        self._environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": f"{_SWITCHED_OFF}=;ucrtbase=native,builtin",
            "DISPLAY": display,
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "en",
        }

    def run_python(self, python: Path, *arguments: Argument) -> None:
        # conda keeps Python's libraries here, where PyInstaller looks only if it is on the path.
        self._environment["WINEPATH"] = windows_path(python.parent / "Library" / "bin")
        self.run(python, *arguments)

    def start(self, *command: Argument) -> "subprocess.Popen[bytes]":
        """Windows Python cannot use a Linux terminal or file as its output, so it gets a pipe."""
        return subprocess.Popen(
            ["wine", *command],
            env=self._environment,
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def run(self, *command: Argument) -> None:
        """Shows its output as it comes, and ends this script if it fails."""
        with self.start(*command) as process:
            subprocess.run(["cat"], stdin=process.stdout, check=True)
        if process.returncode:
            sys.exit(f"Failed with status {process.returncode}: {' '.join(map(str, command))}")

    def server(self, option: str) -> None:
        subprocess.run(["wineserver", option], env=self._environment, check=False)

    def create(self) -> None:
        self.run("winecfg", "-v", "win10")
        system = self.drive / "windows" / "system32"
        # Qt's PDF engine stumbles over Wine's colour profiles.
        for profile in (system / "spool" / "drivers" / "color").glob("*.icm"):
            profile.unlink()
        # Wine lists the Linux fonts without copying them, and offscreen Qt only reads this folder.
        for pattern in ("sans-serif", "sans-serif:bold"):
            font = subprocess.check_output(["fc-match", "--format=%{file}", pattern], text=True)
            shutil.copy(font, self.drive / "windows" / "Fonts")
        _add_missing_libraries(system)


@contextmanager
def running(prefix: Prefix) -> Iterator[Prefix]:
    """Creates it if need be, and leaves nothing of it running."""
    require("wine", "wineserver", "micromamba", "fc-match", _LINKER, _DUMPER)
    prefix.folder.mkdir(parents=True, exist_ok=True)
    ready = prefix.folder / "ready"
    try:
        if not ready.exists():
            prefix.create()
            ready.touch()
        yield prefix
    finally:
        prefix.server("--kill")


def windows_python(extra: str, *more: Argument) -> Path:
    """With the project's dependencies and one extra. Each extra has a Python of its own, so that
    nothing of the tests can get into the app."""
    folder = _conda(f"python-{extra}", "--platform=win-64", f"python={_PYTHON}")
    uv = _conda("uv", "uv") / "bin" / "uv"
    # Unlike pip, uv judges a dependency's markers for the system that it installs for.
    target = ["--python-platform=windows", f"--python-version={_PYTHON}"]
    places = [f"--python={sys.executable}", f"--target={folder / 'Lib' / 'site-packages'}"]
    wanted = ["--requirements=pyproject.toml", f"--extra={extra}", *more]
    # With no C compiler, a package that has no Windows wheel gives its pure Python form.
    environment = {**os.environ, "CC": "false", "UV_CACHE_DIR": str(CACHE / "wheels")}
    command = [uv, "pip", "install", "-q", *target, *places, *wanted]
    subprocess.run(command, cwd=ROOT, env=environment, check=True)
    return folder / "python.exe"


def _conda(name: str, *wanted: str) -> Path:
    folder = CACHE / name
    if not any(folder.glob("conda-meta/*.json")):
        # Its downloads stay here, as they hold the licences of what Python is built from.
        source = ["--override-channels", "--channel=conda-forge", f"--root-prefix={CACHE}"]
        subprocess.run(["micromamba", "create", "-qy", "-p", folder, *source, *wanted], check=True)
    return folder


def _add_missing_libraries(system: Path) -> None:
    """Windows has these and Wine 8 does not. They go in the prefix, and never in the app."""
    # Wine's own C library lacks the complex numbers that numpy needs. The old file is unlinked,
    # because Wine's running programs have it mapped.
    (system / "ucrtbase.dll").unlink()
    shutil.copy(_conda("ucrt", "--platform=win-64", "ucrt") / "ucrtbase.dll", system)
    icu = _conda("icu", "--platform=win-64", "--no-deps", f"icu={_ICU}") / "Library" / "bin"
    for name in (f"icuuc{_ICU}.dll", f"icudt{_ICU}.dll"):
        shutil.copy(icu / name, system)
    exports = subprocess.check_output([_DUMPER, "-p", icu / f"icuuc{_ICU}.dll"], text=True)
    names = set(re.findall(rf"\] (\w+)_{_ICU}$", exports, re.MULTILINE))
    _link_forwarders(system / "icuuc.dll", {name: f"icuuc{_ICU}.{name}_{_ICU}" for name in names})
    _link_forwarders(system / "bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})


def _link_forwarders(library: Path, targets: dict[str, str]) -> None:
    lines = [f"{name} = {target}" for name, target in targets.items()]
    with tempfile.NamedTemporaryFile("w", suffix=".def") as definition:
        print(f"LIBRARY {library.name}", "EXPORTS", *lines, sep="\n", file=definition, flush=True)
        subprocess.run([_LINKER, "--dll", "--entry=0", "-o", library, definition.name], check=True)
