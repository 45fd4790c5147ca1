"""Finds the cells in a picture's pixels, from the places where one line differs from the next."""

import numpy as np
from numpy.typing import NDArray

from mazemouse.core.errors import MazeError

Ink = NDArray[np.bool_]
Lengths = NDArray[np.float64]


def cells_of(ink: Ink) -> Ink:
    """One pixel from the middle of each cell, with any margin cut off."""
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    if not len(rows):
        raise MazeError("The picture is blank: it has no walls.")
    ink = ink[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    bands = [_bands(ink), _bands(ink.T)]
    counts = _thin_walls(bands) or _even_cells(bands)
    if all(count.sum() == length for count, length in zip(counts, ink.shape, strict=True)):
        return ink
    down, across = map(_middles, bands, counts)
    return ink[np.ix_(down, across)]


def _bands(ink: Ink) -> Lengths:
    """The heights of the bands of like rows. Smoothed edges make slivers, which are merged."""
    changes = (ink[1:] != ink[:-1]).sum(axis=1, dtype=np.int32)
    edges = np.flatnonzero(changes) + 1
    cuts = np.concatenate([[0], edges, [len(ink)]])
    weights = np.concatenate([[ink[0].sum()], changes[edges - 1], [ink[-1].sum()]])
    keep = np.ones(len(cuts), np.bool_)
    if np.diff(cuts).max() >= 4 and np.mean(np.diff(cuts) >= 3) > 0.2:
        close = np.diff(cuts) <= 2
        keep[:-1] &= ~(close & (weights[:-1] < weights[1:] / 2.5))
        keep[1:] &= ~(close & (weights[1:] < weights[:-1] / 2.5))
    cuts = cuts[keep]
    cuts[0], cuts[-1] = 0, len(ink)
    return np.diff(cuts).astype(float)


def _thin_walls(bands: list[Lengths]) -> list[Lengths] | None:
    """Cells in each band, if thin and thick ones take turns. A thick one may be several rooms."""
    if any(len(band) % 2 == 0 or len(band) < 3 for band in bands):
        return None
    inner = np.concatenate([band[2:-1:2] for band in bands])
    walls = inner if len(inner) else np.concatenate([band[::2] for band in bands])
    room = min(band[1::2].min() for band in bands)
    if room <= walls.max() or room < 1.3 * walls.mean():
        return None
    counts = [np.ones_like(band) for band in bands]
    for band, count in zip(bands, counts, strict=True):
        count[1::2] = 2 * np.round((band[1::2] + walls.mean()) / (band[1::2].min() + walls.mean())) - 1
    return counts


def _even_cells(bands: list[Lengths]) -> list[Lengths]:
    """Cells in each band, where all cells are one size, give or take a pixel."""
    lengths = np.concatenate(bands)
    smallest = lengths.min()
    scale = lengths[lengths < max(1.5 * smallest, smallest + 2 * (smallest > 2))].mean()
    return [np.round(band / scale) for band in bands]


def _middles(band: Lengths, count: Lengths) -> NDArray[np.intp]:
    heights = np.repeat(band / count, count.astype(np.intp))
    return (np.cumsum(heights) - heights / 2).astype(np.intp)
