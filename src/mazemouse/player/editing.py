"""Drawing on a maze."""

import numpy as np

from mazemouse.core.maze import Maze
from mazemouse.core.words import Location
from mazemouse.engine.grid import EXIT, MOUSE, Array
from mazemouse.replay.marks import stamp


class Draft:
    """A maze while it is being drawn on. What the pen first touches decides what a stroke does."""

    def __init__(self, maze: Maze) -> None:
        self.rows, self.columns = maze.size
        self._walls = maze.walls.copy()
        self._pieces = [maze.start, *maze.exits]
        self._held: int | None = None
        """Which of the pieces is being dragged."""
        self._builds = True
        self._pen = maze.start

    def press(self, loc: Location) -> None:
        self._held = self._pieces.index(loc) if loc in self._pieces else None
        self._builds = not self._walls[loc]
        self._pen = loc
        self.drag(loc)

    def drag(self, loc: Location) -> None:
        if self._held is None:
            self._draw_line_to(loc)
        elif loc not in self._pieces:
            self._pieces[self._held] = loc

    def _draw_line_to(self, loc: Location) -> None:
        """A quick hand skips cells, so they are joined up."""
        length = max(abs(loc.row - self._pen.row), abs(loc.column - self._pen.column))
        for row, column in np.linspace(self._pen, loc, length + 1):
            self._walls[round(row), round(column)] = self._builds
        self._pen = loc

    def maze(self) -> Maze:
        for loc in self._pieces:
            self._walls[loc] = False
        start, *exits = self._pieces
        return Maze(self._walls, start, exits)

    def picture(self, rows: slice, columns: slice) -> Array:
        codes = self._walls[rows, columns].astype(np.uint8)
        down = range(self.rows)[rows]
        across = range(self.columns)[columns]
        start, *exits = self._pieces
        stamp(codes, down, across, start, MOUSE)
        for loc in exits:
            stamp(codes, down, across, loc, EXIT)
        return codes
