"""Draws back a reading's four sides, and what lies past them: the maze must end where it says.

A grid fits a part of a maze as well as the whole, and by chance it can fit a frame or a page too.
"""

import numpy as np

from mazemouse.formats.border import INSIDE, beside
from mazemouse.formats.pictures.colours import FULL, SAME_COLOUR
from mazemouse.formats.pictures.decode import Mask, Numbers
from mazemouse.formats.pictures.draw_back import Cores, Overlay
from mazemouse.formats.pictures.grid import EDGE
from mazemouse.formats.pictures.lines import darkest_across
from mazemouse.formats.pictures.pixels import box_round
from mazemouse.formats.pictures.shapes import FOUR_SIDES, POSTS, has_corridors, has_outer_wall, only
from mazemouse.formats.pictures.tracing import MisfitError, Tracing

LEEWAY = 28  # in colour: JPEG varies a wall by less, and a dark desktop differs from it by more
FULL_COLOUR = 3  # pixels: a thinner wall is paler or darker as it happens to fall on them
FAR = 20  # cells: a map of few obstacles has blank stretches between them
CELL_EDGE = 0.2  # of a cell: the grid drifts as it goes on past the maze
UNBROKEN = 0.8  # of a page, a frame or a painted cell: it may have a word on it
BAR = 0.6  # of a side: a title bar's colour covers this much, and its words the rest
MOST_OTHER = 0.15  # of scattered walls: blur changes the colour of those that stand alone


def insist_on_outline(tracing: Tracing) -> None:
    """Past an outer wall, it looks at a corridor and the next wall. With none, it looks further."""
    walls, ink, down, across = tracing
    is_walled = has_outer_wall(walls)
    past = 2 if is_walled else FAR
    on_the_grid = slice(past, -past)
    height, width = ink.inked.shape
    overlay = Overlay(_widened(down, past, height), _widened(across, past, width))
    is_outside = np.outer(_is_within(overlay.down, height), _is_within(overlay.across, width))
    is_outside[on_the_grid, on_the_grid] = False
    seen = _walls_seen(tracing, overlay, past)
    if not ink.is_named and min(np.ptp(down[:2]), np.ptp(across[:2])) >= FULL_COLOUR:
        _insist_on_colours(tracing, seen[on_the_grid, on_the_grid])
    if not is_walled:
        if (seen & is_outside).any():
            raise MisfitError("it has no outer wall, and there is more of its walls' colour")
        seen = overlay.means(overlay.sample(ink.coloured)) > UNBROKEN
    for turns in range(4):
        above = np.rot90(seen & is_outside, turns)[past - 2 : past]
        if tracing.is_of_lines and np.count_nonzero(~np.rot90(walls, turns)[0]) < 2:
            above = above[1:]  # a line that is a room away from a closed side is a frame
        for row in above[above[:, on_the_grid].any(axis=1)]:
            passes_the_corners = row[:past].any() and row[-past:].any()
            if row[on_the_grid].mean() < UNBROKEN or (is_walled and not passes_the_corners):
                raise MisfitError("the maze goes on past one side")


def _insist_on_colours(tracing: Tracing, seen: Mask) -> None:
    """A title bar or a desktop can fall on the grid, and pass for a row of wall or of floor."""
    walls, ink, _, _ = tracing
    is_other = walls & ~seen
    is_regular = has_corridors(walls)
    if is_other[walls & beside(~walls)].mean() > MOST_OTHER and not is_regular:
        raise MisfitError("its walls are of several colours")
    is_other |= ~walls & (ink.picture.distances(ink.floor) > SAME_COLOUR / 2)[tracing.colours]
    bars = [side for side in FOUR_SIDES if is_other[side].mean() > BAR]
    for side in bars:
        is_joined_alike = is_other[INSIDE][side].any() and not seen[INSIDE][side].any()
        if not (is_regular and (len(bars) == 4 or is_joined_alike)):
            raise MisfitError("there is a bar of another colour along one side")


def _walls_seen(tracing: Tracing, overlay: Overlay, past: int) -> Mask:
    """The cells, in the grid and so many past it, that look as its inner walls do."""
    walls = tracing.walls
    picture = tracing.ink.picture
    floor = box_round(~walls)
    if floor is None or not floor.of(walls).any():
        raise MisfitError("its walls are only a frame")
    inner = only(walls & beside(~walls), INSIDE)
    inner = inner if inner.any() else walls
    usual = np.median(picture.palette[tracing.colours[inner]], axis=0)
    if not tracing.ink.is_named and not tracing.ink.is_shade(usual):
        raise MisfitError("its walls are of another colour")
    likeness = picture.look_up((255 - picture.distances(usual)).clip(0))
    if tracing.is_of_lines:
        alike = overlay.means(darkest_across(likeness, overlay)) * FULL
    else:
        alike = overlay.means(overlay.sample(likeness))
    seen: Mask = alike > np.median(alike[np.pad(inner, past)]) - LEEWAY
    if tracing.is_of_lines:  # any speck would pass for a post
        seen[POSTS] &= beside(seen)[POSTS]
    return seen


def _widened(bounds: Numbers, past: int, length: int) -> Cores:
    """Walls and rooms may differ in width, but every two cells are the same."""
    steps = (bounds[2] - bounds[0]) * np.arange(1, past // 2 + 1)
    before = np.add.outer(-steps[::-1], bounds[:2]).ravel()
    after = np.add.outer(steps, bounds[-2:]).ravel()
    bounds = np.concatenate([before, bounds, after])
    sizes = np.diff(bounds)
    slack = EDGE + CELL_EDGE * sizes
    if not np.isclose(sizes[0], sizes[1]):
        slack[::2] = sizes[::2]
    return Cores(bounds, slack, length)


def _is_within(cores: Cores, length: int) -> Mask:
    middles = (cores.bounds[:-1] + cores.bounds[1:]) / 2
    is_within: Mask = (middles > 0) & (middles < length)
    return is_within
