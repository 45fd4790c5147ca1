"""What a grid of walls looks like, whatever picture it came from.

In a maze of corridors, *rooms* are at odd rows and columns, *posts* are at even ones, and each
*door* between two rooms is open or wall.
"""

import numpy as np

from mazemouse.formats.border import beside, openings, rim
from mazemouse.formats.pictures.decode import Mask

ROOMS = np.s_[1::2, 1::2]
POSTS = np.s_[::2, ::2]
FOUR_SIDES = np.s_[0, :], np.s_[-1, :], np.s_[:, 0], np.s_[:, -1]
MOST_MARKS = 6  # a start, an exit and a few keys or coins
WALLED = 0.78  # of the outermost cells: the smallest maze, with two openings, has this much wall
MOST_OUT_OF_PLACE = 0.05  # of the posts: a large maze may have a hall, or a few rooms filled in


def only(cells: Mask, where: tuple[slice, slice]) -> Mask:
    """Those of the cells that are rooms, say."""
    kept = np.zeros_like(cells)
    kept[where] = cells[where]
    return kept


def lone_count(cells: Mask) -> int:
    """How many of these cells have no other beside them."""
    return int(np.count_nonzero(cells & ~beside(cells)))


def gap_count(walls: Mask) -> int:
    return len(openings(walls) or [])


def has_outer_wall(walls: Mask) -> bool:
    return min(walls.shape) > 2 and bool(walls[rim(walls.shape)].mean() >= WALLED)


def has_corridors(walls: Mask, unknown: Mask | None = None) -> bool:
    """Whether posts are wall and rooms are floor. `unknown` cells may be either."""
    posts = (walls if unknown is None else walls | unknown)[POSTS]
    missing_posts = posts.size - np.count_nonzero(posts)
    filled_rooms = np.count_nonzero(walls[1:-1:2, 1:-1:2])  # an even size has a double outer wall
    is_regular = missing_posts + filled_rooms <= MOST_OUT_OF_PLACE * posts.size
    has_top_rooms = not walls[1:2].all()  # a title bar can pass for two more rows of wall
    return min(posts.shape) > 2 and bool(is_regular) and has_top_rooms
