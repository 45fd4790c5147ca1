"""Breadth-first search: a queue in place of the stack, so near cells come before far ones.

It finds a shortest route. Time: at most one step a cell. Space: four bytes a cell reached.
"""

import numpy as np

from mazemouse.engine.grid import (
    EXIT,
    EXIT_FOUND,
    NO_EXIT_FOUND,
    PATH,
    QUEUED,
    SEARCHING,
    VISITED,
    WAYS,
    Array,
)
from mazemouse.engine.kernel import array_kernel, kernel
from mazemouse.engine.run import Work
from mazemouse.searches.routes import retrace

Ends = tuple[int, int]


@kernel
def step(
    cells: Array, queue: Array, offsets: Array, start: int, here: int, ends: Ends
) -> tuple[int, int, Ends]:
    head, tail = ends
    here = queue[head]  # take from the front
    cells[here] = VISITED + cells[here] % WAYS
    for way in range(WAYS):
        there = here + offsets[way]
        if cells[there] == PATH:
            cells[there] = QUEUED + way
            queue[tail] = there  # add at the back
            tail += 1
        elif cells[there] == EXIT:
            return EXIT_FOUND, here, (head + 1, tail)
    return (SEARCHING if head + 1 < tail else NO_EXIT_FOUND), here, (head + 1, tail)


@array_kernel
def begin(cells: Array, offsets: Array, start: int, exits: Array) -> tuple[Work, Ends]:
    queue = np.empty(len(cells), np.int32)
    queue[0] = start
    cells[start] = QUEUED
    return (cells, queue, offsets, start), (0, 1)


@kernel
def route(
    cells: Array, queue: Array, offsets: Array, start: int, here: int, ends: Ends
) -> tuple[int, int]:
    return retrace(cells, queue, offsets, start, here)
