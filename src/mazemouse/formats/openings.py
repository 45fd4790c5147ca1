"""The outermost cells of a grid, and the openings in them."""

import numpy as np
from numpy.typing import NDArray

from mazemouse.core.words import Location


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
