"""The classic maze: walls at random, the mouse on the east edge and the exit on the west.

A seed stands for an endless row of mazes, numbered from 0. Each takes the next stretch of the
seed's stream: a word whose two halves choose the mouse's row and the exit's, then 16 bits a cell
in reading order, rounded up to a whole word. A cell is a wall if its bits are below
round(walls * 65536). `generate` gives maze 0, or the first with a way out; `trials` searches many.
"""

from math import ceil
from typing import Any

import numpy as np

from mazemouse.core.maze import Maze
from mazemouse.engine.grid import EXIT, MOUSE, PATH, Array, blank_grid, cell_at, inside, location_of
from mazemouse.generators.dice import choose, words

CELLS_A_WORD = 4


def lay(
    size: tuple[int, int], walls: float, seed: int, first: int, count: int
) -> tuple[Array, Any, Any]:
    """Some of a seed's mazes: their bordered grids, one to a row, their starts and their exits."""
    rows, columns = size
    length = 1 + ceil(rows * columns / CELLS_A_WORD)
    drawn = words(seed, first * length, count * length).reshape(count, length)
    is_low = drawn.view("<u2") < round(walls * 2**16)
    is_wall = is_low[:, CELLS_A_WORD : CELLS_A_WORD + rows * columns]
    grids = np.tile(blank_grid(rows, columns), (count, 1, 1))
    whole_row = np.dtype((np.void, columns))  # NumPy copies short rows faster as single items
    grids[:, 1:-1, 1:-1].view(whole_row)[:, :, 0] = is_wall.view(whole_row)
    dice = drawn.view("<u4")
    mouse_rows = 1 + choose(dice[:, 0].astype(np.int64), rows - 2)
    exit_rows = 1 + choose(dice[:, 1].astype(np.int64), rows - 2)
    starts = cell_at(mouse_rows, columns - 1, columns)
    exits = cell_at(exit_rows, 0, columns)
    cells = grids.reshape(count, -1)
    each = np.arange(count)
    cells[each, starts - 1] = PATH
    cells[each, exits + 1] = PATH
    cells[each, starts] = MOUSE
    cells[each, exits] = EXIT
    return cells, starts, exits


def classic_maze(size: tuple[int, int], walls: float, seed: int, number: int = 0) -> Maze:
    _, columns = size
    grids, starts, exits = lay(size, walls, seed, number, 1)
    cells = grids[0]
    start = starts[0]
    exit = exits[0]
    cells[start] = PATH
    cells[exit] = PATH
    grid = inside(cells, columns).view(bool)
    return Maze(grid, location_of(start, columns), [location_of(exit, columns)], seed=seed)
