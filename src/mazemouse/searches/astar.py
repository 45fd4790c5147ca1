"""A*: take the cell with the lowest *total*, moves made plus an estimate of the moves left.

It finds a shortest route. A move adds 0, 1 or 2 to the total, so only three totals ever wait, and
three stacks (the *buckets*, taken in turn) do the work of a heap.
Time: at most one step a cell. Space: four bytes a waiting cell.
"""

from typing import Any

import numpy as np

from mazemouse.engine.grid import (
    EXIT,
    EXIT_FOUND,
    NO_EXIT_FOUND,
    PATH,
    QUEUED,
    SEARCHING,
    SOUTH,
    VISITED,
    WAYS,
    Array,
)
from mazemouse.engine.kernel import array_kernel, kernel
from mazemouse.engine.run import Work
from mazemouse.searches.estimate import Goals, estimate, goals_for
from mazemouse.searches.routes import retrace

BUCKETS = 4  # one to spare, because the remainder by 4 is quick
DOWN, ACROSS = (0, -1, 0, 1), (-1, 0, 1, 0)
Memo = tuple[int, int]


@kernel
def step(
    cells: Array,
    slots: Array,
    tops: Array,
    goals: Goals,
    offsets: Array,
    start: int,
    here: int,
    memo: Memo,
) -> tuple[int, int, Memo]:
    lowest, waiting = memo
    here, lowest = take(cells, slots, tops, lowest)
    cells[here] = VISITED + cells[here] % WAYS
    waiting -= 1
    row, column = divmod(here, offsets[SOUTH])
    left = estimate(row, column, goals)
    for way in range(WAYS):
        there = here + offsets[way]
        code = cells[there]
        if code == PATH or code >= QUEUED:
            growth = 1 + estimate(row + DOWN[way], column + ACROSS[way], goals) - left
            if code == PATH or growth < lateness(code, lowest):
                waiting += code == PATH
                bucket = (lowest + growth) % BUCKETS
                cells[there] = QUEUED + WAYS * bucket + way
                slots[tops[bucket]] = there
                tops[bucket] += BUCKETS
        elif code == EXIT:
            return EXIT_FOUND, here, (lowest, waiting)
    return (SEARCHING if waiting else NO_EXIT_FOUND), here, (lowest, waiting)


@kernel
def take(cells: Array, slots: Array, tops: Array, lowest: int) -> tuple[int, int]:
    """Pop from the first bucket with a cell in it, passing over those since taken from another."""
    while True:
        if tops[lowest] == lowest:
            lowest = (lowest + 1) % BUCKETS
            continue
        tops[lowest] -= BUCKETS
        cell = slots[tops[lowest]]
        if cells[cell] >= QUEUED:
            return cell, lowest


@kernel
def lateness(code: Any, lowest: Any) -> Any:
    """How far a waiting cell's total is above the lowest."""
    return ((code - QUEUED) // WAYS + BUCKETS - lowest) % BUCKETS


@array_kernel
def begin(cells: Array, offsets: Array, start: int, exits: Array) -> tuple[Work, Memo]:
    slots = np.empty(BUCKETS * len(cells), np.int32)  # bucket b has slots b, b + 4, b + 8...
    tops = np.arange(BUCKETS)
    slots[0] = start
    tops[0] += BUCKETS
    cells[start] = QUEUED
    return (cells, slots, tops, goals_for(exits, int(offsets[SOUTH])), offsets, start), (0, 1)


@kernel
def route(
    cells: Array,
    slots: Array,
    tops: Array,
    goals: Goals,
    offsets: Array,
    start: int,
    here: int,
    memo: Memo,
) -> tuple[int, int]:
    return retrace(cells, slots, offsets, start, here)
