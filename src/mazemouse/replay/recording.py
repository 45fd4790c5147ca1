"""One kind of recording, for built-in searches, generators and students' code alike."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mazemouse.core.events import Action, Event, Step
from mazemouse.core.words import Location, Status
from mazemouse.engine.grid import Array, location_of

STILL_HELD = 2**31 - 1
"""The step at which an entry is taken, if it never is."""
BLOCK = 1024
MOST_POINTS = 400  # on a timeline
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
    is_stack: bool = True

    @cached_property
    def _lifetimes(self) -> tuple[Array, Array]:
        blocks = np.arange(0, len(self.cell), BLOCK)
        born = np.minimum.reduceat(self.added, blocks)
        gone = np.maximum.reduceat(self.taken, blocks)
        return born, gone

    @cached_property
    def _by_added(self) -> Array:
        return np.argsort(self.added, kind="stable")

    @cached_property
    def _by_taken(self) -> Array:
        return np.argsort(self.taken, kind="stable")

    def added_in(self, step: int) -> Array:
        return _those_in(step, self.added, self._by_added)

    def taken_in(self, step: int) -> Array:
        return _those_in(step, self.taken, self._by_taken)

    def total_of(self, index: int) -> int | None:
        return None if self.total is None else int(self.total[index])

    def held(self, step: int, count: int) -> Array:
        """The first `count` entries that are held after a step. It skips blocks that have none."""
        born, gone = self._lifetimes
        blocks = np.flatnonzero((born <= step) & (step < gone))
        tried = count // BLOCK + 2
        while True:
            firsts = blocks[:tried] * BLOCK
            entries = np.add.outer(firsts, np.arange(BLOCK)).ravel()
            entries = entries[entries < len(self.cell)]
            is_held = (self.added[entries] <= step) & (step < self.taken[entries])
            found: Array = entries[is_held]
            if len(found) >= count or tried >= len(blocks):
                return found[:count]
            tried *= 4


def _those_in(step: int, steps: Array, ranked: Array) -> Array:
    first = bisect_left(ranked, step, key=steps.item)
    last = bisect_right(ranked, step, first, key=steps.item)
    return ranked[first:last]


@dataclass(eq=False)
class Recording:
    """Step 0 is the picture before the first step. The arrays of steps have an item for it too."""

    size: tuple[int, int]
    blank: Array
    """The grid before any change."""
    changes: Changes
    ends: Array
    """How many changes have been made by the end of each step."""
    mouse: Array
    memory: Memory
    status: Status
    """The last step's report. SEARCHING means that the run was cut short."""
    moves: int = 0
    """The length of the route found."""
    draws_own_mouse: bool = False
    """The grid alone says where mice are: faulty code may show two, or none."""

    def __post_init__(self) -> None:
        self.steps = len(self.ends) - 1

        added = np.bincount(self.memory.added, minlength=len(self.ends))
        taking_steps = self.memory.taken[self.memory.taken != STILL_HELD]
        taken = np.bincount(taking_steps, minlength=len(self.ends))
        self.depth = np.cumsum(added - taken, dtype=np.int32)
        self.deepest = np.maximum.accumulate(self.depth)
        adds = added > 0
        self.dead_ends = np.flatnonzero(adds[:-1] & ~adds[1:]) + 1
        """The steps that add nothing, straight after one that did."""

        after_the_end = self.steps + 1
        first_seen = np.full(len(self.blank), after_the_end, np.int32)
        first_seen[self.mouse[::-1]] = np.arange(self.steps, -1, -1)
        self._discoveries = np.sort(first_seen[first_seen < after_the_end])

        self.keyframes = [self.blank]
        for first in range(0, len(self.changes.where) - KEYFRAME_GAP, KEYFRAME_GAP):
            part = slice(first, first + KEYFRAME_GAP)
            keyframe = self.keyframes[-1].copy()
            keyframe[self.changes.where[part]] = self.changes.new[part]
            self.keyframes.append(keyframe)

    def visited(self, step: int) -> int:
        """How many different cells the mouse has stood on."""
        return int(self._discoveries.searchsorted(np.int32(step), side="right"))

    def peaks(self, last: int) -> list[tuple[int, int]]:
        """Points for a timeline: a step, and the greatest depth since the point before."""
        firsts = np.arange(0, last + 1, last // MOST_POINTS + 1)
        depths = np.maximum.reduceat(self.depth[: last + 1], firsts)
        steps = np.append(firsts[1:] - 1, last)
        return list(zip(steps.tolist(), depths.tolist(), strict=True))

    def step(self, number: int) -> Step:
        """What a step did to the stack or queue, in the order in which entries come off.

        An entry that it took, and put back as it was, is no event.
        """
        memory = self.memory
        add, take = (Action.PUSH, Action.POP) if memory.is_stack else (Action.JOIN, Action.TAKE)
        taken = [self._event(take, index) for index in memory.taken_in(number)]
        added = []
        for index in memory.added_in(number):
            event = self._event(add, index)
            earlier = next((each for each in taken if each.loc == event.loc), None)
            if not earlier:
                added.append(event)
                continue
            taken.remove(earlier)
            if event.value != earlier.value:
                added.append(event._replace(action=Action.MOVE_UP))
        start = self._location(self.mouse[max(number - 1, 0)])
        move = Event(Action.MOVE, loc=self._location(self.mouse[number]))
        return Step(number, start, [*taken, *added, move])

    def _event(self, action: Action, index: int) -> Event:
        loc = self._location(self.memory.cell[index])
        return Event(action, loc=loc, value=self.memory.total_of(index))

    def _location(self, cell: int) -> Location:
        _, columns = self.size
        return location_of(cell, columns)
