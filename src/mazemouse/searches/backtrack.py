"""Backtracking with a stack, as the assignment has it.

Time: at most two steps a cell. Space: four bytes for each cell of the live route.
"""

import numpy as np

from mazemouse.engine.grid import (
    EXIT,
    EXIT_FOUND,
    MOUSE,
    NO_EXIT_FOUND,
    PATH,
    ROUTE,
    SEARCHING,
    TRACK,
    WAYS,
    Array,
)
from mazemouse.engine.kernel import array_kernel, kernel
from mazemouse.engine.run import Work
from mazemouse.searches.routes import exit_beside


@kernel
def step(cells: Array, stack: Array, offsets: Array, here: int, depth: int) -> tuple[int, int, int]:
    for way in range(WAYS):  # west, north, east, south
        there = here + offsets[way]
        if cells[there] == EXIT:
            return EXIT_FOUND, here, depth
        if cells[there] == PATH:
            cells[here], cells[there] = ROUTE + way, MOUSE
            stack[depth] = here  # push
            return SEARCHING, there, depth + 1
    there = stack[depth - 1]  # a dead end: pop
    cells[here], cells[there] = TRACK, MOUSE
    return (SEARCHING if depth > 1 else NO_EXIT_FOUND), there, depth - 1


@array_kernel
def begin(cells: Array, offsets: Array, start: int, exits: Array) -> tuple[Work, int]:
    stack = np.empty(len(cells), np.int32)
    stack[0] = start  # the sentinel: without it, the mouse gives up on first coming back here
    cells[start] = MOUSE
    return (cells, stack, offsets), 1


@kernel
def route(cells: Array, stack: Array, offsets: Array, here: int, depth: int) -> tuple[int, int]:
    """Above its sentinel, the stack is the route so far."""
    stack[depth] = here
    stack[depth + 1] = exit_beside(cells, offsets, here)
    return 1, depth + 2
