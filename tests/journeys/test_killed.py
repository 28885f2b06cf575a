import pytest

from tests.journeys.killing import kill_and_look


@pytest.mark.parametrize("seed", range(2))
def test_a_killed_editor_leaves_a_whole_file_and_its_recovery_copy(tmp_path, seed):
    kill_and_look(tmp_path, seed)
