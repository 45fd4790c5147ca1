"""Fits a grid, one direction at a time, to the edges where ink begins and where it ends.

Both kinds of edge repeat with the grid's pitch. Where walls are lines between rooms, ink ends
a wall's width after it begins. Where walls are whole cells, the two kinds fall together.
"""

from typing import NamedTuple

import numpy as np

from mazemouse.formats.pictures.colours import spread_over
from mazemouse.formats.pictures.decode import Mask, Numbers

SAMPLE_LINES = 600
PADDING = 8  # times the picture's length, for a spectrum that is fine enough to start from
LEAST_PEAK = 0.45  # of the spectrum's greatest: a frame's edges weaken the true pitch this far
MOST_PEAKS = 100  # a photograph has thousands
MOST_SPACINGS = 5  # a small maze has a few false pitches that are coarser than its own
LEAST_FIT = 0.7  # of the edges: marks and axes have the rest
GOOD_FIT = 0.9  # of the edges: no false pitch has so many, over more than...
FEW_PERIODS = 4  # ...this many repeats
NEAR_PITCH = 0.6  # a pitch that is nearer than this to another is not its half
UNDER_HALF = 0.45  # half a pitch is measured to within a tenth
SQUARE = 0.1  # and so are the two sides of a small square cell
BETTER = 0.7  # of a near pitch's error: the true pitch has less...
EXACT = 0.05  # ...by more than this many pixels, which is all the error that a crisp grid has
SMALL_PITCH = 5  # pixels: little of a smaller cell is left to draw back, so its edges must fit well
CHANCE_PITCH = 6.5  # pixels: a crisp icon fits any finer grid, give or take a pixel...
CHANCE_PERIODS = 8.5  # ...unless it repeats this often
SMALL_REACH = 0.65  # pixels: the edge of such a cell is rounded, and no further off
EDGE = 0.75  # pixels: the pixel that an edge crosses has some of both colours
DRIFT = 0.06  # of the pitch: blur and round ends move the edge of a larger cell
NEAR = 1.5  # times that: before the fit, the true edges are further off
OUTLINE_WEIGHT = 0.2  # an outer wall is often thicker than the rest, or cut off


class Spacing(NamedTuple):
    pitch: float
    begins: float
    """A place where ink begins..."""
    width: float
    """...and how far on it ends, which is less than the pitch."""
    fit: float
    """The share of all edges that are where this says."""
    error: float
    """How far the edges are off, on average, in pixels."""
    periods: float

    @property
    def is_chance(self) -> bool:
        return self.error > EXACT and self.pitch < CHANCE_PITCH and self.periods < CHANCE_PERIODS

    def is_beaten_by(self, other: "Spacing") -> bool:
        """With few cells, a pitch near the true one nearly fits."""
        is_near = NEAR_PITCH < other.pitch / self.pitch < 1 / NEAR_PITCH
        return is_near and other.error + EXACT < BETTER * self.error

    @property
    def seam(self) -> float:
        """Taking the walls as whole cells: how much wider their ink is than the cell."""
        return self.width if self.width < self.pitch / 2 else self.width - self.pitch

    @property
    def blur(self) -> float:
        """How much of each side of such a cell may have its neighbour's colour."""
        return EDGE + abs(self.seam) / 2 + DRIFT * self.pitch

    @property
    def is_even(self) -> bool:
        """Whether walls and rooms are the same width."""
        return abs(self.width - self.pitch / 2) < max(SMALL_REACH / 2, DRIFT * self.pitch)

    @property
    def is_convincing(self) -> bool:
        return self.fit > GOOD_FIT and self.periods > FEW_PERIODS


def is_square(down: Spacing, across: Spacing) -> bool:
    return abs(down.pitch / across.pitch - 1) < SQUARE


class Edges(NamedTuple):
    places: Numbers
    weights: Numbers


