"""What an edit gives back."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from editor.model.job import Job
from editor.model.pack import Work
from editor.model.puzzle import Puzzle


@dataclass(frozen=True)
class Remedy:
    """A way out of a problem, in one click."""

    label: str  # on its button, and on the undo step that it makes
    edit: "Edit"


class Refusal(NamedTuple):
    """Why an edit was not made."""

    reason: str
    remedies: tuple[Remedy, ...] = ()


class Report(NamedTuple):
    """Something that the author should hear about."""

    text: str
    is_problem: bool = False
    remedies: tuple[Remedy, ...] = ()
    worth_more_time: bool = False


Outcome = Puzzle | Refusal
Edit = Callable[[Puzzle, random.Random], Outcome | Job[Puzzle]]
WorkEdit = Callable[[Work, random.Random], Work | Refusal | Job[Work]]  # of a whole pack
