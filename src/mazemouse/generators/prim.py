"""Prim's generator: grow the maze by a random room on its frontier. Many short dead ends.

Time: one step a room. Space: four bytes for each room on the frontier.
"""

import numpy as np

from mazemouse.engine.algorithms import Algorithm, Order, Work
from mazemouse.engine.grid import FINISHED, FRONTIER, PATH, SEARCHING, WALL, WAYS, Array
from mazemouse.engine.kernel import kernel
from mazemouse.generators.dice import choose, reroll
from mazemouse.generators.rooms import NO_WAY, random_way


@kernel
def step(
    cells: Array, frontier: Array, offsets: Array, here: int, size: int, die: int
) -> tuple[int, int, int]:
    slot = choose(die, size)
    here = frontier[slot]
    frontier[slot] = frontier[size - 1]  # the last fills the gap
    way = random_way(cells, offsets, here, PATH, reroll(die, size))
    size -= 1
    cells[here] = PATH
    if way != NO_WAY:  # only the first room has nothing to join
        cells[here + offsets[way]] = PATH
    for way in range(WAYS):
        there = here + 2 * offsets[way]
        if cells[there] == WALL:
            cells[there] = FRONTIER
            frontier[size] = there
            size += 1
    if size == 0:
        return FINISHED, here, size
    return SEARCHING, here, size


def begin(cells: Array, offsets: Array, rooms: int, first: int) -> tuple[Work, int]:
    frontier = np.empty(rooms, np.int32)
    frontier[0] = first
    cells[first] = FRONTIER
    return (cells, frontier, offsets), 1


CARVER = Algorithm(begin, step, Order.RANDOM)
