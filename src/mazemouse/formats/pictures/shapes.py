"""What a grid of walls looks like, whatever picture it came from.

In a maze of corridors, *rooms* are at odd rows and columns, *posts* are at even ones, and each
*door* between two rooms is open or wall.
"""

import numpy as np

from mazemouse.formats.border import openings, rim
from mazemouse.formats.pictures.decode import Mask

ROOMS = np.s_[1::2, 1::2]
POSTS = np.s_[::2, ::2]
INSIDE = np.s_[1:-1, 1:-1]
FOUR_SIDES = np.s_[0, :], np.s_[-1, :], np.s_[:, 0], np.s_[:, -1]
MOST_OPENINGS = 4


def only(cells: Mask, where: tuple[slice, slice]) -> Mask:
    """Those of the cells that are rooms, say."""
    kept = np.zeros_like(cells)
    kept[where] = cells[where]
    return kept


def beside(cells: Mask) -> Mask:
    """The cells that have one of these to the west, north, east or south."""
    padded = np.pad(cells, 1)
    return padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]


def lone_count(cells: Mask) -> int:
    """How many of these cells have no other beside them."""
    return int(np.count_nonzero(cells & ~beside(cells)))


def detail(cells: Mask) -> int:
    """The length of the edges round some cells."""
    down = np.count_nonzero(np.diff(cells, axis=0))
    across = np.count_nonzero(np.diff(cells, axis=1))
    return int(down + across)


def rim_share(walls: Mask) -> float:
    """How many of the outermost cells are wall."""
    return float(walls[rim(walls.shape)].mean()) if walls.size else 0


def gap_count(walls: Mask) -> int:
    return len(openings(walls) or [])


def has_outer_wall(walls: Mask) -> bool:
    return min(walls.shape) > 2 and rim_share(walls) >= 0.78


def is_walled_in(walls: Mask) -> bool:
    """Whether it has an outer wall with only a few openings, and those narrow."""
    if not has_outer_wall(walls):
        return False
    gaps = openings(walls) or []
    return len(gaps) <= MOST_OPENINGS and all(len(gap) <= MOST_OPENINGS for gap in gaps)


def is_corridor_maze(walls: Mask, unknown: Mask | None = None) -> bool:
    """`unknown` cells may be either wall or floor."""
    if min(walls.shape) < 5:
        return False
    maybe_walls = walls if unknown is None else walls | unknown
    posts = maybe_walls[POSTS]
    missing_posts = posts.size - np.count_nonzero(posts)
    filled_rooms = np.count_nonzero(walls[1:-1:2, 1:-1:2])  # an even size has a double outer wall
    return bool(missing_posts + filled_rooms <= 0.05 * posts.size) and rim_share(maybe_walls) >= 0.5
