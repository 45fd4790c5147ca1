"""The grid that step functions work on: one flat array, a byte a cell, with a border round it.

A cell is an index, so a direction is an offset to add. The border stands in for a bounds test.
"""

from typing import Any, TypeAlias

import numpy as np

from mazemouse.core.words import Cell, Location, Status
from mazemouse.engine.kernel import kernel

Array: TypeAlias = np.ndarray[Any, Any]
Offsets: TypeAlias = tuple[int, int, int, int]
"""What to add to a cell to go west, north, east and south."""

# What a cell holds. From MOUSE on, a way (0 to 3: west, north, east, south) is added to the code.
PATH, WALL, EXIT, BORDER, TRACK, FRONTIER = range(6)
IN_WALL = 6  # only drawn: a student's mouse that has walked into a wall
MOUSE = 8  # the way that it faces
ROUTE = 12  # on the stack; the way that the mouse left it
TRAIL = 16  # drawn like ROUTE, but on no stack
VISITED = 20  # taken from the queue; the way that it was reached
QUEUED = 24  # in the queue; the way that it was reached. A* adds WAYS times its bucket
WAYS = 4
WEST, NORTH, EAST, SOUTH = range(WAYS)  # the offset of SOUTH is the grid's width
CODES = QUEUED + 4 * WAYS


def _kind_of(code: int) -> int:
    if code < MOUSE:
        return code
    if code >= QUEUED:
        return QUEUED
    return code - code % WAYS


KIND = np.array([_kind_of(code) for code in range(CODES)], np.uint8)
"""Each code without its way and bucket."""

CODE_OF = {Cell.PATH: PATH, Cell.WALL: WALL, Cell.EXIT: EXIT, Cell.MOUSE: MOUSE, Cell.TRACK: TRACK}
_CELL_OF_KIND = {kind: cell for cell, kind in CODE_OF.items()}
CELL_OF = [_CELL_OF_KIND.get(kind, Cell.TRACK) for kind in KIND]
LETTER_OF = np.array([ord(cell.value) for cell in CELL_OF], np.uint8)

SEARCHING, EXIT_FOUND, NO_EXIT_FOUND = map(int, Status)
FINISHED = EXIT_FOUND  # what a generator reports at its end


def blank_grid(rows: int, columns: int) -> Array:
    """A 2-D grid with its border in place, and its inside still to be filled."""
    grid = np.empty((rows + 2, columns + 2), np.uint8)
    grid[0] = grid[-1] = grid[:, 0] = grid[:, -1] = BORDER
    return grid


@kernel
def offsets_for(columns: int) -> Offsets:
    width = columns + 2
    return -1, -width, 1, width


@kernel
def way_of(code: int) -> int:
    return code % WAYS


@kernel
def mark_visited(cells: Array, cell: int) -> None:
    """The cell keeps the way that it was reached."""
    cells[cell] = VISITED + way_of(cells[cell])


@kernel
def cell_at(row: int, column: int, columns: int) -> int:
    return (row + 1) * (columns + 2) + column + 1


@kernel
def place_of(cell: int, columns: int) -> tuple[int, int]:
    """The row and column of a cell."""
    row, column = divmod(cell, columns + 2)
    return row - 1, column - 1


def location_of(cell: int, columns: int) -> Location:
    return Location(*place_of(int(cell), columns))


def inside(cells: Array, columns: int) -> Array:
    """The cells as rows and columns, without the border."""
    return cells.reshape(-1, columns + 2)[1:-1, 1:-1]
