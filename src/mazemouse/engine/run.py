"""The one driver: it calls a step function again and again, and can stop and go on."""

import sys
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeAlias

from mazemouse.core import progress
from mazemouse.engine.algorithms import StepFunction, Work
from mazemouse.engine.grid import SEARCHING, Array
from mazemouse.engine.kernel import kernel
from mazemouse.engine.switch import Engine

Watcher: TypeAlias = Callable[[Any, Array, int, Any, int], None]
Dice: TypeAlias = Callable[[int, int], Array]
"""For a generator: given a first step and a count, a die for each of those steps."""

# A run comes up for air after each slice of steps: to report, to be cancelled, to be compiled.
SHORTEST_SLICE = 2**10
LONGEST_SLICE = 2**17
LONG_RUN = 2**14
"""A run that is not over after so many steps is likely to cover much of its grid."""


@kernel
def unwatched(notes: None, cells: Array, here: int, counters: Any, count: int) -> None:
    """The watcher of a run that records nothing."""


@cache
def driver(
    step: StepFunction, rolls: bool = False, watch: Watcher = unwatched
) -> Callable[..., Any]:
    """A kernel that takes up to `budget` steps, and lets `watch` take notes after each."""

    @kernel
    def drive(work: Work, here: int, counters: Any, budget: int, dice: Any, notes: Any) -> Any:
        cells = work[0]
        status = SEARCHING
        count = 0
        while status == SEARCHING and count < budget:
            if rolls:
                status, here, counters = step(*work, here, counters, dice[count])
            else:
                status, here, counters = step(*work, here, counters)
            watch(notes, cells, here, counters, count)
            count += 1
        return status, here, counters, count

    return drive


class Run:
    """A step function, part of the way through its work."""

    def __init__(
        self, step: StepFunction, work: Work, here: int, counters: Any, dice: Dice | None = None
    ) -> None:
        self.step = step
        self.work = work
        self.cells: Array = work[0]
        self.here = here
        self.counters = counters
        self.dice = dice
        self.status = SEARCHING
        self.steps = 0

    def advance(self, budget: int, watch: Watcher = unwatched, notes: Any = None) -> int:
        """Take up to `budget` steps, and say how many were taken."""
        rolled = self.dice(self.steps, budget) if self.dice else None
        drive = driver(self.step, rolled is not None, watch)
        arguments = self.work, self.here, self.counters, budget, rolled, notes
        example = self.status, self.here, self.counters, budget
        self.status, self.here, self.counters, count = Engine.call(
            drive, *arguments, returns=example
        )
        self.steps += count
        return int(count)

    def slices(self, task: str) -> Iterator[int]:
        """The budget for each call to `advance`, until the run has ended."""
        while self.status == SEARCHING:
            likely = len(self.cells) // 2
            if self.steps >= LONG_RUN:
                Engine.expect(likely)
            wanted = max(likely, self.steps) if Engine.compiles() else self.steps
            yield min(max(wanted, SHORTEST_SLICE), LONGEST_SLICE)
            progress.report(task, self.steps)

    def finish(self, task: str, last_step: int = sys.maxsize) -> None:
        for budget in self.slices(task):
            if self.steps >= last_step:
                return
            self.advance(min(budget, last_step - self.steps))
