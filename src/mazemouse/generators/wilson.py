"""Wilson's generator: walk at random until the maze is met, rubbing out loops, then dig the walk.

Every possible maze is equally likely. Time: a few dozen steps a room, more in a long thin maze.
Space: four bytes for each room of the walk.
"""

import numpy as np

from mazemouse.engine.algorithms import Algorithm, Order, Work
from mazemouse.engine.grid import (
    BORDER,
    FINISHED,
    PATH,
    ROUTE,
    SEARCHING,
    TRAIL,
    WALL,
    WAYS,
    Array,
)
from mazemouse.engine.kernel import kernel
from mazemouse.generators.dice import choose
from mazemouse.generators.rooms import door_between, room_at

NO_LOOP = 0
Counters = tuple[int, int, int]
"""The walk's length; the room to go back to, while a loop is rubbed out; the rooms known dug."""


@kernel
def step(
    cells: Array, walk: Array, offsets: Array, rooms: int, here: int, counters: Counters, die: int
) -> tuple[int, int, Counters]:
    depth, loop, dug = counters
    if loop != NO_LOOP:  # rub out a room of the loop
        there = go_back(cells, walk, here, depth, WALL)
        if there == loop:
            loop = NO_LOOP
        return SEARCHING, there, (depth - 1, loop, dug)
    if cells[here] == PATH and depth > 0:  # the walk has met the maze: dig a room of it
        there = go_back(cells, walk, here, depth, PATH)
        return SEARCHING, there, (depth - 1, loop, dug)
    if cells[here] == PATH:  # start the next walk, from the first room that is not dug yet
        while dug < rooms and cells[room_at(dug, offsets)] == PATH:
            dug += 1
        if dug == rooms:
            return FINISHED, here, counters
        return SEARCHING, room_at(dug, offsets), (depth, loop, dug)
    way = choose(die, WAYS)
    there = here + 2 * offsets[way]
    if cells[there] == BORDER:
        return SEARCHING, here, counters
    if cells[there] >= ROUTE:  # the walk has met itself
        return SEARCHING, here, (depth, there, dug)
    walk[depth] = here  # push
    cells[here] = ROUTE + way
    cells[door_between(here, there)] = TRAIL + way
    return SEARCHING, there, (depth + 1, loop, dug)


@kernel
def go_back(cells: Array, walk: Array, here: int, depth: int, code: int) -> int:
    """Pop a room, and leave `code` in it and in the door to it."""
    there: int = walk[depth - 1]
    cells[door_between(here, there)] = code
    cells[there] = code
    return there


def begin(cells: Array, offsets: Array, rooms: int, first: int) -> tuple[Work, Counters]:
    cells[first] = PATH
    walk = np.empty(rooms, np.int32)
    return (cells, walk, offsets, rooms), (0, NO_LOOP, 0)


CARVER = Algorithm(begin, step, Order.STACK)
