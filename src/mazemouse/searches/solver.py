"""Solving is stepping until done."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazemouse.core.errors import MazeError
from mazemouse.core.maze import Maze, not_a_maze
from mazemouse.engine.grid import (
    EXIT,
    EXIT_FOUND,
    Array,
    blank_grid,
    cell_at,
    offsets_for,
    place_of,
)
from mazemouse.engine.kernel import PATIENCE, Engine, array_kernel, compiled, kernel
from mazemouse.engine.run import Run, Step, driver
from mazemouse.searches import astar, backtrack, bfs


class Search(NamedTuple):
    begin: Callable[..., Any]
    """Makes the `work` (cells first, then the stack or queue) and the first `memo`."""
    step: Step
    route: Callable[..., tuple[int, int]]
    """Writes the route over the stack or queue, and says in which slice of it."""


SEARCHES = {
    "backtrack": Search(backtrack.begin, backtrack.step, backtrack.route),
    "bfs": Search(bfs.begin, bfs.step, bfs.route),
    "astar": Search(astar.begin, astar.step, astar.route),
}
SMALL = 2**16
"""Up to so many cells, a compiled search is over too soon to need progress or cancelling."""


class Result:
    """What a search found: `found`, `steps`, and the `path` from start to exit inclusive."""

    __slots__ = ("_route", "maze", "search", "steps")

    def __init__(self, maze: Maze, search: str, steps: int, route: Array) -> None:
        self.maze, self.search, self.steps = maze, search, steps
        self._route = route

    @property
    def found(self) -> bool:
        return len(self._route) > 0

    @property
    def moves(self) -> int:
        """The route's length, from the start onto the exit; 0 if there is none."""
        return max(len(self._route) - 1, 0)

    @property
    def path(self) -> NDArray[np.int32]:
        """An N x 2 array of rows and columns, empty if there is no way out."""
        if self._route.ndim == 1:  # a large maze's route stays half the size until it is asked for
            path = np.empty((len(self._route), 2), np.int32)
            Engine.call(_fill_path, path, self._route, self.maze.size[1])
            self._route = path
        return self._route

    def __bool__(self) -> bool:
        return self.found

    def __repr__(self) -> str:
        return f"<Result found={self.found} steps={self.steps} moves={self.moves}>"

    def _repr_html_(self) -> str | None:
        from mazemouse.exports.notebook import result_player

        return result_player(self)


def solve(maze: Maze, search: str = "backtrack") -> Result:
    """Search a maze to the end, with "backtrack", "bfs" or "astar". The last two go shortest."""
    if not isinstance(maze, Maze):
        raise MazeError(not_a_maze(maze))
    walls, rows, columns, start, exits = maze.packed
    if len(walls) <= SMALL and len(exits) == 1 and Engine.spent >= PATIENCE:
        steps, path = _in_one_call(search)(walls, rows, columns, start, exits[0])
        return Result(maze, search, steps, path)
    run = start_search(maze, search)
    run.finish("Searching")
    return Result(maze, search, run.steps, route_of(run, search))


def named(search: str) -> Search:
    if search not in SEARCHES:
        raise MazeError(f"There is no search {search!r}. Choose from {', '.join(SEARCHES)}.")
    return SEARCHES[search]


def start_search(maze: Maze, search: str) -> Run:
    begin, step, _ = named(search)
    walls, rows, columns, start, exits = maze.packed
    cells, here, goals = _lay_out(walls, rows, columns, start, np.array(exits))
    work, memo = begin(cells, offsets_for(columns), here, goals)
    return Run(step, work, here, memo)


def route_of(run: Run, search: str) -> Array:
    """The cells from start to exit of a finished run. This uses up its stack or queue."""
    _, memory, *_ = run.work
    if run.status != EXIT_FOUND:
        return np.empty(0, np.int32)
    first, last = Engine.call(named(search).route, *run.work, run.here, run.memo)
    route: Array = memory[first:last]
    return route.copy() if len(route) < len(memory) // 4 else route


@array_kernel
def _lay_out(walls: bytes, rows: int, columns: int, start: int, exits: Array) -> Any:
    grid = blank_grid(rows, columns)
    # A copy. Numba takes seconds longer to compile it as an assignment to the slice.
    np.positive(np.frombuffer(walls, np.uint8).reshape(rows, columns), grid[1:-1, 1:-1])
    cells = grid.reshape(-1)
    for number, exit in enumerate(exits):
        exits[number] = cell_at(exit // columns, exit % columns, columns)
        cells[exits[number]] = EXIT
    return cells, cell_at(start // columns, start % columns, columns), exits


@kernel
def _fill_path(path: Array, route: Array, columns: int) -> None:
    for index in range(len(route)):
        path[index, 0], path[index, 1] = place_of(route[index], columns)


@cache
def _in_one_call(search: str) -> Callable[..., Any]:
    """The same parts as one kernel: on a small maze, each call costs more than the search."""
    begin, step, route = named(search)
    drive = driver(step)

    def search_small(walls: bytes, rows: int, columns: int, start: int, exit: int) -> Any:
        cells, here, goals = _lay_out(walls, rows, columns, start, np.full(1, exit))
        work, memo = begin(cells, offsets_for(columns), here, goals)
        status, here, memo, steps = drive(work, here, memo, 2 * len(cells), None, None)
        first, last = route(*work, here, memo) if status == EXIT_FOUND else (0, 0)
        path = np.empty((last - first, 2), np.int32)
        _fill_path(path, work[1][first:last], columns)
        return steps, path

    return compiled(search_small)
