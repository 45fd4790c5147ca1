"""The grid that step functions work on: one flat array, a byte a cell, with a border round it.

A cell is an index, so a direction is an offset to add. The border stands in for a bounds test.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from mazemouse.core.words import Cell, Location, Status
from mazemouse.engine.kernel import array_kernel, kernel

Array: TypeAlias = NDArray[Any]

# What a cell holds. From MOUSE on, a way (0 to 3: west, north, east, south) is added to the code.
PATH, WALL, EXIT, BORDER, TRACK, FRONTIER = range(6)
MOUSE = 8  # the way that it faces
ROUTE = 12  # on the stack; the way that the mouse left it
TRAIL = 16  # drawn like ROUTE, but on no stack
VISITED = 20  # taken from the queue; the way that it was reached
QUEUED = 24  # in the queue; the way that it was reached. A* adds WAYS times its bucket
WAYS = 4
WEST, NORTH, EAST, SOUTH = range(WAYS)  # the offset of SOUTH is the grid's width
CODES = QUEUED + 4 * WAYS

KIND = np.array([c if c < MOUSE else min(c - c % WAYS, QUEUED) for c in range(CODES)], np.uint8)
"""Each code without its way and bucket."""

CODE_OF = {Cell.PATH: PATH, Cell.WALL: WALL, Cell.EXIT: EXIT, Cell.MOUSE: MOUSE, Cell.TRACK: TRACK}
CELL_OF = [{c: cell for cell, c in CODE_OF.items()}.get(kind, Cell.TRACK) for kind in KIND]
LETTER_OF = np.array([ord(cell.value) for cell in CELL_OF], np.uint8)

SEARCHING, EXIT_FOUND, NO_EXIT_FOUND = map(int, Status)
FINISHED = EXIT_FOUND  # what a generator reports at its end


@array_kernel
def blank_grid(rows: int, columns: int) -> Array:
    """A 2-D grid with its border in place, and its inside still to be filled."""
    grid = np.empty((rows + 2, columns + 2), np.uint8)
    grid[0] = grid[-1] = grid[:, 0] = grid[:, -1] = BORDER
    return grid


@array_kernel
def offsets_for(columns: int) -> Array:
    return np.array((-1, -(columns + 2), 1, columns + 2))


@kernel
def cell_at(row: int, column: int, columns: int) -> int:
    return (row + 1) * (columns + 2) + column + 1


@kernel
def place_of(cell: Any, columns: int) -> Any:
    """The row and column of a cell, or of each in an array of cells."""
    row = cell // (columns + 2)
    return row - 1, cell - row * (columns + 2) - 1


def location_of(cell: int, columns: int) -> Location:
    return Location(*place_of(int(cell), columns))


def inside(cells: Array, columns: int) -> Array:
    """The cells as rows and columns, without the border."""
    return cells.reshape(-1, columns + 2)[1:-1, 1:-1]
