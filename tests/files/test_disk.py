import re
import subprocess
import sys

import pytest

from editor.files.disk import make_folder, read_bytes, write_bytes
from editor.model.errors import UserError

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")

_SAVE_ON_A_FULL_DISK = """
import resource, sys
from pathlib import Path
from editor.files.disk import write_bytes
from editor.model.errors import UserError

resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
for size in (200, 200_000):  # one fails as it is flushed, the other as it is written
    try:
        write_bytes(Path(sys.argv[1]), b"x" * size)
    except UserError as error:
        print(ascii(str(error)))
"""


def test_a_file_is_replaced_with_nothing_left_beside_it(tmp_path):
    path = tmp_path / "año & 100%s.json"
    for data in (b"a longer first version", b"second\r\n"):
        write_bytes(path, data)
        assert read_bytes(path) == data
    assert list(tmp_path.iterdir()) == [path]


@posix_only
def test_a_full_disk_leaves_the_old_file_whole(tmp_path):
    path = tmp_path / "pets.json"
    path.write_bytes(b"old")
    command = [sys.executable, "-B", "-c", _SAVE_ON_A_FULL_DISK, str(path)]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stdout.count("could not be saved: File too large") == 2
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_vanished_folder_is_named_as_the_cause(tmp_path):
    with pytest.raises(UserError, match=r"“pets\.json” could not be saved: its folder does not"):
        write_bytes(tmp_path / "gone" / "pets.json", b"new")


@pytest.mark.parametrize(
    "name", ["folder", "x" * 300, "x" * 300 + "/a.json"], ids=["folder", "long", "deep"]
)
def test_a_name_that_cannot_be_a_file_is_refused(tmp_path, name):
    (tmp_path / "folder").mkdir()
    with pytest.raises(UserError, match="could not be saved") as refusal:
        write_bytes(tmp_path / name, b"new")
    assert ".." not in str(refusal.value)
    with pytest.raises(UserError, match="could not be opened"):
        read_bytes(tmp_path / name)
    assert [path.name for path in tmp_path.rglob("*")] == ["folder"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Why?.pdf", "does not allow “?”"),
        ("Week 1: pets.pdf", "does not allow “:”"),
        ("a|b/pets.pdf", "does not allow “|”"),
        ("Con.pdf", "keeps that name"),
    ],
)
def test_a_name_that_windows_forbids_is_explained(tmp_path, monkeypatch, name, cause):
    monkeypatch.setattr(sys, "platform", "win32")
    write_bytes(tmp_path / "Contents.pdf", b"new")
    with pytest.raises(UserError, match=re.escape(cause)):
        write_bytes(tmp_path / name, b"new")
    with pytest.raises(UserError, match=re.escape(cause)):
        make_folder(tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == ["Contents.pdf"]


@posix_only
def test_saving_keeps_a_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_bytes(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o640,
    )


def test_the_size_limit_is_exact(tmp_path):
    path = tmp_path / "big.txt"
    path.write_bytes(b"x" * 5_000_000)
    assert len(read_bytes(path)) == 5_000_000
    path.write_bytes(b"x" * 5_000_001)
    with pytest.raises(UserError, match="limit of 5 MB"):
        read_bytes(path)
