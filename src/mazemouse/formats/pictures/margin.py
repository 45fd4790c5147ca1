"""Round a maze with no outer wall, blank cells look like a margin, and a margin like cells."""

import numpy as np

from mazemouse.core.errors import MazeError
from mazemouse.core.words import Location
from mazemouse.formats.pictures.decode import Numbers
from mazemouse.formats.pictures.shapes import has_outer_wall
from mazemouse.formats.pictures.tracing import Tracing

WHOLE = 0.6  # pixels: a picture that was scaled has its cells' edges rounded by this much


def with_blank_cells(tracing: Tracing, ends: list[Location | str]) -> Tracing:
    """A blank that is whole cells wide is floor, unless it is on all four sides."""
    walls, ink, down, across = tracing
    height, width = ink.inked.shape
    rows = _cells_outside(down, height)
    columns = _cells_outside(across, width)
    has_blank_cells = rows and columns and any(rows + columns)
    if not has_blank_cells or has_outer_wall(walls) or tracing.is_of_lines:
        return tracing
    places = [end for end in ends if isinstance(end, Location)]
    is_in_use = any(row >= len(walls) or column >= len(walls.T) for row, column in places)
    if all(rows + columns) and not is_in_use:
        raise MazeError(
            "The maze has no outer wall, so the blank round it could be floor or a margin. "
            "If it is a margin, crop it off. If it is floor, draw a wall round it."
        )
    walls = np.pad(walls, (rows, columns))
    down = np.linspace(0, height, len(walls) + 1)
    across = np.linspace(0, width, len(walls.T) + 1)
    return Tracing(walls, ink, down, across)


def _cells_outside(bounds: Numbers, length: int) -> tuple[int, ...]:
    """How many cells there is room for before and after a grid, if those are whole numbers."""
    pitch = bounds[1] - bounds[0]
    room = np.array([bounds[0], length - bounds[-1]])
    cells = np.round(room / pitch).clip(0)
    are_whole = np.abs(room - cells * pitch).max() <= WHOLE
    return tuple(map(int, cells)) if are_whole else ()
