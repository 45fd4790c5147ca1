"""The classic maze: walls at random, the mouse on the east edge and the exit on the west.

A seed stands for an endless row of mazes, numbered from 0. Each takes the next stretch of the
seed's stream: a word whose two halves choose the mouse's row and the exit's, then 16 bits a cell
in reading order, rounded up to a whole word. A cell is a wall if its bits are below
round(walls * 65536). `generate` gives maze 0, or the first with a way out; `trials` searches many.
"""

from typing import Any

import numpy as np

from mazemouse.core.maze import Maze
from mazemouse.engine.dice import choose, words
from mazemouse.engine.grid import EXIT, MOUSE, PATH, blank_grid, cell_at, inside, location_of


def lay(size: tuple[int, int], walls: float, seed: int, first: int, count: int) -> Any:
    """Some of a seed's mazes: their bordered grids, one to a row, their starts and their exits."""
    rows, columns = size
    length = 1 + (rows * columns + 3) // 4
    drawn = words(seed, first * length, count * length).reshape(count, length)
    bits = drawn[:, 1:].view("<u2")[:, : rows * columns].reshape(count, rows, columns)
    grids = np.tile(blank_grid(rows, columns), (count, 1, 1))
    grids[:, 1:-1, 1:-1] = (bits < round(walls * 2**16)).view(np.uint8)
    mouse_rows, exit_rows = 1 + choose(drawn.view("<u4")[:, :2].T.astype(np.int64), rows - 2)
    starts, exits = cell_at(mouse_rows, columns - 1, columns), cell_at(exit_rows, 0, columns)
    cells, each = grids.reshape(count, -1), np.arange(count)
    cells[each, starts - 1] = cells[each, exits + 1] = PATH
    cells[each, starts], cells[each, exits] = MOUSE, EXIT
    return cells, starts, exits


def classic_maze(size: tuple[int, int], walls: float, seed: int, number: int = 0) -> Maze:
    _, columns = size
    (cells,), (start,), (exit,) = lay(size, walls, seed, number, 1)
    cells[start] = cells[exit] = PATH
    grid = inside(cells, columns).view(bool)
    return Maze(grid, location_of(start, columns), [location_of(exit, columns)], seed=seed)
