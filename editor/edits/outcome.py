"""What an edit gives back."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from editor.model.job import Job
from editor.model.puzzle import Puzzle


@dataclass(frozen=True)
class Remedy:
    label: str  # on its button, and on the undo step that it makes
    edit: "Edit"


@dataclass(frozen=True)
class Refusal:
    reason: str
    remedies: tuple[Remedy, ...] = ()


Outcome = Puzzle | Refusal
Edit = Callable[[Puzzle, random.Random], Outcome | Job[Puzzle]]
