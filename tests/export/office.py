"""LibreOffice, to see a file as a word processor or a spreadsheet does."""

import os
import shutil
import subprocess

import pytest


def convert(paths, kind, folder, *options):
    """All in one call, since starting it takes most of the time. The results go in the folder."""
    program = shutil.which("soffice")
    if program is None:
        give_up = pytest.fail if os.environ.get("REQUIRE_OFFICE") else pytest.skip
        give_up("Word files are tested with LibreOffice, and there is no soffice on PATH.")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = [program, profile, "--headless", *options, "--convert-to", kind, "--outdir", folder]
    subprocess.run([*command, *paths], check=True, capture_output=True, timeout=600)
