"""Reading the route off a search that has found an exit."""

from mazemouse.engine.grid import EXIT, WAYS, Array
from mazemouse.engine.kernel import kernel


@kernel
def exit_beside(cells: Array, offsets: Array, here: int) -> int:
    way = 0
    while cells[here + offsets[way]] != EXIT:
        way += 1
    return here + int(offsets[way])


@kernel
def retrace(cells: Array, into: Array, offsets: Array, start: int, here: int) -> tuple[int, int]:
    """Walk back along the way that each cell was reached. Say which slice of `into` is filled."""
    first = len(into) - 2
    into[first], into[first + 1] = here, exit_beside(cells, offsets, here)
    while here != start:
        here -= offsets[cells[here] % WAYS]
        first -= 1
        into[first] = here
    return first, len(into)
