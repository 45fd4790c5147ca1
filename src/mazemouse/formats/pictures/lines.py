"""Reads walls that are lines between rooms. R x C rooms are 2R+1 x 2C+1 cells."""

import numpy as np

from mazemouse.formats.border import INSIDE, beside
from mazemouse.formats.pictures.colours import FULL, INKED, SAME_COLOUR, Ink
from mazemouse.formats.pictures.decode import Mask, Numbers, Shades
from mazemouse.formats.pictures.draw_back import Cores, Overlay, allow_marks, insist_on_floor
from mazemouse.formats.pictures.grid import Spacing, is_square, places_within
from mazemouse.formats.pictures.pixels import Box, box_round
from mazemouse.formats.pictures.shapes import FOUR_SIDES, POSTS, ROOMS, has_corridors, only
from mazemouse.formats.pictures.tracing import THIN, MisfitError, Tracing

# How far a line stands out from the rooms beside it, as a share of a full wall.
STANDING = 0.4  # a wall of one pixel, blurred, has about half its colour
UNBROKEN = 0.27  # JPEG thins such a wall further, here and there
FADED = 0.13  # an open door has less than this, even in a JPEG

# Shades, as shares of the wall's.
SOLID = 0.8  # a thick wall is one, though the rooms beside it are as dark with paint
MARKED = 0.55  # blur darkens a small room by less

FAINTEST = 0.25  # of the lines between open cells: these are ruling, if the picture has any
UNEVEN = 1.8  # ruled lines differ by this factor, as they happen to fall on the pixels
LEAST_PITCH = 2.5  # pixels: under this, a picture is read pixel by pixel
WIDE = 3.5  # pixels: the middle of a wall this wide is never missed
MOST_BROKEN = 0.1  # of a wall: a round or a short end leaves this much out
MOST_STRAY = 0.02  # of a room: JPEG leaves specks in it
ROOM_EDGE = 0.14  # of a room: blur and round wall ends reach this far into it
LEAST_SHOWING = 0.7  # of a room: the picture's edge or a frame may cut off the rest
LEAST_USED = 0.6  # of the lines: on a grid that is twice too fine, half are used
MOST_LONE = 0.2  # of the posts: a maze with loops has a few that no wall touches
FEW_LONE = 4  # and in a small maze, that can be this many
MOST_SEALED = 0.1  # of the rooms: a maze may have a few with no door, round a logo
LEAST_ENDS = 0.05  # of the posts: walls end at some, and ruling or the edges of blocks at none


def could_be_lines(spacing: Spacing) -> bool:
    return spacing.pitch > LEAST_PITCH and 0.5 < spacing.width < spacing.pitch - 0.5


def read_lines(ink: Ink, box: Box, down: Spacing, across: Spacing) -> Tracing:
    overlay = overlay_for(ink, *_room_starts(ink, box, down, across), down, across)
    colours = overlay.middles(ink.picture.indexes)
    insist_on_floor(ink, colours[ROOMS])
    is_door = np.ones(colours.shape, bool)
    is_door[ROOMS] = False
    is_door[POSTS] = False

    inks = darkest_across(ink.ink_map, overlay)
    shades = darkest_across(ink.shade_map, overlay)
    ridges = np.maximum(_ridges(shades, overlay), _ridges(inks, overlay))
    lines = np.maximum(ridges, np.where(inks > SOLID, inks, 0))
    in_door = overlay.draw(is_door)
    level = overlay.means(np.where(in_door, lines, inks))
    walls = level > STANDING
    walls[ROOMS] = level[ROOMS] > SOLID
    if down.width < THIN * down.pitch:  # in a drawing of lines, a post is there unseen
        walls[POSTS] = True
    is_tinted = beside(only(ink.is_paint[colours], ROOMS))  # a room's paint may lie on its walls
    _settle_coloured(walls, is_door & ~is_tinted, overlay.means(inks))
    _insist_on_a_maze(walls, is_door, is_square(down, across))
    is_bar = ink.picture.distances(ink.floor)[colours[ROOMS][0]] > SAME_COLOUR / 2
    if is_bar.all() and np.count_nonzero(~walls[2]) <= 1:
        raise MisfitError("its first row is a window's title bar")

    tracing = Tracing(walls, ink, overlay.down.bounds, overlay.across.bounds)
    seen = np.where(in_door, lines > UNBROKEN, inks > MARKED)
    wrong = overlay.means(overlay.draw(walls) != seen)
    is_open = is_door & ~walls
    # Faint lines between all the rooms are ruling. Between only some, they could be faded walls.
    ruling = np.quantile(level[is_open], FAINTEST)
    tracing.refuse(is_door & walls & (wrong > MOST_BROKEN), "a wall has a gap in it")
    is_faded = only(level > UNEVEN * ruling + FADED, INSIDE)
    is_faded |= overlay.means(lines > ruling + FADED) > 0.5  # a way out may have an arrow in it
    tracing.refuse(is_open & is_faded, "a wall is faint or partly there")
    tracing.refuse(only(~walls, POSTS), "a corner is missing")
    tracing.refuse(only(walls, ROOMS) & beside(~walls), "a room is filled in")
    allow_marks(tracing, only(wrong > MOST_STRAY, ROOMS), slack=1)
    return tracing


