"""Settles the cells of a third colour: a route or a mark on the floor, or more walls."""

import numpy as np

from mazemouse.formats.border import INSIDE, beside, piece_count
from mazemouse.formats.pictures.colours import SAME_COLOUR
from mazemouse.formats.pictures.decode import Mask
from mazemouse.formats.pictures.shapes import MOST_MARKS, POSTS, ROOMS, has_corridors, only
from mazemouse.formats.pictures.tracing import Tracing

EITHER = "a colour could be wall or floor (name each wall colour, as in --wall black,red)"


def settle_paint(tracing: Tracing, painted: Mask, faint: Mask) -> Tracing:
    """`faint` cells are between the floor and the wall in colour."""
    walls, ink, _, _ = tracing
    other = painted | faint
    if has_corridors(walls, unknown=other):
        # No route goes through a post, so a colour that a post has is a wall's.
        colours = tracing.colours
        is_wall = np.zeros(len(ink.picture.palette), bool)
        for index in np.unique(colours[only(other, POSTS)]):
            is_wall |= ink.picture.distances(ink.picture.palette[index]) < SAME_COLOUR
        more_walls = other & is_wall[colours]
        tracing.refuse(only(more_walls, ROOMS), "paint hides the walls")
        doubtful = faint & ~more_walls & ~beside(other)
        doubtful[ROOMS] = False
        walls = walls | more_walls
    else:
        # A route, or the cells that a search has visited, are all of a piece. Walls are scattered.
        is_scattered = piece_count(painted) > MOST_MARKS or (walls | painted).all()
        has_the_detail = _edge_count(painted) > _edge_count(walls[INSIDE]) + 4 * MOST_MARKS
        doubtful = other if is_scattered or has_the_detail else faint
    if not ink.is_named:
        tracing.refuse(doubtful, EITHER)
    return tracing._replace(walls=walls)


def _edge_count(cells: Mask) -> int:
    return int(np.diff(cells, axis=0).sum() + np.diff(cells, axis=1).sum())
