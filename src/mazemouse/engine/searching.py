"""Sets a search going on a maze, and reads the route off it at the end."""

import numpy as np

from mazemouse.core.maze import Maze
from mazemouse.engine.algorithms import Algorithm
from mazemouse.engine.grid import (
    EXIT,
    EXIT_FOUND,
    Array,
    blank_grid,
    cell_at,
    offsets_for,
    place_of,
)
from mazemouse.engine.kernel import kernel
from mazemouse.engine.run import Run
from mazemouse.engine.switch import Engine


class SearchRun(Run):
    """A run that lays out its own grid, and knows where its route will be."""

    def __init__(self, search: Algorithm, maze: Maze) -> None:
        walls, rows, columns, start, exits = maze.packed
        grid = blank_grid(rows, columns)
        grid[1:-1, 1:-1] = np.frombuffer(walls, np.bool_).reshape(rows, columns)  # true casts to 1
        cells = grid.reshape(-1)
        exit_cells = np.array([with_border(exit, columns) for exit in exits])
        cells[exit_cells] = EXIT

        self.search = search
        self.memory = np.empty(search.slots_per_cell * len(cells), np.int32)
        """Where the search keeps its stack or queue."""
        self.offsets = offsets_for(columns)
        self.start = with_border(start, columns)
        work, counters = search.begin(cells, self.memory, self.offsets, self.start, exit_cells)
        super().__init__(search.step, work, self.start, counters)

    def route(self) -> Array:
        """The cells from start to exit, if one has been found. This uses up the stack or queue."""
        if self.status != EXIT_FOUND:
            return np.empty(0, np.int32)
        arguments = self.cells, self.memory, self.offsets, self.start, self.here, self.counters
        first, last = Engine.call(self.search.route, *arguments, returns=(0, 0))
        route = self.memory[first:last]
        is_short = len(route) < len(self.memory) // 4
        return route.copy() if is_short else route  # a copy lets go of the rest of the memory


@kernel
def with_border(index: int, columns: int) -> int:
    """The cell of one of a `Maze`'s indexes, which count no border."""
    row, column = divmod(index, columns)
    return cell_at(row, column, columns)


def path_of(route: Array, columns: int) -> Array:
    """A route's cells as an N x 2 array of rows and columns."""
    path = np.empty((len(route), 2), np.int32)
    Engine.call(fill_path, path, route, columns)
    return path


@kernel
def fill_path(path: Array, route: Array, columns: int) -> None:
    for index in range(len(route)):
        row, column = place_of(route[index], columns)
        path[index, 0] = row
        path[index, 1] = column
