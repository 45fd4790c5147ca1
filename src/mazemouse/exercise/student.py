"""The model that a student's class starts from. It is plain lists, and has no search."""

from collections import deque
from collections.abc import Sequence
from functools import cached_property
from numbers import Integral
from typing import Any

import mazemouse
from mazemouse.core.words import CELLS, Cell, Location
from mazemouse.models.questions import GridModel


class StudentModel(GridModel):
    """Subclass this, and write the method that your exercise asks for.

    Change it with `self[loc] = Cell.TRACK`, `self.mouse_loc = loc` and `self.stack`. These are
    three separate things: setting `mouse_loc` does not change the grid.
    """

    def __init__(self, maze: "mazemouse.Maze | str | None" = None) -> None:
        from mazemouse.exercise.table import exercise_of_class  # which is slow to import

        lines = str(maze or mazemouse.generate()).splitlines()
        self.__grid = [[CELLS[letter] for letter in line.split()] for line in lines]
        self.size = len(self.__grid), len(self.__grid[0])
        row = next(number for number, cells in enumerate(self.__grid) if Cell.MOUSE in cells)
        start = Location(row, self.__grid[row].index(Cell.MOUSE))
        if exercise := exercise_of_class(type(self)):
            self.__grid[start.row][start.column] = exercise.start
        self.__mouse = start
        self.stack = [start]

    @cached_property
    def queue(self) -> deque[Any]:
        return deque()

    def __getitem__(self, loc: Sequence[int]) -> Cell:
        row, column = self._on_grid(loc)
        return self.__grid[row][column]

    def __setitem__(self, loc: Sequence[int], cell: Cell) -> None:
        if not isinstance(cell, Cell):
            raise TypeError(f"a cell must be a Cell, such as Cell.TRACK, not {cell!r}")
        row, column = self._on_grid(loc)
        self.__grid[row][column] = cell

    @property
    def mouse_loc(self) -> Location:
        return self.__mouse

    @mouse_loc.setter
    def mouse_loc(self, loc: Sequence[int]) -> None:
        match loc:
            case (int() | Integral() as row, int() | Integral() as column):
                self.__mouse = Location(int(row), int(column))
            case _:
                raise TypeError(f"mouse_loc must be a Location, not {loc!r}")

    def __str__(self) -> str:
        lines = [" ".join(map(str, row)) + " \n" for row in self.__grid]
        return "".join(lines)
