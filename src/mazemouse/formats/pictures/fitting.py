"""Tries boxes and grids for one choice of colours: the largest box and the coarsest grid first."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import numpy as np

from mazemouse.core.errors import MazeError
from mazemouse.formats.pictures.blocks import could_be_blocks, read_blocks
from mazemouse.formats.pictures.boxes import are_apart, parts
from mazemouse.formats.pictures.colours import SAME_COLOUR, Ink
from mazemouse.formats.pictures.draw_back import insist_on_clear_paint
from mazemouse.formats.pictures.grid import Spacing, spacings
from mazemouse.formats.pictures.lines import could_be_lines, read_lines
from mazemouse.formats.pictures.outline import insist_on_outline
from mazemouse.formats.pictures.pixels import Box, exact_side, read_pixels
from mazemouse.formats.pictures.shapes import has_corridors
from mazemouse.formats.pictures.tracing import MisfitError, Tracing

SMALL_SIDE = 64  # cells: a crisp icon is too small to fit a grid to, and is taken as it is
FEW_SHADES = 3  # of floor: a picture that was ever a JPEG has more, and blur would pass for cells
MOST_STRETCH = 6  # a plot stretches its cells to fill its axes


class Grid(NamedTuple):
    read: Callable[[Ink, Box, Spacing, Spacing], Tracing]
    down: Spacing
    across: Spacing

    @property
    def coarseness(self) -> tuple[float, bool]:
        """Lines as wide as their rooms come after the blocks that make the same cells."""
        area = self.down.pitch * self.across.pitch
        if self.read is read_lines and self.down.is_even and self.across.is_even:
            area /= 5  # those have a quarter of the area
        return area, self.read is read_lines


def fit(ink: Ink, whole: Box, has_ends: bool) -> Tracing:
    """Raises the misfit that came nearest, if no grid matches."""
    misfits = [MisfitError("no grid fits it")]
    grids = _grids(ink, whole)
    found = _first_match(ink, whole, grids, misfits)
    if found and found.walls.any(axis=0).all() and found.walls.any(axis=1).all():
        return found  # with a blank line through it, it could be two mazes
    boxes = [box for box in parts(ink) if box != whole]
    for box in boxes:
        if part := _first_match(ink, box, _grids(ink, box), misfits):
            _refuse_another(part, [other for other in boxes if are_apart(box, other)])
            return found or part
    if found:
        return found
    is_meant = any(grid.down.is_convincing and grid.across.is_convincing for grid in grids)
    is_floor = ink.picture.distances(ink.floor) < SAME_COLOUR
    is_clean = ink.is_crisp and np.count_nonzero(ink.picture.counts[is_floor]) <= FEW_SHADES
    if is_clean and not is_meant:
        side = exact_side(whole.of(ink.inked))
        if has_ends or max(len(whole.rows), len(whole.columns)) <= SMALL_SIDE * side:
            return read_pixels(ink, whole, side)
    raise max(misfits, key=lambda misfit: misfit.matched)


def _first_match(
    ink: Ink, box: Box, grids: list[Grid], misfits: list[MisfitError]
) -> Tracing | None:
    for read, down, across in grids:
        try:
            tracing = read(ink, box, down, across)
            insist_on_outline(tracing)
            insist_on_clear_paint(tracing)
            return tracing
        except MisfitError as misfit:
            misfits.append(misfit.with_traceback(None))
    return None


def _refuse_another(maze: Tracing, boxes: list[Box]) -> None:
    for box in boxes:
        other = _first_match(maze.ink, box, _grids(maze.ink, box), [])
        if other and has_corridors(other.walls):
            raise MazeError("This picture has more than one maze in it. Crop it to one.")


def _grids(ink: Ink, box: Box) -> list[Grid]:
    mask = box.of(ink.inked)
    downs = spacings(mask.T, box.rows.start, ink.is_crisp)
    acrosses = spacings(mask, box.columns.start, ink.is_crisp)
    grids = []
    for down, across in product(downs, acrosses):
        if not 1 / MOST_STRETCH < down.pitch / across.pitch < MOST_STRETCH:
            continue
        if could_be_lines(down) and could_be_lines(across):
            grids.append(Grid(read_lines, down, across))
        if could_be_blocks(down) and could_be_blocks(across):
            grids.append(Grid(read_blocks, down, across))
    return sorted(grids, key=lambda grid: grid.coarseness, reverse=True)
