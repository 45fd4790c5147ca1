"""Where in a picture the maze could be: among titles, axes, frames and the rest of a screen."""

from collections.abc import Iterator

import numpy as np

from mazemouse.formats.pictures.colours import SAME_COLOUR, Ink, spread_over
from mazemouse.formats.pictures.decode import Mask
from mazemouse.formats.pictures.pixels import Box, box_round

SAMPLE_ROWS = 200
STARTING_POINTS = 16
LEAST_DETAIL = 0.1  # of the picture's edges: a word or a button has fewer than the maze beside it


def parts(ink: Ink) -> list[Box]:
    """The shapes that stand apart from the rest, the largest first."""
    picture = ink.picture
    wall = picture.where(picture.distances(ink.wall) < SAME_COLOUR)
    floor = picture.where(picture.distances(ink.floor) < SAME_COLOUR)
    boxes = {box for mask in (ink.inked, wall, ~floor) for box in _shapes(mask)}
    boxes |= {_within(panel, panel.of(ink.inked)) for panel in _shapes(floor)}
    edges = ink.coloured[:, 1:] != ink.coloured[:, :-1]
    least_edges = LEAST_DETAIL * np.count_nonzero(edges)
    detailed = [box for box in boxes if np.count_nonzero(box.of(edges)) > least_edges]
    return sorted(detailed, key=lambda box: len(box.rows) * len(box.columns), reverse=True)


def are_apart(one: Box, other: Box) -> bool:
    return set(one.rows).isdisjoint(other.rows) or set(one.columns).isdisjoint(other.columns)


def _within(box: Box, mask: Mask) -> Box:
    """`box_round` for a mask of just this box. The box itself, if the mask is empty."""
    inner = box_round(mask)
    if inner is None:
        return box
    rows = box.rows[inner.rows.start : inner.rows.stop]
    return Box(rows, box.columns[inner.columns.start : inner.columns.stop])


def _shapes(mask: Mask) -> Iterator[Box]:
    """Each shape, then the same without the ticks and arrows that stick out of it."""
    height, width = mask.shape
    rows = spread_over(height, SAMPLE_ROWS)
    starts = np.flatnonzero(np.diff(mask[rows], axis=1, prepend=False) & mask[rows])
    points = starts[spread_over(len(starts), STARTING_POINTS)]
    for box in {_grow(mask, rows[point // width], point % width) for point in points}:
        shape = box.of(mask)
        yield box
        yield _within(box, np.outer(shape.mean(axis=1) > 0.5, shape.mean(axis=0) > 0.5))


def _grow(mask: Mask, row: int, column: int) -> Box:
    """The smallest box round a pixel that has nothing set just outside it."""
    box = Box(range(row, row + 1), range(column, column + 1))
    while True:
        rows = _stretch(mask, box.rows, box.columns)
        columns = _stretch(mask.T, box.columns, rows)
        if Box(rows, columns) == box:
            return box
        box = Box(rows, columns)


def _stretch(mask: Mask, rows: range, columns: range) -> range:
    """The rows from the nearest empty one above to the nearest below, within these columns."""
    strip = mask[:, max(columns.start - 1, 0) : columns.stop + 1]
    empty = np.flatnonzero(~strip.any(axis=1))
    above = empty[empty < rows.start].max(initial=-1)
    below = empty[empty >= rows.stop].min(initial=len(mask))
    return range(above + 1, below)
