"""Kruskal's generator: try the doors in random order, and open each that joins two regions.

Time: about one step a door. Space: four bytes a cell.
"""

import numpy as np

from mazemouse.engine.algorithms import Algorithm, Order, Work
from mazemouse.engine.grid import FINISHED, PATH, SEARCHING, SOUTH, Array, inside
from mazemouse.engine.kernel import kernel
from mazemouse.generators.dice import choose

Counters = tuple[int, int]


@kernel
def step(
    cells: Array, doors: Array, leaders: Array, width: int, here: int, counters: Counters, die: int
) -> tuple[int, int, Counters]:
    untried, regions = counters
    if regions == 1:
        return FINISHED, here, counters
    slot = choose(die, untried)
    door = doors[slot]
    doors[slot] = doors[untried - 1]  # the last fills the gap
    is_between_rows = door // width % 2 == 1
    across = width if is_between_rows else 1
    one = leader(leaders, (door - across) // 2)
    other = leader(leaders, (door + across) // 2)
    if one != other:
        leaders[max(one, other)] = min(one, other)
        cells[door] = PATH
        regions -= 1
    return SEARCHING, door, (untried - 1, regions)


@kernel
def leader(leaders: Array, room: int) -> int:
    """The room that stands for this room's region. The way to it is halved at each asking."""
    while leaders[room] != room:
        leaders[room] = leaders[leaders[room]]
        room = leaders[room]
    return room


def begin(cells: Array, offsets: Array, rooms: int, first: int) -> tuple[Work, Counters]:
    width = int(offsets[SOUTH])
    inside(cells, width - 2)[1::2, 1::2] = PATH
    row_starts = np.arange(2 * width, len(cells) - 2 * width, 2 * width, dtype=np.int32)
    room_columns = np.arange(2, width - 2, 2, dtype=np.int32)
    room_cells = np.add.outer(row_starts, room_columns)
    east_doors = room_cells[:, :-1] + 1
    south_doors = room_cells[:-1] + width
    doors = np.concatenate([east_doors.ravel(), south_doors.ravel()])
    leaders = np.arange(len(cells) // 2, dtype=np.int32)  # a room's cell is even: halve it
    return (cells, doors, leaders, width), (len(doors), rooms)


CARVER = Algorithm(begin, step, Order.RANDOM)
