"""Backtracking with a stack, as the assignment has it.

Time: at most two steps a cell. Space: four bytes for each cell of the live route.
"""

from mazemouse.engine.algorithms import Algorithm, Exits, Order, Work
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
    Offsets,
)
from mazemouse.engine.kernel import kernel
from mazemouse.searches.routes import exit_beside


@kernel
def step(
    cells: Array, stack: Array, offsets: Offsets, here: int, depth: int
) -> tuple[int, int, int]:
    for way in range(WAYS):  # west, north, east, south
        there = here + offsets[way]
        if cells[there] == EXIT:
            return EXIT_FOUND, here, depth
        if cells[there] == PATH:
            stack[depth] = here  # push
            cells[here] = ROUTE + way
            cells[there] = MOUSE
            return SEARCHING, there, depth + 1
    depth -= 1  # a dead end: pop
    there = stack[depth]
    cells[here] = TRACK
    cells[there] = MOUSE
    if depth == 0:
        return NO_EXIT_FOUND, there, depth
    return SEARCHING, there, depth


@kernel
def begin(
    cells: Array, stack: Array, offsets: Offsets, start: int, exits: Exits
) -> tuple[Work, int]:
    stack[0] = start  # the sentinel: without it, the mouse gives up on first coming back here
    cells[start] = MOUSE
    return (cells, stack, offsets), 1


@kernel
def route(
    cells: Array, stack: Array, offsets: Offsets, start: int, here: int, depth: int
) -> tuple[int, int]:
    """Above its sentinel, the stack is the route so far."""
    stack[depth] = here
    stack[depth + 1] = exit_beside(cells, offsets, here)
    return 1, depth + 2


SEARCH = Algorithm(
    begin, step, Order.STACK, has_sentinel=True, route=route, marks_route=True, goes_shortest=False
)
