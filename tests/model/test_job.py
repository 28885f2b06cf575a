from itertools import count

import pytest

from editor.model.job import PAUSE, Loading, Progress, finish, then, within


def endless():
    yield Progress(0, 9)
    for step in count(1):
        yield Progress(step, 9, lambda step=step: f"best {step}")


def brief():
    yield Progress(1, 2)
    return "done"


def test_time_up_waits_for_a_first_result_and_keeps_it():
    assert finish(within(0, endless())) == "best 1"


def test_work_that_ends_in_time_gives_its_result_and_its_progress():
    seen = []
    assert finish(within(60, brief()), seen.append) == "done"
    assert seen == [Progress(1, 2)]


def test_a_later_change_applies_whether_the_search_ends_or_is_stopped():
    assert finish(then(brief(), str.upper)) == "DONE"
    assert finish(within(0, then(endless(), str.upper))) == "BEST 1"


def test_a_load_that_is_stopped_goes_on_where_it_was_and_one_that_fails_starts_again():
    steps = []

    def load():
        for step in range(3):
            steps.append(step)
            if len(steps) == 2:
                raise OSError
            yield PAUSE
        return "data"

    loading = Loading(load)
    with pytest.raises(OSError):  # noqa: PT011
        loading.now()
    stopped = loading.in_steps()
    next(stopped)
    stopped.close()
    assert (loading.now(), finish(loading.in_steps())) == ("data", "data")
    assert steps == [0, 1, 0, 1, 2]
