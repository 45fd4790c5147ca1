"""Reads a crisp picture in which a cell is a pixel, or an exact square of them."""

from math import gcd
from typing import NamedTuple

import numpy as np

from mazemouse.formats.pictures.colours import Ink, spread_over
from mazemouse.formats.pictures.decode import Mask
from mazemouse.formats.pictures.paint import settle_paint
from mazemouse.formats.pictures.tracing import Tracing

SAMPLE_ROWS = 40
CHANGING = 0.9  # of the rows: at two pixels a cell, only half differ from the next
NARROW = 0.03  # of the ways: in an open map, few are a single pixel wide


class Box(NamedTuple):
    rows: range
    columns: range

    def of(self, mask: Mask) -> Mask:
        return mask[self.rows.start : self.rows.stop, self.columns.start : self.columns.stop]


def box_round(mask: Mask) -> Box | None:
    rows = np.flatnonzero(mask.any(axis=1))
    columns = np.flatnonzero(mask.any(axis=0))
    if not len(rows):
        return None
    return Box(range(rows[0], rows[-1] + 1), range(columns[0], columns[-1] + 1))


def has_fine_detail(inked: Mask) -> bool:
    """Whether a cell must be a pixel: rows differ from the next, and some ways are a pixel wide."""
    for lines in (inked, inked.T):
        rows = spread_over(len(lines) - 1, SAMPLE_ROWS)
        sample = lines[rows]
        differs = (sample != lines[rows + 1]).any(axis=1)
        ways = sample[:, :-2] & ~sample[:, 1:-1]
        narrow = ways & sample[:, 2:]
        if differs.sum() < CHANGING * len(rows) or narrow.sum() <= NARROW * ways.sum():
            return False
    return True


def exact_side(inked: Mask) -> int:
    """The side of the largest squares that are each all ink or all floor."""
    down = np.flatnonzero(np.diff(inked, axis=0).any(axis=1)) + 1
    across = np.flatnonzero(np.diff(inked, axis=1).any(axis=0)) + 1
    return gcd(*inked.shape, *down, *across)


def read_pixels(ink: Ink, box: Box, side: int) -> Tracing:
    """Such a picture is its own drawing, so there is nothing to draw back."""
    walls = box.of(ink.inked)[::side, ::side]
    down = np.arange(box.rows.start, box.rows.stop + 1, side)
    across = np.arange(box.columns.start, box.columns.stop + 1, side)
    tracing = Tracing(walls, ink, down, across)
    if not ink.has_paint:
        return tracing
    return settle_paint(tracing, ink.is_paint[tracing.colours], faint=np.zeros_like(walls))
