"""Drawing on a maze, with undo and redo."""

import numpy as np

from mazemouse.core.maze import Maze
from mazemouse.core.words import Location
from mazemouse.engine.grid import EXIT, MOUSE, Array
from mazemouse.replay.marks import stamp

MOST_HISTORY_CELLS = 2**28


class Draft:
    """A maze while it is being drawn on. What the pen first touches decides what a stroke does."""

    def __init__(self, maze: Maze) -> None:
        self.rows, self.columns = maze.size
        self._walls = maze.walls.copy()
        self._ends = [maze.start, *maze.exits]
        self._held: int | None = None
        self._builds = True
        self._pen = maze.start

    def press(self, loc: Location) -> None:
        self._held = self._ends.index(loc) if loc in self._ends else None
        self._builds, self._pen = not self._walls[loc], loc
        self.drag(loc)

    def drag(self, loc: Location) -> None:
        if self._held is not None:
            if loc not in self._ends:
                self._ends[self._held] = loc
            return
        count = max(abs(loc.row - self._pen.row), abs(loc.column - self._pen.column)) + 1
        rows, columns = np.linspace(self._pen, loc, count).round().astype(int).T
        self._walls[rows, columns] = self._builds  # a quick hand skips cells: join them up
        self._pen = loc

    def maze(self) -> Maze:
        self._walls[tuple(np.transpose(self._ends))] = False
        return Maze(self._walls, self._ends[0], self._ends[1:])

    def picture(self, rows: slice, columns: slice) -> Array:
        codes = self._walls[rows, columns].astype(np.uint8)
        down, across = range(self.rows)[rows], range(self.columns)[columns]
        for number, loc in enumerate(self._ends):
            stamp(codes, down, across, loc, EXIT if number else MOUSE)
        return codes


class History:
    """The mazes that drawing has gone through, and the last that was saved."""

    def __init__(self, maze: Maze) -> None:
        self._mazes, self._at, self._saved = [maze], 0, maze

    @property
    def maze(self) -> Maze:
        return self._mazes[self._at]

    @property
    def is_unsaved(self) -> bool:
        return self.maze is not self._saved

    def add(self, maze: Maze) -> None:
        if maze != self.maze:
            kept = MOST_HISTORY_CELLS // maze.walls.size
            self._mazes = [*self._mazes[: self._at + 1][-kept:], maze]
            self._at = len(self._mazes) - 1

    def undo(self) -> None:
        self._at = max(self._at - 1, 0)

    def redo(self) -> None:
        self._at = min(self._at + 1, len(self._mazes) - 1)

    def mark_saved(self) -> None:
        self._saved = self.maze
