"""Finds the cells in a picture's pixels, from the *edges* where one line differs from the next."""

import numpy as np
from numpy.typing import NDArray

from mazemouse.core.errors import MazeError

Ink = NDArray[np.bool_]
Pixels = NDArray[np.intp]


def cells_of(ink: Ink) -> Ink:
    """One pixel from the middle of each cell, with any margin cut off."""
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    if not len(rows):
        raise MazeError("The picture is blank: it has no walls.")
    ink = ink[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    edges = [_edges(ink), _edges(ink.T)]
    thin = [middles for middles in map(_thin_walls, edges) if middles is not None]
    down, across = thin if len(thin) == 2 else _even_cells(edges)
    return ink if (len(down), len(across)) == ink.shape else ink[down][:, across]


def _edges(ink: Ink) -> Pixels:
    """Where bands of like rows begin and end, leaving out the slivers that smoothing makes."""
    changes = np.concatenate([[ink.size], (ink[1:] != ink[:-1]).sum(axis=1), [ink.size]])
    outer_wall = 1 + int((changes[1:] > 0).argmax())
    if outer_wall > 1:
        beside = np.maximum(np.roll(changes, 1), np.roll(changes, -1))
        sliver = (changes < beside / 2.5) | (changes == 1)
        if np.count_nonzero(changes[sliver]) < np.count_nonzero(changes[~sliver]) or outer_wall > 2:
            changes[sliver] = 0
    return np.flatnonzero(changes)


def _thin_walls(edges: Pixels) -> Pixels | None:
    """The middles of walls and rooms in turn, if every edge is at the side of such a wall."""
    bands = np.diff(edges)
    outer = min(bands[0], bands[-1])
    slack = 1.25 if outer > 1 else 0.5
    inner = bands[1:-1][bands[1:-1] <= outer + (outer > 1)]
    wall = inner.mean() if len(inner) else outer
    wide = bands[1:-1][bands[1:-1] > max(1.3 * wall, outer + (outer > 1))]
    if not len(wide):
        return None
    room = wide[wide <= wide.min() + 1].mean()
    first, last = edges[1] - wall / 2, edges[-2] + wall / 2
    centres = np.linspace(first, last, max(round((last - first) / (room + wall)), 1) + 1)
    pitch = centres[1] - centres[0]
    off_centre = np.abs((edges[1:-1] - first + pitch / 2) % pitch - pitch / 2)
    if np.abs(off_centre - wall / 2).max() > slack or pitch < 2.3 * wall:
        return None
    return np.linspace(first, last, 2 * len(centres) - 1).astype(np.intp)


def _even_cells(edges: list[Pixels]) -> list[Pixels]:
    """The middles of cells that are all one size, give or take a pixel."""
    lengths = np.concatenate([np.diff(cuts) for cuts in edges])
    smallest = lengths.min()
    scale = lengths[lengths < max(1.5 * smallest, smallest + 2 * (smallest > 1))].mean()
    middles = []
    for bands in map(np.diff, edges):
        cells = np.round(bands / scale).astype(np.intp)
        heights = np.repeat(bands / cells, cells)
        middles.append((np.cumsum(heights) - heights / 2).astype(np.intp))
    return middles
