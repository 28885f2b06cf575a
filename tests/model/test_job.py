from itertools import count

from editor.model.job import Progress, finish, then, within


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
