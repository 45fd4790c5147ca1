"""Takes notes on any step function, by comparing the cells near the mouse after each step.

So step functions hold no recording code. In return, a step changes only cells that are in line
with the mouse and at most two from it, and marks what it holds as ROUTE, QUEUED or FRONTIER.
"""

import numpy as np

from mazemouse.core import limits
from mazemouse.core.errors import MazeError
from mazemouse.core.words import Status
from mazemouse.engine.grid import (
    FRONTIER,
    KIND,
    PATH,
    QUEUED,
    ROUTE,
    Array,
    offsets_for,
)
from mazemouse.engine.kernel import kernel
from mazemouse.engine.run import Run
from mazemouse.replay.recording import NEVER, Changes, Memory, Recording

MOST_STEPS = 3 * limits.PLAYING.cells
HELD = np.isin(KIND, [ROUTE, QUEUED, FRONTIER])
WHERE, OLD, NEW, EARLIER = range(4)  # a logged change; EARLIER numbers the cell's last change
MOUSE_AT, END = range(2)  # a logged step


@kernel
def watch(notes: tuple[Array, ...], cells: Array, here: int, count: int) -> None:
    shadow, latest, near, log, steps, before = notes
    used = steps[count - 1, END] if count else 0
    for offset in near:
        cell = here + offset
        if 0 <= cell < len(cells) and cells[cell] != shadow[cell]:
            log[used, WHERE], log[used, EARLIER] = cell, latest[cell]
            log[used, OLD], log[used, NEW] = shadow[cell], cells[cell]
            shadow[cell], latest[cell] = cells[cell], before[0] + used
            used += 1
    steps[count, MOUSE_AT], steps[count, END] = here, used


class Tape:
    """The notes on one run, joined into arrays."""

    def __init__(self, run: Run, size: tuple[int, int], task: str) -> None:
        _, columns = self.size = size
        self.blank = np.where(HELD[run.cells], np.uint8(PATH), run.cells)
        offsets = offsets_for(columns)
        near = np.concatenate([[0], offsets, 2 * offsets])
        fixed = self.blank.copy(), np.zeros(len(run.cells), np.int32), near
        before = np.zeros(1, np.int64)
        parts = []

        def keep(log: Array, steps: Array) -> None:
            where, old, new, earlier = log[: steps[-1, END]].T
            small = old.astype(np.uint8), new.astype(np.uint8)
            ends = steps[:, END] + int(before[0])
            parts.append((where.copy(), *small, earlier[HELD[old]], steps[:, MOUSE_AT], ends))
            before[0] += len(where)

        def paper(steps: int) -> tuple[Array, Array]:
            return np.empty((steps * len(near), 4), np.int32), np.empty((steps, 2), np.int32)

        log, steps = paper(1)
        watch((*fixed, log, steps, before), run.cells, run.here, 0)
        keep(log, steps)
        for budget in run.slices(task):
            if run.steps > MOST_STEPS:
                raise MazeError(f"This run is too long to play: the limit is {MOST_STEPS:,} steps.")
            log, steps = paper(budget)
            keep(log, steps[: run.advance(budget, watch, (*fixed, log, steps, before))])
        where, old, new, released, self.mouse, self.ends = map(
            np.concatenate, zip(*parts, strict=True)
        )
        self.changes = Changes(where, old, new)

        self.step_of = np.repeat(
            np.arange(len(self.ends), dtype=np.int32), np.diff(self.ends, prepend=0)
        )
        taken = np.full(len(where), NEVER, np.int32)
        taken[released] = self.step_of[HELD[old]]
        self.pushes = np.flatnonzero(HELD[new])
        self.memory = Memory(where[self.pushes], self.step_of[self.pushes], taken[self.pushes])

    def finish(self, where: Array, new: Array, cells: Array) -> None:
        """Add some changes to the last step."""
        extra = Changes(where.astype(np.int32), cells[where], new.astype(np.uint8))
        self.changes = Changes(*map(np.concatenate, zip(self.changes, extra, strict=True)))
        self.ends[-1] += len(where)

    def recording(self, memory: Memory, status: int, moves: int = 0) -> Recording:
        return Recording(
            self.size,
            self.blank,
            self.changes,
            self.ends,
            self.mouse,
            memory,
            Status(status),
            moves,
        )
