"""An exercise is one record. The checker is handed it, and never asks which it is."""

from collections.abc import Callable
from typing import NamedTuple

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.cases import LOADS, Check
from mazemouse.checker.mistakes.evidence import Row, Show
from mazemouse.checker.repairs.edits import Mending
from mazemouse.checker.rules import Rule, Violation
from mazemouse.checker.watching.probe import Probe, Watcher
from mazemouse.core.words import Cell


class Exercise(NamedTuple):
    name: str
    """Also the name of its folder, which holds its `starter.txt`."""
    method: str
    """What the student is asked to write."""
    start: Cell
    """What the start holds, before the search."""
    watcher: Callable[[Probe], Watcher]
    """It calls the method, and follows what the search remembers with."""
    judge: Callable[[Attempt], Violation | None]
    rules: list[Rule]
    checks: list[Check]
    """In the order in which a student can earn them."""
    last_check: str
    """The name of the check that asks only for `is_right_in_the_end`."""
    is_right_in_the_end: Callable[[Attempt], bool]
    """Whether the last answer was true, whatever rules were broken on the way."""
    mistakes: list[Row]
    mending: Mending
    notes: Callable[[set[str], Show], list[str]]
    """What to say of a search that passes, given the remarks that were made on it."""
    memory: str
    """The name of what the search remembers with."""
    search: str
    lesson: str
    """Our own search that demonstrates it, and the lesson that tells that search."""

    @property
    def check_names(self) -> list[str]:
        return [LOADS, *(check.name for check in self.checks), self.last_check]
