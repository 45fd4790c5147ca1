"""Finds the cells that a colour marks, for `--start red` and `--exit blue`."""

import numpy as np

from mazemouse.core.errors import AmbiguousMazeError, MazeError
from mazemouse.core.words import Location, listed
from mazemouse.formats.hints import Hints
from mazemouse.formats.pictures.colours import SAME_COLOUR
from mazemouse.formats.pictures.decode import Mask, Numbers
from mazemouse.formats.pictures.names import colour_named, names_in, which_are
from mazemouse.formats.pictures.tracing import Tracing

MOST_COLOURS_NAMED = 4
DISTINCT = 3 * SAME_COLOUR  # JPEG makes nearer shades than this of one mark
SPECK = 0.15  # of the largest mark: JPEG scatters specks of its colour
SPILL = 0.7  # of a mark's own cell: a round mark spills less than this into the next
WIDEST_MARK = 2  # cells, from its first to its last: a room and the doors on both sides


def with_colours_found(hints: Hints, tracing: Tracing) -> Hints:
    """The same hints, with the cells that each colour marks in place of its name."""
    starts: list[Location | str] = []
    for place in hints.starts:
        cells = _cells(place, "start", tracing)
        starts.append(_middle(cells, place) if cells else place)
    exits: list[Location | str] = []
    for place in hints.exits:
        exits += _cells(place, "exit", tracing) or [place]
    return Hints(None, starts, exits)


def advice(tracing: Tracing) -> str:
    """What else a user who must name the ends could want to know."""
    ink = tracing.ink
    is_strong = ink.picture.distances(ink.floor) > DISTINCT
    names = names_in(ink.picture, ink.is_paint & is_strong) if ink.has_paint else []
    if names:
        seen = listed(names[:MOST_COLOURS_NAMED])
        return f"It has {seen} in it: a colour can be given, as in --start {names[0]}."
    other = "white" if ink.is_dark else "black"
    return f"If its walls are {other}, add --wall {other}."


def _cells(place: Location | str, option: str, tracing: Tracing) -> list[Location]:
    """Empty for a place that is not a colour."""
    asked = colour_named(place) if isinstance(place, str) else None
    if asked is None:
        return []
    amounts = _amounts(_pixels_of(asked, tracing), tracing)
    amounts[tracing.walls] = 0
    if not amounts.any():
        raise MazeError(f"--{option} {place} marks no floor in this picture. {advice(tracing)}")
    cells = []
    for row, column in np.argwhere(amounts > SPECK * amounts.max()).tolist():
        around = amounts[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]
        if amounts[row, column] > SPILL * around.max():
            cells.append(Location(row, column))
    return cells


def _pixels_of(asked: Numbers, tracing: Tracing) -> Mask:
    """The picture's colour that is most like the one asked for, and its near shades."""
    ink = tracing.ink
    picture = ink.picture
    is_other = picture.counts > 0
    is_other &= picture.distances(ink.floor) > SAME_COLOUR
    is_other &= picture.distances(ink.wall) > SAME_COLOUR
    entries = np.zeros_like(is_other)
    entries[is_other] = which_are(picture.palette[is_other], asked)
    if entries.any():
        on_floor = np.zeros_like(entries)
        on_floor[tracing.colours[~tracing.walls]] = True
        likely = entries & on_floor if (entries & on_floor).any() else entries
        nearest = np.where(likely, picture.distances(asked), np.inf).argmin()
        entries &= picture.distances(picture.palette[nearest]) < DISTINCT
    return picture.where(entries)


def _amounts(marked: Mask, tracing: Tracing) -> Numbers:
    """How many marked pixels each cell has. An arrow just outside counts for the nearest cell."""
    places = np.nonzero(marked)
    is_near = np.ones(len(places[0]), bool)
    cells = []
    for pixels, bounds in zip(places, (tracing.down, tracing.across), strict=True):
        reach = np.diff(bounds).max()
        is_near &= (pixels >= bounds[0] - reach) & (pixels < bounds[-1] + reach)
        cells.append(np.searchsorted(bounds[1:-1], pixels + 0.5))
    rows, columns = cells
    amounts = np.zeros(tracing.walls.shape, np.int32)
    np.add.at(amounts, (rows[is_near], columns[is_near]), 1)
    return amounts


def _middle(cells: list[Location], colour: Location | str) -> Location:
    """The one cell of a mark that covers a few."""
    places = np.array(cells)
    if np.ptp(places, axis=0).max() > WIDEST_MARK:
        where = f"from {cells[0]} to {cells[-1]}"
        raise AmbiguousMazeError(f"There are {len(cells):,} {colour} cells, {where}.", "start")
    distances = np.abs(places - places.mean(axis=0)).sum(axis=1)
    return cells[int(distances.argmin())]
