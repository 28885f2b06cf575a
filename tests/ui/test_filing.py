import shutil
import sys

import pytest

from editor.files.disk import SavedFile
from editor.files.preferences import Preferences, load_preferences
from editor.files.puzzle_file import load_puzzle, save_puzzle
from editor.files.recovery import RecoveryCopy
from editor.ui.crash_handler import CrashHandler
from tests.builders import scattered
from tests.teacher import Teacher

# Qt gives "[*]" a meaning in a title. Windows allows no "*" in a name.
NAME = "R&D [1].json" if sys.platform == "win32" else "R&D [*].json"


def copies(teacher):
    return sorted(teacher.profile.recovery_folder.glob("*.json"))


@pytest.fixture
def saved(teacher, tmp_path):
    (tmp_path / "work").mkdir()
    teacher.add("comet")
    teacher.will_choose(tmp_path / "work" / NAME)
    teacher.press("Ctrl+S")
    return tmp_path / "work" / NAME


def test_the_modified_mark_and_recent_files(teacher, saved):
    assert teacher.window.windowHandle().title() == f"{NAME} – Word Search Studio"
    teacher.add("orbit")
    assert teacher.window.windowHandle().title() == f"{NAME}* – Word Search Studio"
    teacher.press("Ctrl+Z", "Ctrl+N")
    teacher.in_dialog(lambda _: teacher.click("Open"))
    teacher.menu("Recent Puzzles…")
    assert teacher.puzzle == load_puzzle(saved)


@pytest.mark.parametrize(
    ("answer", "closes", "words"),
    [("Save", True, 2), ("Don’t Save", True, 1), ("Cancel", False, 1)],
)
def test_closing_asks_before_losing_changes(teacher, saved, answer, closes, words):
    teacher.add("orbit")
    teacher.window.autosave.write()
    teacher.will_answer(answer)
    assert teacher.window.close() is closes
    assert len(load_puzzle(saved).entries) == words
    assert bool(copies(teacher)) is not closes


def test_a_failed_save_keeps_everything_and_offers_save_as(teacher, saved, tmp_path):
    teacher.add("orbit")
    teacher.window.autosave.write()
    shutil.rmtree(saved.parent)
    teacher.will_answer("Cancel")
    teacher.press("Ctrl+S")
    assert "its folder does not exist" in teacher.questions[0]
    assert teacher.window.isWindowModified()
    assert copies(teacher)
    teacher.will_answer("Save As…")
    teacher.will_choose(tmp_path / "elsewhere.json")
    teacher.press("Ctrl+S")
    assert load_puzzle(tmp_path / "elsewhere.json") == teacher.puzzle
    assert not copies(teacher)


def test_saving_notices_a_change_on_disk(teacher, saved):
    theirs = scattered(["other"])
    save_puzzle(theirs, saved)
    teacher.add("orbit")
    teacher.will_answer("Cancel")
    teacher.press("Ctrl+S")
    assert load_puzzle(saved) == theirs
    teacher.will_answer("Replace")
    teacher.press("Ctrl+S", "Ctrl+S")
    assert load_puzzle(saved) == teacher.puzzle


def test_a_bad_file_leaves_the_open_puzzle_untouched(teacher, tmp_path):
    teacher.add("comet")
    before = teacher.puzzle
    for content, cause in [
        ('{"format": "wordsearch", "version": 1, "gri', "damaged"),
        ('{"name": "something"}', "not a Word Search Studio puzzle"),
        ('{"format": "wordsearch", "version": 99}', "newer version"),
    ]:
        (tmp_path / "bad.json").write_text(content)
        teacher.will_choose(tmp_path / "bad.json")
        teacher.press("Ctrl+O")
        assert cause in teacher.text
        assert (teacher.puzzle, teacher.window.isWindowModified()) == (before, True)


def test_untitled_work_is_autosaved_and_another_window_leaves_it_be(teacher, tmp_path):
    teacher.add("comet")
    teacher.wait_until(lambda: copies(teacher))
    assert load_puzzle(copies(teacher)[0]) == teacher.puzzle
    other = Teacher(tmp_path)
    other.window.autosave.offer_back()
    assert not other.puzzle.entries
    other.leave()
    assert copies(teacher)


@pytest.mark.parametrize(
    ("answer", "restored", "kept"),
    [("Restore", True, True), ("Discard", False, False), ("Decide Later", False, True)],
)
def test_an_abandoned_copy_is_offered_back(teacher, tmp_path, answer, restored, kept):
    lost, copy = scattered(["comet"]), RecoveryCopy(teacher.profile.recovery_folder)
    copy.write(lost, SavedFile(tmp_path / "space.json", ""))
    copy.release()
    teacher.will_answer(answer)
    teacher.window.autosave.offer_back()
    assert "“space.json”" in teacher.questions[0]
    assert (teacher.puzzle == lost, teacher.window.isWindowModified()) == (restored, restored)
    assert bool(copies(teacher)) is kept


def test_a_failing_autosave_is_reported_until_it_works(teacher):
    teacher.profile.recovery_folder.parent.mkdir()
    teacher.profile.recovery_folder.write_text("a file is in the folder's place")
    teacher.add("comet")
    teacher.wait_to_see("Autosave is failing")
    teacher.profile.recovery_folder.unlink()
    teacher.add("orbit")
    teacher.wait_until(lambda: "Autosave is failing" not in teacher.text)
    assert copies(teacher)


def test_an_unexpected_exception_keeps_the_work_and_logs_no_names(teacher):
    handle = CrashHandler(teacher.window)
    teacher.add("comet")
    name = "Pupil " + "Seven"
    teacher.will_answer("OK")
    for _ in range(3000):
        try:
            {}[name]
        except KeyError:
            handle(*sys.exc_info())
    teacher.wait_until(lambda: teacher.questions)
    assert str(teacher.profile.log_file) in teacher.questions[0]
    assert load_puzzle(copies(teacher)[0]) == teacher.puzzle
    logs = list(teacher.profile.log_file.parent.glob("errors.log*"))
    assert len(logs) == 2
    for log in logs:
        assert log.stat().st_size <= 500_000
        assert "KeyError" in log.read_text()
        assert name not in log.read_text()


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff\x00", b"[" * 100_000, b'{"language": "xx"}', b'{"sheet": {"paper": 4}}'],
    ids=len,
)
def test_damaged_preferences_fall_back_to_the_defaults(tmp_path, content):
    (tmp_path / "preferences.json").write_bytes(content)
    assert load_preferences(tmp_path / "preferences.json") == Preferences()
