"""Breadth-first search: a queue in place of the stack, so near cells come before far ones.

It finds a shortest route. Time: at most one step a cell. Space: four bytes a cell reached.
"""

from mazemouse.engine.algorithms import Algorithm, Exits, Order, Work
from mazemouse.engine.grid import (
    EXIT,
    EXIT_FOUND,
    NO_EXIT_FOUND,
    PATH,
    QUEUED,
    SEARCHING,
    WAYS,
    Array,
    Offsets,
    mark_visited,
)
from mazemouse.engine.kernel import kernel
from mazemouse.searches.routes import retrace

Ends = tuple[int, int]


@kernel
def step(
    cells: Array, queue: Array, offsets: Offsets, here: int, ends: Ends
) -> tuple[int, int, Ends]:
    front, back = ends
    here = queue[front]  # take from the front
    front += 1
    mark_visited(cells, here)
    for way in range(WAYS):
        there = here + offsets[way]
        if cells[there] == PATH:
            cells[there] = QUEUED + way
            queue[back] = there  # add at the back
            back += 1
        elif cells[there] == EXIT:
            return EXIT_FOUND, here, (front, back)
    if front == back:
        return NO_EXIT_FOUND, here, (front, back)
    return SEARCHING, here, (front, back)


@kernel
def begin(
    cells: Array, queue: Array, offsets: Offsets, start: int, exits: Exits
) -> tuple[Work, Ends]:
    cells[start] = QUEUED
    queue[0] = start
    return (cells, queue, offsets), (0, 1)


SEARCH = Algorithm(begin, step, Order.QUEUE, route=retrace, goes_shortest=True)
