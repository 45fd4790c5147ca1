"""A maze with the route that a search found, and without the cells that it only visited."""

import numpy as np

from mazemouse.core.maze import letter
from mazemouse.core.words import Cell
from mazemouse.engine.grid import MOUSE, Array, cell_at, way_of
from mazemouse.replay.marks import trail
from mazemouse.searches.solver import Result


def route_letters(result: Result) -> Array:
    """Classic letters, with tracks between the mouse and the exit."""
    letters = result.maze.letters()
    rows, columns = result.path[1:-1].T
    letters[rows, columns] = letter(Cell.TRACK)
    return letters


def route_picture(result: Result) -> Array:
    """The codes to draw: the mouse at the start, and arrows from there to the exit."""
    from mazemouse.replay.pictures import picture_at

    codes = picture_at(result.maze, step=0)
    if result.found:
        _, width = result.maze.size
        rows, columns = result.path.T
        cells = np.asarray(cell_at(rows, columns, width))
        arrows = trail(cells, width)
        codes[rows[:-1], columns[:-1]] = arrows
        codes[result.maze.start] = MOUSE + way_of(arrows[0])
    return codes
