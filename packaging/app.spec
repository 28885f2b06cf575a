"""Puts the stand-alone app together. build_app.py runs this, with the icon as its argument."""

import shutil
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.depend.bindepend import binary_dependency_analysis
from PyInstaller.utils.hooks import copy_metadata

HERE = Path(CONF["specpath"])
sys.path.insert(0, str(HERE))
from app_contents import PROJECT, UNUSED_MODULES, data_files, hidden_imports, is_used  # noqa: E402
from app_identity import IDENTIFIER, NAME, macos_details, windows_details  # noqa: E402
from app_licences import gather_licences  # noqa: E402

ICON, VERSION = sys.argv[1], version(PROJECT)


def without_orphans(binaries, datas):
    """Leaves out the libraries that only an unused plugin needed, and the links to them."""
    roots = [e for e in binaries if e[2] == "EXTENSION" or "plugins" in Path(e[0]).parts]
    linked = binary_dependency_analysis(roots, symlink_suppression_patterns=[])
    needed = {Path(entry[0]).name for entry in linked}
    libraries = {Path(entry[0]).name for entry in binaries}
    orphans = {name for name in libraries - needed if not name.startswith("libpython")}
    return ([e for e in each if Path(e[0]).name not in orphans] for each in (binaries, datas))


analysis = Analysis(
    [str(HERE / "app_main.py")],
    datas=copy_metadata(PROJECT),  # About reads the version
    hiddenimports=list(hidden_imports()),
    runtime_hooks=[str(HERE / "app_first.py")],
    excludes=list(UNUSED_MODULES),
)
binaries, datas = ([e for e in each if is_used(e[0])] for each in (analysis.binaries, analysis.datas))
if sys.platform == "linux":
    binaries, datas = without_orphans(binaries, datas)
# Added after the analysis, which would open each one to see whether it is a program.
datas += [(str(Path(folder, Path(path).name)), path, "DATA") for path, folder in data_files()]

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    icon=None if sys.platform == "linux" else ICON,
    version=windows_details(VERSION) if sys.platform == "win32" else None,
    upx=False,
)
collected = COLLECT(program, binaries, datas, name=NAME, upx=False)
folder = Path(collected.name)
if sys.platform == "darwin":
    details = {"version": VERSION, "bundle_identifier": IDENTIFIER, "info_plist": macos_details()}
    BUNDLE(collected, name=f"{NAME}.app", icon=ICON, **details)
    shutil.rmtree(folder)
    folder.mkdir()
    shutil.move(folder.with_suffix(".app"), folder)
elif sys.platform == "linux":
    shutil.copy(ICON, folder)  # for a launcher: a Linux program cannot hold its own
gather_licences([*analysis.pure, *binaries, *datas], folder / "Licences")