def _room_starts(ink: Ink, box: Box, down: Spacing, across: Spacing) -> tuple[Numbers, Numbers]:
    """Where each row and column of rooms begins, leaving out a margin of the wall's colour."""
    tops, rows = _rooms_in(box.rows, down)
    lefts, columns = _rooms_in(box.columns, across)
    rooms = box_round(~ink.inked[np.ix_(rows, columns)])
    if rooms is None or min(len(rooms.rows), len(rooms.columns)) < 2:
        raise MisfitError("it has no rooms")
    return tops[rooms.rows], lefts[rooms.columns]


def _rooms_in(span: range, spacing: Spacing) -> tuple[Numbers, Numbers]:
    """Where each room begins, and its middle pixel."""
    room = spacing.pitch - spacing.width
    starts = places_within(span, spacing.begins + spacing.width, spacing.pitch, room, LEAST_SHOWING)
    middles = (starts + room / 2).astype(int)
    return starts, middles.clip(span.start, span.stop - 1)


def overlay_for(ink: Ink, tops: Numbers, lefts: Numbers, down: Spacing, across: Spacing) -> Overlay:
    height, width = ink.inked.shape
    return Overlay(_cores(tops, down, height), _cores(lefts, across, width))


def _cores(room_starts: Numbers, spacing: Spacing, length: int) -> Cores:
    """A wall's core is the one line along its middle."""
    room = spacing.pitch - spacing.width
    wall_ends = np.append(room_starts, room_starts[-1] + spacing.pitch)
    bounds = np.column_stack([wall_ends - spacing.width, wall_ends]).ravel()
    slack = np.resize([spacing.width, 1 + ROOM_EDGE * room], len(bounds) - 1)
    return Cores(bounds, slack, length)


def darkest_across(shades: Shades, overlay: Overlay) -> Numbers:
    """A sample in which a thin wall shows, though it is a pixel off its place."""
    rows = _darkest_rows(shades, overlay.down)
    sample: Numbers = _darkest_rows(rows.T, overlay.across).T / np.float32(FULL)
    return sample


def _darkest_rows(shades: Shades, cores: Cores) -> Shades:
    rows: Shades = shades[cores.pixels]
    wall_width, room_width = np.diff(cores.bounds[:3])
    if wall_width >= WIDE or room_width < 3:
        return rows
    walls = cores.starts[::2]
    last = len(shades) - 1
    above = (cores.pixels[walls] - 1).clip(0, last)
    below = (cores.pixels[walls] + 1).clip(0, last)
    # A dark page just outside must not close a way out.
    if above[0] > 1 and np.median(shades[above[0] - 2]) > INKED:
        above[0] += 1
    if below[-1] < last - 1 and np.median(shades[below[-1] + 2]) > INKED:
        below[-1] -= 1
    rows[walls] = np.maximum.reduce([shades[above], rows[walls], shades[below]])
    return rows


def _ridges(shades: Numbers, overlay: Overlay) -> Numbers:
    """How far each door stands out from the rooms on both sides. A painted route does not."""
    ridges = np.zeros_like(shades)
    ridges[overlay.down.starts[::2]] = _level_ridges(shades, overlay.down)
    ridges.T[overlay.across.starts[::2]] = _level_ridges(shades.T, overlay.across)
    return ridges.clip(0)


def _level_ridges(shades: Numbers, cores: Cores) -> Numbers:
    lines = cores.starts[::2]
    above = lines - 1
    below = lines + 1
    above[0] = below[0]  # the outer walls have a room on one side only
    below[-1] = above[-1]
    ridges: Numbers = shades[lines] - np.maximum(shades[above], shades[below])
    return ridges


def _settle_coloured(walls: Mask, is_door: Mask, inks: Numbers) -> None:
    """Lines of another colour are walls, but one across a way in or a way out is a mark."""
    coloured = walls & is_door & (inks < UNBROKEN)
    if not coloured[INSIDE].any() and np.count_nonzero(coloured) <= 2:
        walls[coloured] = False


def _insist_on_a_maze(walls: Mask, is_door: Mask, are_square: bool) -> None:
    """Ruled paper, a route, a frame and too fine a grid all match the picture too."""
    standing = walls & is_door
    above, below = standing[1:-2:2, 2:-1:2], standing[3::2, 2:-1:2]
    left, right = standing[2:-1:2, 1:-2:2], standing[2:-1:2, 3::2]
    at_posts = np.sum([above, below, left, right], axis=0)  # how many walls each inner post has
    lone_posts = np.count_nonzero(at_posts == 0)
    if lone_posts > max(FEW_LONE, MOST_LONE * at_posts.size) or (at_posts == 1).mean() < LEAST_ENDS:
        raise MisfitError("its lines are not those of a maze")
    if (~beside(~walls)[ROOMS]).mean() > MOST_SEALED:
        raise MisfitError("its lines are ruling")
    has_four_sides = all(walls[side][1::2].mean() >= 0.5 for side in FOUR_SIDES)
    if not has_four_sides or not has_corridors(walls):
        raise MisfitError("it has no outer wall")
    if not any(standing[INSIDE][side].any() for side in FOUR_SIDES):
        raise MisfitError("its outer wall is a frame")
    for lines in (standing[::2, 1::2], standing.T[::2, 1::2]):
        if lines[1:-1].all(axis=1).any():
            raise MisfitError("a wall cuts it in two")
        if lines.any(axis=1).mean() <= LEAST_USED and not are_square:
            raise MisfitError("the grid is finer than the maze")
