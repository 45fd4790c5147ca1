"""Reads walls that fill whole cells, with or without ruled lines between the cells."""

import numpy as np

from mazemouse.formats.pictures.colours import FULL, Ink
from mazemouse.formats.pictures.decode import Mask, Numbers
from mazemouse.formats.pictures.draw_back import Cores, Overlay, allow_marks, insist_on_floor
from mazemouse.formats.pictures.grid import SMALL_PITCH, Spacing, is_square, places_within
from mazemouse.formats.pictures.lines import FAINTEST, STANDING, UNEVEN, darkest_across, overlay_for
from mazemouse.formats.pictures.paint import settle_paint
from mazemouse.formats.pictures.pixels import Box, box_round, exact_side
from mazemouse.formats.pictures.shapes import has_outer_wall
from mazemouse.formats.pictures.tracing import MisfitError, Tracing

WIDEST_SEAM = 0.26  # of a cell: ruling and blur make a block's ink this much wider or narrower
MOST_CUT_OFF = 0.4  # of a cell: half a cell of dark margin is not a row of walls
MOST_ROWS = 0.75  # on a grid that is finer than the maze, at most two rows in three are new
LEAST_CUT_OFF = 1.5  # pixels: blur and rounding move the edge of the smallest cell this far
BAR_ROWS = 3  # an outer wall may be doubled, but one that is this thick is something else

# Shades, as shares of the wall's.
SPECKED = 0.04  # a cell with part of a small word in it is this much darker than the floor
FAINT = 0.22  # a cell that is darker all over is not plain floor
SOLID = 0.62  # blur leaves this much of a small block that stands alone

# Shares of a cell.
PAINTED = 0.7  # a route that is a line leaves more of the cell to be seen
FLAT = 0.85  # a faint cell is of one shade, as one with a letter in it is not
MOST_MISSING = 0.15  # blur rounds off the corners of a wall
MOST_STRAY = 0.04  # JPEG leaves specks on the floor


def could_be_blocks(spacing: Spacing) -> bool:
    return abs(spacing.seam) <= WIDEST_SEAM * spacing.pitch


def read_blocks(ink: Ink, box: Box, down: Spacing, across: Spacing) -> Tracing:
    height, width = ink.inked.shape
    overlay = Overlay(_cores(box.rows, down, height), _cores(box.columns, across, width))
    colours = overlay.middles(ink.picture.indexes)
    is_solid = (ink.shade_of > SOLID * FULL) & ~ink.is_paint
    if not 1 < np.count_nonzero(is_solid[colours]) < colours.size - 1:
        raise MisfitError("it has no cells of both wall and floor")
    for cells in (is_solid, is_solid | ink.is_paint):  # a route could hide that rows are alike
        if _is_too_fine(cells[colours], is_square(down, across)):
            raise MisfitError("the grid is finer than the maze")
    insist_on_floor(ink, colours[~is_solid[colours]])

    shades = overlay.sample(ink.ink_map)
    hidden = ink.is_paint[overlay.sample(ink.picture.indexes)]
    covered = overlay.means(hidden)
    painted = covered > PAINTED
    level = overlay.means(shades) / FULL / np.where(painted, np.inf, 1 - covered)
    walls = level > SOLID
    is_flat = overlay.means((shades > FAINT * FULL) | hidden) > FLAT
    faint = (level > FAINT) & is_flat & ~walls

    tracing = Tracing(walls, ink, overlay.down.bounds, overlay.across.bounds)
    differs = overlay.draw(walls) != (shades > FULL / 2)
    wrong = overlay.means(differs & ~hidden & ~overlay.draw(faint))
    tracing.refuse(walls & (wrong > MOST_MISSING), "a cell is only partly wall")
    allow_marks(tracing, ~walls & (covered < 0.5) & (wrong > MOST_STRAY), down.blur)
    if min(down.pitch, across.pitch) >= SMALL_PITCH:  # a smaller cell has no room for a line
        _check_ruling(tracing, ~walls & ~faint & (covered == 0), down, across)
    tracing = settle_paint(tracing, painted, faint)
    _refuse_surroundings(tracing.walls, level)
    return tracing


def _cores(span: range, spacing: Spacing, length: int) -> Cores:
    first = spacing.begins + spacing.seam / 2
    starts = places_within(span, first, spacing.pitch, spacing.pitch, share=0.5)
    if len(starts) < 2:
        raise MisfitError("it has too few cells")
    bounds = np.append(starts, starts[-1] + spacing.pitch)
    overhang = max(abs(bounds[0] - span.start), abs(bounds[-1] - span.stop))
    if overhang > min(2 * spacing.blur + 1, max(MOST_CUT_OFF * spacing.pitch, LEAST_CUT_OFF)):
        raise MisfitError("its outermost cells are cut off")
    return Cores(bounds, spacing.blur, length)


def _is_too_fine(walls: Mask, are_square: bool) -> bool:
    """On too fine a grid, rows that are alike come in runs of one length, or of two by turns."""
    for lines in (walls, walls.T):
        differs = np.diff(lines, axis=0).any(axis=1)
        runs = np.diff(np.flatnonzero(differs))
        is_repeated = (runs[2:] == runs[:-2]) & (runs[2:] + runs[1:-1] > 2)
        is_in_step = np.count_nonzero(is_repeated) > max(2, MOST_ROWS * len(is_repeated))
        if is_in_step or (differs.mean() < MOST_ROWS and not are_square):
            return True
    return exact_side(walls) > 1


def _refuse_surroundings(walls: Mask, level: Numbers) -> None:
    """A margin can fall on the grid, and a title's small letters can pass for blur."""
    built = box_round(walls)
    if built is None or walls[:BAR_ROWS].all():
        raise MisfitError("its top is a title bar or a desktop")
    is_specked = level > np.median(level[~walls]) + SPECKED
    has_words = np.count_nonzero(is_specked) > np.count_nonzero(built.of(is_specked)) + 1
    if has_words or (has_outer_wall(built.of(walls)) and built.of(walls).shape != walls.shape):
        raise MisfitError("its outer rows are no part of the maze")


def _check_ruling(tracing: Tracing, floor: Mask, down: Spacing, across: Spacing) -> None:
    """A line between two floor cells is ruling only if all such cells have one. Else it is wall."""
    tops = tracing.down[:-1] + 0.5
    lefts = tracing.across[:-1] + 0.5
    seams = overlay_for(tracing.ink, tops, lefts, down._replace(width=1), across._replace(width=1))
    level = seams.means(darkest_across(tracing.ink.ink_map, seams))
    above = level[2:-1:2, 1::2][floor[:-1] & floor[1:]]
    beside = level[1::2, 2:-1:2][floor[:, :-1] & floor[:, 1:]]
    between = np.append(above, beside)
    if len(between) and between.max() > UNEVEN * np.quantile(between, FAINTEST) + STANDING:
        raise MisfitError("a thin wall is among thick ones", floor.size / 2)
