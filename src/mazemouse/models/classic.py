"""The assignment's model: one real time step a call, on a real stack."""

from collections.abc import Sequence
from typing import Any

from mazemouse.core.errors import MazeError
from mazemouse.core.maze import Maze, classic_text, not_a_maze
from mazemouse.core.words import Cell, Location, Status
from mazemouse.engine.grid import CELL_OF, LETTER_OF, SEARCHING, cell_at, inside, location_of
from mazemouse.engine.switch import interpretable
from mazemouse.generators.recipe import generate
from mazemouse.models.questions import GridModel
from mazemouse.searches.backtrack import step
from mazemouse.searches.solver import start_search

_STATUSES = tuple(Status)


class MazeModel(GridModel):
    """A maze with a mouse in it. With no maze given, it makes a classic one.

    >>> model = MazeModel(Maze([[0, 0, 0]], start=(0, 2), exits=[(0, 0)]))
    >>> model.search_maze(), model.mouse_loc, len(model.stack)
    (<Status.SEARCHING: 0>, [0, 1], 2)
    """

    def __init__(self, maze: Maze | None = None) -> None:
        if not isinstance(maze, Maze | None):
            raise MazeError(not_a_maze(maze))
        self._begin(maze or generate())

    def create_maze(self, **options: Any) -> None:
        """Start again on a new classic maze. Takes the options of `generate`."""
        self._begin(generate(**options))

    def _begin(self, maze: Maze) -> None:
        self.maze = maze
        self.size = maze.size
        _, self._columns = maze.size
        self._run = start_search(maze, "backtrack")
        self._cells, self._stack, self._offsets = interpretable(self._run.work)

    def __getstate__(self) -> dict[str, Any]:
        """For `copy` and `pickle`, which cannot take the memoryviews."""
        return {name: value for name, value in vars(self).items() if type(value) is not memoryview}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._cells, self._stack, self._offsets = interpretable(self._run.work)

    def search_maze(self) -> Status:
        """Take one time step. Once the search has ended, repeat its report."""
        run = self._run
        if run.status == SEARCHING:
            run.status, run.here, run.counters = step(
                self._cells, self._stack, self._offsets, run.here, run.counters
            )
        return _STATUSES[run.status]

    @property
    def mouse_loc(self) -> Location:
        return location_of(self._run.here, self._columns)

    @property
    def stack(self) -> Sequence[Location]:
        """The live stack, bottom first. It reads like a list."""
        return _Stack(self)

    def __getitem__(self, loc: Sequence[int]) -> Cell:
        code: int = self._cells[cell_at(*self._on_grid(loc), self._columns)]
        return CELL_OF[code]

    def __str__(self) -> str:
        return classic_text(LETTER_OF[inside(self._run.cells, self._columns)])


class _Stack(Sequence[Location]):
    """Makes a location only when asked, so that `len` is quick at any depth."""

    def __init__(self, model: MazeModel) -> None:
        self._model = model

    def __len__(self) -> int:
        depth: int = self._model._run.counters
        return depth

    def __getitem__(self, index: Any) -> Any:
        columns = self._model._columns
        live = self._model._stack[: len(self)]
        found = live[index]
        if isinstance(index, slice):
            return [location_of(cell, columns) for cell in found]
        return location_of(found, columns)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))
