"""What a model must answer. Views know a model by these questions alone."""

from collections.abc import Sequence
from typing import Protocol

from mazemouse.core.words import Cell, Location


class Model(Protocol):
    """What `play` needs. It also shows a `stack`, and N calls `create_maze`, if there is one."""

    @property
    def size(self) -> tuple[int, int]: ...

    @property
    def mouse_loc(self) -> Location: ...

    def __getitem__(self, loc: Location) -> Cell: ...

    def search_maze(self) -> int: ...


class OffGridError(IndexError):
    def __init__(self, loc: Location, rows: int, columns: int) -> None:
        super().__init__(f"{loc} is off the {rows} x {columns} grid")
        self.loc = loc


class GridModel:
    """The questions about a cell, for any model that has a `size` and can give a cell."""

    size: tuple[int, int]

    def __getitem__(self, loc: Sequence[int]) -> Cell:
        raise NotImplementedError

    def in_bounds(self, loc: Sequence[int]) -> bool:
        row, column = loc
        rows, columns = self.size
        return 0 <= row < rows and 0 <= column < columns

    def is_exit(self, loc: Sequence[int]) -> bool:
        return self[loc] is Cell.EXIT

    def is_wall(self, loc: Sequence[int]) -> bool:
        return self[loc] is Cell.WALL

    def is_path(self, loc: Sequence[int]) -> bool:
        return self[loc] is Cell.PATH

    def is_mouse(self, loc: Sequence[int]) -> bool:
        return self[loc] is Cell.MOUSE

    def is_track(self, loc: Sequence[int]) -> bool:
        return self[loc] is Cell.TRACK

    def _on_grid(self, loc: Sequence[int]) -> tuple[int, int]:
        row, column = loc
        rows, columns = self.size
        if not (0 <= row < rows and 0 <= column < columns):
            raise OffGridError(Location(row, column), rows, columns)
        return row, column
