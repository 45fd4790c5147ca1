"""Wilson's generator: walk at random until the maze is met, rubbing out loops, then dig the walk.

Every possible maze is equally likely. Time: a few dozen steps a room, more in a long thin maze.
Space: four bytes for each room of the walk.
"""

import numpy as np

from mazemouse.engine.dice import choose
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
from mazemouse.engine.run import Work
from mazemouse.generators.rooms import door_between, room_at

NOWHERE = 0
Memo = tuple[int, int, int]


@kernel
def step(
    cells: Array, walk: Array, offsets: Array, rooms: int, here: int, memo: Memo, die: int
) -> tuple[int, int, Memo]:
    depth, loop, number = memo  # `loop` is the room to go back to, while a loop is rubbed out
    if depth and (loop or cells[here] == PATH):  # go back a room, rubbing out or digging
        there = walk[depth - 1]
        cells[door_between(here, there)] = cells[there] = WALL if loop else PATH
        return SEARCHING, there, (depth - 1, NOWHERE if there == loop else loop, number)
    if cells[here] == PATH:  # start the next walk, from the first room that is not dug yet
        while number < rooms and cells[room_at(number, offsets)] == PATH:
            number += 1
        if number == rooms:
            return FINISHED, here, memo
        return SEARCHING, room_at(number, offsets), (depth, loop, number)
    way = choose(die, WAYS)
    there = here + 2 * offsets[way]
    if cells[there] == BORDER:
        return SEARCHING, here, memo
    if cells[there] >= ROUTE:
        return SEARCHING, here, (depth, there, number)
    cells[here], cells[door_between(here, there)] = ROUTE + way, TRAIL + way
    walk[depth] = here  # push
    return SEARCHING, there, (depth + 1, loop, number)


def begin(cells: Array, offsets: Array, rooms: int, first: int) -> tuple[Work, Memo]:
    cells[first] = PATH
    return (cells, np.empty(rooms, np.int32), offsets, rooms), (0, NOWHERE, 0)
