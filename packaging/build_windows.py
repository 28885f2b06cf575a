"""Builds the Windows installer and the portable zip in dist/, on Debian under Wine or on Windows.

See docs/install.md.
"""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import wine
from app_identity import NAME
from wine import ROOT

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
WORK = ROOT / "build" / "windows"
APP = WORK / NAME
INSTALLER = ROOT / "dist" / f"WordSearchStudio-{VERSION}-setup.exe"
PORTABLE = ROOT / "dist" / f"WordSearchStudio-{VERSION}-portable.zip"
MOST_BYTES = 80_000_000


def build_app() -> None:
    script = ROOT / "packaging" / "build_app.py"
    if sys.platform == "win32":
        subprocess.run([sys.executable, script, WORK], check=True)
        return
    # setuptools would put into the wheel whatever an earlier build left there.
    shutil.rmtree(ROOT / "build" / "lib", ignore_errors=True)
    python = wine.windows_python("app", "--reinstall-package=wordsearch-studio", ROOT)
    with wine.running(wine.Prefix(wine.CACHE / "build-prefix")) as prefix:
        prefix.run_python(python, wine.windows_path(script), wine.windows_path(WORK))


def write_removals(path: Path) -> None:
    """The uninstaller's list, with each folder after what is in it."""
    with path.open("w", encoding="utf-8") as file:
        for each in sorted(APP.rglob("*"), reverse=True):
            name = "\\".join(each.relative_to(APP).parts)
            print("RMDir" if each.is_dir() else "Delete", f'"$INSTDIR\\{name}"', file=file)


def installer_command() -> list[str]:
    values = {
        "NAME": NAME,
        "VERSION": VERSION,
        "APP": APP,
        "ICON": ROOT / "build" / "app-win32" / "icon.ico",
        "OUTPUT": INSTALLER,
        "KILOBYTES": sum(path.stat().st_size for path in APP.rglob("*")) // 1024,
        "REMOVALS": WORK / "removals.nsh",
        # NSIS for Windows makes only 32-bit installers, which a 64-bit Wine cannot run.
        "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
    }
    write_removals(values["REMOVALS"])
    defined = [f"-D{name}={value}" for name, value in values.items()]
    script = ROOT / "packaging" / "installer.nsi"
    return ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, str(script)]


def main() -> None:
    wine.require("makensis")
    INSTALLER.parent.mkdir(exist_ok=True)
    for old in (INSTALLER, PORTABLE):
        old.unlink(missing_ok=True)  # or a failed build would leave it to be taken for the new one
    build_app()
    with subprocess.Popen(installer_command()) as installer:  # the zip is packed meanwhile
        shutil.make_archive(str(PORTABLE.with_suffix("")), "zip", WORK, NAME)
    if installer.returncode:
        sys.exit("The installer could not be made.")
    for result in (INSTALLER, PORTABLE):
        print(f"{result.relative_to(ROOT)}: {result.stat().st_size / 1e6:.1f} MB")
    if any(result.stat().st_size >= MOST_BYTES for result in (INSTALLER, PORTABLE)):
        sys.exit(f"Each must be under {MOST_BYTES / 1e6:.0f} MB. See packaging/app_contents.py.")


if __name__ == "__main__":
    main()
