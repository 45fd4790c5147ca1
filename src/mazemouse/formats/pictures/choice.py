"""Chooses which colour is the wall.

A maze of corridors is nearly one in negative too: its floor is then walls, and its walls are
ways. The negative inside it has many openings, and the one round it is the page, and has none.
"""

import numpy as np

from mazemouse.core.errors import AmbiguousMazeError, MazeError
from mazemouse.formats.border import INSIDE, piece_count, rim
from mazemouse.formats.pictures.colours import Ink
from mazemouse.formats.pictures.names import name_of
from mazemouse.formats.pictures.pixels import box_round, has_fine_detail, read_pixels
from mazemouse.formats.pictures.shapes import gap_count, has_corridors, has_outer_wall, lone_count
from mazemouse.formats.pictures.tracing import THIN, MisfitError, Tracing

PALE = 150  # the least red, green and blue of a floor that is like paper
FEW_CELLS = 25  # the negative of so small a grid can have corridors by chance
FEW_LONE = 2  # a start and an exit may stand alone among the walls
MOST_OPENINGS = 4  # the negative inside a maze has one for each wall that meets the outer wall
NEARLY = 1 / 3  # of the cells: a damaged maze matches more, and its negative is then no rival
NO_GRID = (
    "No grid of walls fits this picture. A photograph, or a maze that is tilted, round or drawn "
    "freehand, cannot be read. Crop it to the maze, or save it larger, as a PNG."
)


def choose(pairs: list[list[Ink]], has_ends: bool) -> Tracing:
    """`pairs` is the likeliest two colours first, each with the darker as the wall first."""
    misfits = []
    doubtful = []
    for pair in pairs:
        tracings = []
        for ink in pair:
            try:
                tracing = _trace(ink, has_ends)
            except MisfitError as misfit:
                misfits.append(misfit.with_traceback(None))
                continue
            if ink.is_named or _has_no_negative(tracing):
                return tracing
            tracings.append(tracing)
        doubtful += tracings
        likely = list(filter(_is_maze_of_corridors, tracings))
        if not any(map(_has_corridors, doubtful)):
            likely = list(filter(_is_scattered_on_paper, tracings))
        if len(likely) == 1:
            return likely[0]
    if doubtful and (not misfits or misfits[0].matched < NEARLY * doubtful[0].walls.size):
        ink = doubtful[0].ink
        names = name_of(ink.wall), name_of(ink.floor)
        raise AmbiguousMazeError(f"The walls could be {' or '.join(names)}.", "wall")
    if misfits[0].matched > 0:
        raise MazeError(
            f"The picture does not fit its grid: {misfits[0]}. Mend it there, crop it to the "
            "maze, or save it larger, as a PNG. A photograph cannot be read."
        )
    raise MazeError(NO_GRID)


def _trace(ink: Ink, has_ends: bool) -> Tracing:
    whole = box_round(ink.coloured)
    if whole is None:
        raise MisfitError("it has no walls")
    if ink.is_crisp and has_fine_detail(whole.of(ink.inked)):
        return read_pixels(ink, whole, side=1)
    from mazemouse.formats.pictures.fitting import fit  # slow to import, and not needed above

    return fit(ink, whole, has_ends)


def _has_no_negative(tracing: Tracing) -> bool:
    """Thin walls have none, and nor have dark ones that reach from edge to edge of the picture."""
    if tracing.wall_share < THIN:
        return tracing.ink.is_dark or gap_count(tracing.walls) <= 2
    fills_picture = np.ptp(tracing.down) > len(tracing.ink.inked) - 1
    is_open = gap_count(tracing.walls) == 2
    return tracing.ink.is_dark and fills_picture and is_open and has_corridors(tracing.walls)


def _has_corridors(tracing: Tracing) -> bool:
    return has_corridors(tracing.walls) and (tracing.ink.is_dark or tracing.walls.size > FEW_CELLS)


def _is_maze_of_corridors(tracing: Tracing) -> bool:
    """Its outer wall has few openings, and is not just the page."""
    walls, ink, _, _ = tracing
    if not _has_corridors(tracing) or not has_outer_wall(walls):
        return False
    if not ink.is_dark and tracing.wall_share > 1 - THIN:  # the negative of thin lines
        return False
    if gaps := gap_count(walls):
        return gaps <= (MOST_OPENINGS if ink.is_dark else 2)
    inside = walls[INSIDE]
    joints = int(inside[rim(inside.shape)].sum())
    if ink.is_dark and not ink.inked[0, 0]:
        return joints > 0
    # A page or a margin meets the maze inside it only at the way in and the way out.
    return joints > 2 and (ink.is_dark or not ink.inked[0, 0])


def _is_scattered_on_paper(tracing: Tracing) -> bool:
    """Scattered walls are dark by custom. If it is the light cells that are scattered, ask."""
    walls, ink, _, _ = tracing
    inside = walls[INSIDE]
    shifted = [walls[row:-1, column:-1] for row in (1, 2) for column in (1, 2)]
    if any(map(has_corridors, shifted)):  # a negative, unless its outer wall is just doubled
        return ink.is_dark and has_outer_wall(inside) and not ink.inked[0, 0]
    is_one_line = not has_outer_wall(walls) and piece_count(walls) == 1
    if is_one_line and name_of(ink.wall) not in ("black", "grey"):  # it could be a route
        return False
    is_mostly_dark = bool(inside.size < 2 * np.count_nonzero(inside))
    if is_mostly_dark and lone_count(~inside) > lone_count(inside) + FEW_LONE:
        return False
    is_pale = ink.floor.min() > PALE or ink.picture.is_on_black
    is_walled_in = bool(walls[rim(walls.shape)].all())
    return ink.is_dark and (is_pale or (is_walled_in and not is_mostly_dark))
