"""Draws a reading back over the picture, and refuses it unless the two match."""

from typing import NamedTuple

import numpy as np

from mazemouse.formats.pictures.colours import SAME_COLOUR, Ink
from mazemouse.formats.pictures.decode import Mask, Numbers
from mazemouse.formats.pictures.shapes import MOST_MARKS
from mazemouse.formats.pictures.tracing import MisfitError, Tracing

SMEAR = 5.5  # pixels: JPEG keeps one hue for every two pixels each way, and blurs it further
MARKED = 0.1  # of the cells: too coarse a grid has few cells, and ink in more of them
LEAST_BARE = 0.1  # of the floor: a search may have painted all the rest


class Cores:
    """Along one direction, the pixels of each cell that are clear of its blurred edges."""

    def __init__(self, bounds: Numbers, slack: float | Numbers, length: int) -> None:
        self.bounds = bounds
        middles = np.floor((bounds[:-1] + bounds[1:]) / 2)
        firsts = np.minimum(np.ceil(bounds[:-1] + slack - 0.5), middles).astype(int)
        lasts = np.maximum(np.floor(bounds[1:] - slack - 0.5), middles).astype(int)
        self.counts = lasts - firsts + 1
        self.starts = np.cumsum(self.counts) - self.counts
        """Where each cell's pixels start in `pixels`."""
        pixels = np.arange(self.counts.sum()) + (firsts - self.starts).repeat(self.counts)
        self.pixels = pixels.clip(0, length - 1)


class Overlay(NamedTuple):
    """A grid laid over the picture. A *sample* is the picture with only the cells' cores left."""

    down: Cores
    across: Cores

    def sample(self, pixels: Numbers) -> Numbers:
        sample: Numbers = pixels.take(self.down.pixels, axis=0).take(self.across.pixels, axis=1)
        return sample

    def middles(self, pixels: Numbers) -> Numbers:
        """The one pixel in the middle of each cell."""
        rows, columns = (cores.pixels[cores.starts + cores.counts // 2] for cores in self)
        middles: Numbers = pixels[np.ix_(rows, columns)]
        return middles

    def means(self, sample: Numbers) -> Numbers:
        """One number for each cell."""
        sums = np.add.reduceat(sample, self.across.starts, axis=1, dtype=np.float32)
        sums = np.add.reduceat(sums, self.down.starts, axis=0)
        means: Numbers = sums / np.outer(self.down.counts, self.across.counts).astype(np.float32)
        return means

    def draw(self, cells: Mask) -> Mask:
        """A sample of the picture that these cells would make."""
        return cells.repeat(self.down.counts, axis=0).repeat(self.across.counts, axis=1)


def allow_marks(tracing: Tracing, strays: Mask, slack: float) -> None:
    """A few floor cells may hold a letter or a dot in the wall's colour, if it bars no way."""
    bars = strays.copy()
    if np.count_nonzero(strays) <= min(MOST_MARKS, MARKED * strays.size):
        for row, column in np.argwhere(strays):
            rows = _inside(tracing.down[row : row + 2], slack)
            columns = _inside(tracing.across[column : column + 2], slack)
            mark = tracing.ink.inked[rows, columns]
            bars[row, column] = mark.all(axis=0).any() or mark.all(axis=1).any()
    tracing.refuse(bars, "there is ink that is not on the grid")


def insist_on_floor(ink: Ink, colours: Numbers) -> None:
    """The floor's cells, as indexes, must be of the colour that was assumed, and not just paler."""
    is_floor = ink.picture.distances(ink.floor) < SAME_COLOUR
    if is_floor[colours].mean() < max(LEAST_BARE, ink.is_paler[colours].mean()):
        raise MisfitError("its cells are of other colours")


def insist_on_clear_paint(tracing: Tracing) -> None:
    """A JPEG smears a hue over several pixels, so in small cells paint and wall run together."""
    walls, ink, down, _ = tracing
    if ink.picture.is_lossy and np.diff(down).mean() < SMEAR:
        painted = (ink.is_paint & ~ink.is_paler)[tracing.colours]
        if np.count_nonzero(painted) > MOST_MARKS:
            raise MisfitError("its cells are too small to tell paint from wall", walls.size)


def _inside(bounds: Numbers, slack: float) -> slice:
    return slice(max(round(bounds[0] + slack), 0), max(round(bounds[1] - slack), 0))
