"""The outermost cells of a grid: their openings, and whether they are a wall at all."""

import numpy as np
from numpy.typing import NDArray

from mazemouse.core.words import Location

INSIDE = np.s_[1:-1, 1:-1]
FILLS = 0.55
"""Walls are about half of the inside of a maze of corridors. Floor among obstacles is more."""


def rim(size: tuple[int, ...]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The rows and columns of the outermost cells, clockwise from the top left."""
    rows, columns = size
    if min(size) == 1:
        cells = np.arange(rows * columns)
    else:
        top = np.arange(columns - 1)
        right = np.arange(rows - 1) * columns + columns - 1
        last = rows * columns - 1
        cells = np.concatenate([top, right, last - top, last - right])
    return cells // columns, cells % columns


def openings(walls: NDArray[np.bool_]) -> list[list[Location]] | None:
    """The cells of each gap in the outer wall, in reading order. None if there is no such wall."""
    rows, columns = rim(walls.shape)
    is_open = ~walls[rows, columns]
    if is_open.mean() > 0.5:
        return None
    gaps: list[list[Location]] = []
    for index in np.flatnonzero(is_open).tolist():
        if not gaps or not is_open[index - 1]:
            gaps.append([])
        gaps[-1].append(Location(int(rows[index]), int(columns[index])))
    if is_open[0] and is_open[-1]:  # one gap goes round the corner where the rim begins
        gaps[0] += gaps.pop()
    return sorted(sorted(gap) for gap in gaps)


def beside(cells: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The cells that have one of these to the west, north, east or south."""
    padded = np.pad(cells, 1)
    return padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]


def could_be_floor(walls: NDArray[np.bool_], ends: list[Location]) -> bool:
    """Whether the cells that make up the border, taken for `walls`, could as well be the floor."""
    rows, columns = walls.shape
    ends = [end for end in ends if 0 <= end.row < rows and 0 <= end.column < columns]
    on_border = [end for end in ends if end.row in (0, rows - 1) or end.column in (0, columns - 1)]
    if any(walls[end] for end in ends) or any(_is_walled_in(end, walls) for end in on_border):
        return True
    if len(ends) > 1 and _has_spare_opening(walls, ends):
        return True
    if not ends and piece_count(walls) <= 1 < piece_count(~walls):
        return True  # a way from one opening to another would cut the walls in two
    inside = walls[INSIDE]
    if min(inside.shape) > 4 and not inside[rim(inside.shape)].any():
        return bool(inside[INSIDE].mean() > 0.5)  # the next ring in could be the outer wall
    # Ways between thick walls are all of a piece, and obstacles are not.
    unmarked = inside.size - len(ends) + len(on_border)
    return bool(np.count_nonzero(inside) > FILLS * unmarked) and piece_count(~walls) > 1


def _has_spare_opening(walls: NDArray[np.bool_], ends: list[Location]) -> bool:
    """Read inside out, a maze with no outer wall has one wherever an inner wall meets its edge."""
    opened = {cell for gap in openings(walls) or [] for cell in gap}
    ways_in = [near for end in ends if end not in opened for near in end.neighbours()]
    spare = opened.difference(ends, ways_in)
    return any(not _is_walled_in(cell, walls) for cell in spare)


def _is_walled_in(cell: Location, walls: NDArray[np.bool_]) -> bool:
    rows, columns = walls.shape
    near = [(r, c) for r, c in cell.neighbours() if 0 <= r < rows and 0 <= c < columns]
    return all(walls[place] for place in near)


def piece_count(cells: NDArray[np.bool_]) -> int:
    """How many separate pieces the cells make, less one for each loop: Euler's formula."""
    across = cells[:, :-1] & cells[:, 1:]
    down = cells[:-1] & cells[1:]
    squares = across[:-1] & across[1:]
    return int(cells.sum() - across.sum() - down.sum() + squares.sum())
