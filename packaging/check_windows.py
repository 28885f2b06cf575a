"""Checks the project under Wine. See docs/install.md.

python3 packaging/check_windows.py                    both of these
python3 packaging/check_windows.py tests [ARGUMENTS]  the tests; the arguments are pytest's
python3 packaging/check_windows.py window             what build_windows.py made
"""

import sys

import wine
from installed_window import check_installed_window
from wine import ROOT


def run_tests(arguments: list[str]) -> None:
    python = wine.windows_python("test", "pip", "setuptools")
    installed = python.with_name("installed-project.txt")
    project = f"{ROOT}\n{(ROOT / 'pyproject.toml').read_text(encoding='utf-8')}"
    with wine.running(wine.Prefix(wine.CACHE / "test-prefix")) as prefix:
        if not installed.exists() or installed.read_text(encoding="utf-8") != project:
            alone = ["--no-deps", "--no-build-isolation", "--no-index", "--no-warn-script-location"]
            prefix.run_python(python, "-m", "pip", "--isolated", "install", "-q", *alone, "-e", ".")
            installed.write_text(project, encoding="utf-8")
        prefix.run_python(python, "-u", "-m", "pytest", *(arguments or ["-n", "2"]))


def main() -> None:
    match sys.argv[1:]:
        case []:
            run_tests([])
            check_installed_window()
        case ["tests", *arguments]:
            run_tests(arguments)
        case ["window"]:
            check_installed_window()
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
