"""The one driver: it calls a step function again and again, and can stop and go on.

A step function is `step(*work, here, memo) -> (status, here, memo)`. `work` is its arrays and
constants, with the cells first. `here` is the mouse's cell. `memo` is the counter, or tuple of
counters, that it needs next time. A generator's step takes one die more, as its last argument.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias

from mazemouse.core import progress
from mazemouse.engine.grid import SEARCHING, Array
from mazemouse.engine.kernel import Engine, kernel

Step: TypeAlias = Callable[..., tuple[int, int, Any]]
Work: TypeAlias = tuple[Any, ...]
Watcher: TypeAlias = Callable[[Any, Array, int, int], None]

# A run comes up for air after each slice of steps: to report, to be cancelled, to be compiled.
FIRST_SLICE, INTERPRETED_SLICE, COMPILED_SLICE = 2**11, 2**14, 2**17


@kernel
def unwatched(notes: None, cells: Array, here: int, count: int) -> None:
    """The watcher of a run that records nothing."""


@cache
def driver(step: Step, rolls: bool = False, watch: Watcher = unwatched) -> Callable[..., Any]:
    """A kernel that takes up to `budget` steps, and lets `watch` take notes after each."""

    @kernel
    def drive(work: Work, here: int, memo: Any, budget: int, dice: Any, notes: Any) -> Any:
        status, count = SEARCHING, 0
        while status == SEARCHING and count < budget:
            if rolls:
                status, here, memo = step(*work, here, memo, dice[count])
            else:
                status, here, memo = step(*work, here, memo)
            watch(notes, work[0], here, count)
            count += 1
        return status, here, memo, count

    return drive


@dataclass(slots=True)
class Run:
    """A step function, part of the way through its work."""

    step: Step
    work: Work
    here: int
    memo: Any
    dice: Callable[[int, int], Array] | None = None
    """For a generator: given a first step and a count, a die for each of those steps."""
    status: int = SEARCHING
    steps: int = 0

    @property
    def cells(self) -> Array:
        cells: Array = self.work[0]
        return cells

    def advance(self, budget: int, watch: Watcher = unwatched, notes: Any = None) -> int:
        """Take up to `budget` steps, and say how many were taken."""
        rolled = self.dice(self.steps, budget) if self.dice else None
        drive = driver(self.step, rolled is not None, watch)
        self.status, self.here, self.memo, count = Engine.call(
            drive, self.work, self.here, self.memo, budget, rolled, notes
        )
        self.steps += count
        return int(count)

    def slices(self, task: str) -> Iterator[int]:
        """The budget for each call to `advance`, until the run has ended."""
        while self.status == SEARCHING:
            # A run that is not over quickly is likely to cover much of its grid.
            likely = len(self.cells) // 2 if self.steps >= 2 * INTERPRETED_SLICE else 0
            most = COMPILED_SLICE if Engine.compiles(likely) else INTERPRETED_SLICE
            yield min(max(FIRST_SLICE, len(self.cells) // 2), most)
            progress.report(task, self.steps)

    def finish(self, task: str, last_step: int = sys.maxsize) -> None:
        for budget in self.slices(task):
            if self.steps >= last_step:
                return
            self.advance(min(budget, last_step - self.steps))
