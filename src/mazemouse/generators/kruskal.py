"""Kruskal's generator: try the doors in random order, and open each that joins two regions.

Time: about one step a door. Space: four bytes a cell.
"""

import numpy as np

from mazemouse.engine.dice import choose
from mazemouse.engine.grid import FINISHED, PATH, SEARCHING, SOUTH, Array, inside
from mazemouse.engine.kernel import kernel
from mazemouse.engine.run import Work

Counts = tuple[int, int]


@kernel
def step(
    cells: Array, doors: Array, leaders: Array, width: int, here: int, counts: Counts, die: int
) -> tuple[int, int, Counts]:
    untried, regions = counts
    if regions == 1:
        return FINISHED, here, counts
    slot = choose(die, untried)
    door, doors[slot] = doors[slot], doors[untried - 1]
    across = width if door // width % 2 else 1
    one, other = leader(leaders, (door - across) // 2), leader(leaders, (door + across) // 2)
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


def begin(cells: Array, offsets: Array, rooms: int, first: int) -> tuple[Work, Counts]:
    width = offsets[SOUTH]
    inside(cells, width - 2)[1::2, 1::2] = PATH
    row_starts = np.arange(2 * width, len(cells) - 2 * width, 2 * width, dtype=np.int32)
    room = np.add.outer(row_starts, np.arange(2, width - 2, 2, dtype=np.int32))
    doors = np.concatenate([(room[:, :-1] + 1).ravel(), (room[:-1] + width).ravel()])
    leaders = np.arange(len(cells) // 2, dtype=np.int32)  # a room's cell is even: halve it
    return (cells, doors, leaders, width), (len(doors), rooms)