def spacings(mask: Mask, first: int, is_crisp: bool) -> list[Spacing]:
    """The spacings that could fit across a mask, coarsest first. `first` is its first column."""
    lines = np.pad(mask[spread_over(len(mask), SAMPLE_LINES)], ((0, 0), (1, 1)))
    beginnings = _profile(lines[:, 1:] & ~lines[:, :-1])
    endings = _profile(lines[:, :-1] & ~lines[:, 1:])
    if not beginnings.any():
        return []
    found: list[Spacing] = []
    finest = 0.0
    for pitch in _repeats(beginnings, endings):
        if pitch < finest or len(found) == 3 * MOST_SPACINGS:
            break
        spacing = _fitted(pitch, _edges(beginnings, first), _edges(endings, first))
        if spacing.fit < (GOOD_FIT if pitch < SMALL_PITCH else LEAST_FIT):
            continue
        found.append(spacing)
        # A fine enough grid fits anything, so one that is finer than the real one is not tried.
        if spacing.is_convincing and not finest:
            finest = NEAR_PITCH * pitch
            if spacing.is_even:  # its walls and rooms may be blocks, at half the pitch
                finest = UNDER_HALF * pitch
    best = [spacing for spacing in found if not any(map(spacing.is_beaten_by, found))]
    return [spacing for spacing in best[:MOST_SPACINGS] if not (is_crisp and spacing.is_chance)]


def _profile(edges: Mask) -> Numbers:
    profile: Numbers = edges.sum(axis=0, dtype=float)
    profile[[0, -1]] *= OUTLINE_WEIGHT
    return profile


def _edges(profile: Numbers, first: int) -> Edges:
    places = np.flatnonzero(profile)
    return Edges(places + first, profile[places])


def _repeats(beginnings: Numbers, endings: Numbers) -> list[float]:
    """The lengths at which the edges repeat: the peaks of their spectrum."""
    length = 2 ** int(PADDING * len(beginnings)).bit_length()
    spectrum = np.abs(np.fft.rfft(beginnings, length)) + np.abs(np.fft.rfft(endings, length))
    beside = np.pad(spectrum, 1, "reflect")
    is_peak = (spectrum >= beside[:-2]) & (spectrum > beside[2:])
    frequencies = np.flatnonzero(is_peak & (spectrum > LEAST_PEAK * spectrum[0]))
    pitches = length / frequencies[frequencies > 0]
    return [float(pitch) for pitch in pitches[:MOST_PEAKS] if pitch < NEAR_PITCH * len(beginnings)]


def _fitted(pitch: float, *kinds: Edges) -> Spacing:
    """Least squares, over the edges that are near their places."""
    origins = [_phase(edges, pitch) for edges in kinds]
    reach = SMALL_REACH if pitch < SMALL_PITCH else 1 + DRIFT * pitch
    for _ in range(2):
        equations = []
        errors = []
        for kind, edges in enumerate(kinds):
            turns, off = _nearest(edges, origins[kind], pitch)
            weights = np.sqrt(edges.weights) * np.where(np.abs(off) <= NEAR * reach, 1, 0)
            terms = np.zeros((len(turns), 3))
            terms[:, kind] = 1
            terms[:, 2] = turns
            equations.append(terms * weights[:, None])
            errors.append(off * weights)
        *shifts, stretch = np.linalg.lstsq(np.vstack(equations), np.concatenate(errors))[0]
        origins = [origin + shift for origin, shift in zip(origins, shifts, strict=True)]
        pitch += stretch
    offs = [_nearest(edges, origin, pitch)[1] for edges, origin in zip(kinds, origins, strict=True)]
    off = np.abs(np.concatenate(offs))
    weights = np.concatenate([edges.weights for edges in kinds])
    begins, ends = origins
    return Spacing(
        pitch,
        begins,
        width=(ends - begins) % pitch,
        fit=np.average(off <= reach, weights=weights),
        error=np.average(off.clip(max=2 * reach), weights=weights),
        periods=(kinds[1].places[-1] - kinds[0].places[0]) / pitch,
    )


def _phase(edges: Edges, pitch: float) -> float:
    """Where the edges fall on average, when each pitch is one turn of a circle."""
    turn = 2 * np.pi / pitch
    return float(np.angle(edges.weights @ np.exp(1j * turn * edges.places)) / turn)


def _nearest(edges: Edges, origin: float, pitch: float) -> tuple[Numbers, Numbers]:
    """How many pitches each edge is from the origin, and how far it is off that place."""
    turns = np.round((edges.places - origin) / pitch)
    return turns, edges.places - origin - turns * pitch


def places_within(span: range, first: float, pitch: float, width: float, share: float) -> Numbers:
    """Where the bands of this width begin that have at least this share in the span."""
    outside = (1 - share) * width
    lowest = np.ceil((span.start - outside - first) / pitch)
    highest = np.floor((span.stop + outside - width - first) / pitch)
    places: Numbers = first + pitch * np.arange(lowest, highest + 1)
    return places
