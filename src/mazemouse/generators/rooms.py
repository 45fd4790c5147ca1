"""What the corridor generators share. A *room* is a cell with an odd row and an odd column.

Rooms are two cells apart, and the cell between two of them is a *door*. At first all is wall.
"""

from mazemouse.engine.grid import SOUTH, WAYS, Array, cell_at
from mazemouse.engine.kernel import kernel
from mazemouse.generators.dice import choose

NO_WAY = -1


@kernel
def room_at(number: int, offsets: Array) -> int:
    """The cell of a room, counting rooms in reading order."""
    width = offsets[SOUTH]
    columns = width - 2
    row, column = divmod(number, columns // 2)
    return cell_at(2 * row + 1, 2 * column + 1, columns)


@kernel
def door_between(here: int, there: int) -> int:
    return (here + there) // 2


@kernel
def random_way(cells: Array, offsets: Array, here: int, code: int, die: int) -> int:
    """The way to one of the rooms next door that hold `code`, each as likely; or NO_WAY."""
    ways = 0  # a list of them, two bits each
    count = 0
    for way in range(WAYS):
        if cells[here + 2 * offsets[way]] == code:
            ways += way << (2 * count)
            count += 1
    if count == 0:
        return NO_WAY
    chosen: int = choose(die, count)
    return (ways >> (2 * chosen)) % WAYS
