"""One kind of recording, for built-in searches, generators and students' code alike."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mazemouse.core.words import Status
from mazemouse.engine.grid import Array

NEVER = 2**31 - 1
BLOCK = 1024
KEYFRAME_GAP = 2**21
"""Changes between stored copies of the grid. No seek applies more than this many."""


class Changes(NamedTuple):
    """What happened to cells, in order. It plays in both directions."""

    where: Array
    old: Array
    new: Array


@dataclass(frozen=True)
class Memory:
    """Every entry that the stack or queue ever held, with the steps that added and took it.

    Entries are kept in the order in which they would come off, so that the memory at any step is
    just those that are in it then.
    """

    cell: Array
    added: Array
    taken: Array
    total: Array | None = None
    """What A* orders its queue by."""

    @cached_property
    def _lifetimes(self) -> tuple[Array, Array]:
        blocks = np.arange(0, len(self.cell), BLOCK)
        return np.minimum.reduceat(self.added, blocks), np.maximum.reduceat(self.taken, blocks)

    def held(self, step: int, count: int) -> Array:
        """The first `count` entries that are held after a step. It skips blocks that have none."""
        born, gone = self._lifetimes
        blocks = np.flatnonzero((born <= step) & (step < gone))
        tried = count // BLOCK + 2
        while True:
            entries = np.add.outer(blocks[:tried] * BLOCK, np.arange(BLOCK)).ravel()
            entries = entries[entries < len(self.cell)]
            found: Array = entries[(self.added[entries] <= step) & (step < self.taken[entries])]
            if len(found) >= count or tried >= len(blocks):
                return found[:count]
            tried *= 4


class Recording:
    """Step 0 is the picture before the first step. The arrays of steps have an item for it too."""

    def __init__(
        self,
        size: tuple[int, int],
        blank: Array,
        changes: Changes,
        ends: Array,
        mouse: Array,
        memory: Memory,
        status: Status,
        moves: int = 0,
        draws_own_mouse: bool = False,
    ) -> None:
        self.size = size
        self.changes = changes
        self.ends = ends
        """How many changes have been made by the end of each step."""
        self.mouse = mouse
        self.memory = memory
        self.status = status
        """The last step's report. SEARCHING means that the run was cut short."""
        self.moves = moves
        """The length of the route found."""
        self.draws_own_mouse = draws_own_mouse
        """The grid alone says where mice are: faulty code may show two, or none."""
        self.steps = len(ends) - 1

        added = np.bincount(memory.added, minlength=len(ends))
        taken = np.bincount(memory.taken[memory.taken != NEVER], minlength=len(ends))
        self.depth = np.cumsum(added - taken, dtype=np.int32)
        self.deepest = np.maximum.accumulate(self.depth)
        self.dead_ends = np.flatnonzero((added[1:] == 0) & (added[:-1] > 0)) + 1

        first_seen = np.full(len(blank), NEVER, np.int32)
        first_seen[mouse[::-1]] = np.arange(self.steps, -1, -1)
        self._discoveries = np.sort(first_seen[first_seen != NEVER])

        self.keyframes = [blank]
        for first in range(0, len(changes.where) - KEYFRAME_GAP, KEYFRAME_GAP):
            part = slice(first, first + KEYFRAME_GAP)
            self.keyframes.append(self.keyframes[-1].copy())
            self.keyframes[-1][changes.where[part]] = changes.new[part]

    def visited(self, step: int) -> int:
        """How many different cells the mouse has stood on."""
        return int(self._discoveries.searchsorted(np.int32(step), side="right"))

    def changes_in(self, step: int) -> Changes:
        part = slice(self.ends[step - 1] if step else 0, self.ends[step])
        return Changes(*(column[part] for column in self.changes))
