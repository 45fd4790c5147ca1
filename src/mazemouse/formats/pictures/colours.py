"""Finds a picture's few colours, and sees it as one colour of wall on one colour of floor."""

from functools import cached_property
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from mazemouse.core.errors import MazeError
from mazemouse.core.words import listed
from mazemouse.formats.pictures.decode import Mask, Numbers, Picture, Shades
from mazemouse.formats.pictures.names import colour_named, name_of, which_are

# Distances between colours, each of whose red, green and blue is from 0 to 255.
SAME_COLOUR = 40  # JPEG varies a flat colour by this much
LEAST_CONTRAST = 60  # a page and the panel on it differ by less than a wall and its floor
TINT = 26  # JPEG tints a grey pixel by this much

# Shares of the picture.
FLAT = 0.8  # its few colours cover this much of a drawing, and less of a photograph
LEAST_FLOOR = 0.04  # a small window on a large screen
LEAST_WALL = 0.002  # thin lines, most of whose pixels are blends

MOST_COLOURS = 6  # wall, floor, route, two marks and a desktop
SAMPLE_PIXELS = 60_000
SAMPLE_ROWS = 24
LUMA = np.array([0.299, 0.587, 0.114])

FULL = 128
"""The shade of a pixel of the wall's colour. The floor's is 0."""
INKED = 0.4 * FULL  # a wall of one pixel, blurred, has about half its colour
HALO = 0.3 * FULL  # sharpening overshoots the floor or the wall by less than this
PHOTOGRAPH = (
    "This looks like a photograph: it is not made of a few flat colours. "
    "Use the picture that the maze's program saves, or a screenshot."
)


class Swatch(NamedTuple):
    colour: Numbers
    share: float


class Ink:
    """Each pixel is a shade between floor and wall, or else it is paint: a route or a mark."""

    def __init__(self, picture: Picture, floor: Numbers, wall: Numbers, also: Mask | None) -> None:
        """`also` is the colours that the user called walls, if they named any."""
        self.picture = picture
        self.floor = floor
        self.wall = wall
        self.is_named = also is not None
        shade = _shades(picture.palette, floor, wall)
        # JPEG blurs hue far more than brightness, so the two are judged apart.
        tint = _off_the_line(_hue(picture.palette), _hue(floor), _hue(wall))
        self.is_paler = (shade < 0) & (picture.distances(floor) > SAME_COLOUR)
        self.is_paint = (tint > TINT * (1 + shade.clip(0, 1))) | (shade * FULL < -HALO)
        if also is not None:
            self.is_paint[also] = False
            shade[also] = 1
        self.shade_of = np.clip(shade * FULL, 0, 255)

    @property
    def is_dark(self) -> bool:
        """Whether the wall is the one of the two colours that is less like the paper."""
        is_darker = bool(self.wall @ LUMA < self.floor @ LUMA)
        return not is_darker if self.picture.is_on_black else is_darker

    def is_shade(self, colour: Numbers) -> bool:
        """Whether a colour is the wall's, or a blend of that with the floor's."""
        return bool(_off_the_line(colour[None], self.floor, self.wall)[0] < LEAST_CONTRAST)

    @cached_property
    def shade_map(self) -> Shades:
        return self.picture.look_up(self.shade_of)

    @cached_property
    def ink_map(self) -> Shades:
        """The shades, with paint as floor."""
        if not self.has_paint:
            return self.shade_map
        return self.picture.look_up(np.where(self.is_paint, 0, self.shade_of))

    @cached_property
    def inked(self) -> Mask:
        return self.picture.where((self.shade_of > INKED) & ~self.is_paint)

    @cached_property
    def coloured(self) -> Mask:
        """Ink and strong paint."""
        if not self.has_paint:
            return self.inked
        is_strong = self.is_paint & (self.picture.distances(self.floor) > 2 * SAME_COLOUR)
        return self.picture.where((self.shade_of > INKED) | is_strong)

    @cached_property
    def has_paint(self) -> bool:
        return self.picture.count(self.is_paint) > 0

    @cached_property
    def is_crisp(self) -> bool:
        """Whether every pixel is floor, wall or paint, but for a start and an exit."""
        off = np.minimum(self.shade_of, np.abs(self.shade_of - FULL))
        return self.picture.count((off > HALO) & ~self.is_paint) <= 2


def _shades(colours: Numbers, floor: Numbers, wall: Numbers) -> Numbers:
    """0 for the floor and 1 for the wall: by brightness, if that tells them apart."""
    step = wall - floor
    measure = LUMA if abs(step @ LUMA) > LEAST_CONTRAST else step
    shades: Numbers = (colours - floor) @ measure / (step @ measure)
    return shades


def _hue(colours: Numbers) -> Numbers:
    """What is left of colours when their brightness is taken away."""
    hues: Numbers = colours - np.expand_dims(colours @ LUMA, -1)
    return hues


def _off_the_line(points: Numbers, one_end: Numbers, other_end: Numbers) -> Numbers:
    step = other_end - one_end
    along = np.clip((points - one_end) @ step / max(step @ step, 1), 0, 1 + HALO / FULL / 2)
    distances: Numbers = np.linalg.norm(points - one_end - np.outer(along, step), axis=1)
    return distances


def inks(picture: Picture, wall: str | None) -> list[list[Ink]]:
    """For each two colours, the likeliest first: each of them as the wall, the darker first."""
    swatches = few_colours(picture)
    if sum(swatch.share for swatch in swatches) < FLAT:
        raise MazeError(PHOTOGRAPH)
    walls = [swatch for swatch in swatches if swatch.share > LEAST_WALL]
    also = None
    if wall is not None:
        walls, also = _named_walls(picture, swatches, wall)
    pairs = []
    for pair in sorted(combinations(swatches, 2), key=_prominence, reverse=True):
        found = []
        for floor, other in permutations(pair):
            is_wall = any(other is swatch for swatch in walls)
            if is_wall and floor.share > LEAST_FLOOR and _contrast(pair) > LEAST_CONTRAST:
                found.append(Ink(picture, floor.colour, other.colour, also))
        if found:
            pairs.append(sorted(found, key=lambda ink: not ink.is_dark))
    if not pairs:
        raise MazeError("The picture is blank, or too faint: no walls stand out from its floor.")
    return pairs[:MOST_COLOURS]


def _contrast(pair: tuple[Swatch, Swatch]) -> float:
    one, other = pair
    return float(np.linalg.norm(one.colour - other.colour))


def _prominence(pair: tuple[Swatch, Swatch]) -> float:
    one, other = pair
    return one.share * other.share * _contrast(pair) ** 2


def _named_walls(picture: Picture, swatches: list[Swatch], wall: str) -> tuple[list[Swatch], Mask]:
    """The swatches that the first name fits, and the palette's colours that any later one does."""
    colours = np.array([swatch.colour for swatch in swatches])
    matches = []
    for name in wall.split(","):
        asked = colour_named(name)
        if asked is None:
            raise MazeError(f"In a picture, --wall is a colour such as black, not {name!r}.")
        is_match = which_are(colours, asked)
        if not is_match.any() and name_of(asked) in ("black", "white"):
            is_match[np.abs((colours - asked) @ LUMA).argmin()] = True  # the darkest or lightest
        if not is_match.any():
            seen = listed(list(dict.fromkeys(map(name_of, colours))))
            raise MazeError(f"--wall {name} is not a colour of this picture. It has {seen}.")
        matches.append([swatches[index] for index in np.flatnonzero(is_match)])
    also = np.zeros(len(picture.palette), bool)
    for match in matches[1:]:
        for swatch in match:
            also |= picture.distances(swatch.colour) < SAME_COLOUR
    return matches[0], also


def few_colours(picture: Picture) -> list[Swatch]:
    """The commonest colours, leaving out the blends along edges."""
    tally = _unblended_counts(picture)
    total = tally.sum()
    used = np.flatnonzero(tally)
    colours = picture.palette[used]
    counts = tally[used]
    is_alike = np.linalg.norm(colours[:, None] - colours, axis=2) < SAME_COLOUR
    swatches: list[Swatch] = []
    while counts.any() and len(swatches) < MOST_COLOURS:
        crowd = is_alike[(is_alike @ counts).argmax()]
        commonest = np.where(crowd, counts, 0).argmax()
        members = is_alike[commonest]
        swatches.append(Swatch(colours[commonest], counts[members].sum() / total))
        counts[members] = 0
    return swatches


def _unblended_counts(picture: Picture) -> Numbers:
    """A blend is brighter than the pixel on one side of it, and darker than that on the other."""
    height, width = picture.indexes.shape
    rows = spread_over(height, max(SAMPLE_ROWS, SAMPLE_PIXELS // width))
    brightness = (picture.palette @ LUMA).astype(np.float32)
    here = picture.indexes[rows]
    middle = brightness[here]
    above = brightness[picture.indexes[np.maximum(rows - 1, 0)]]
    below = brightness[picture.indexes[np.minimum(rows + 1, height - 1)]]
    beside = np.pad(middle, ((0, 0), (1, 1)), "edge")
    is_blend = (above - middle) * (below - middle) < 0
    is_blend |= (beside[:, :-2] - middle) * (beside[:, 2:] - middle) < 0
    counts = np.bincount(here[~is_blend], minlength=256)
    return counts if counts.any() else picture.counts.copy()


def spread_over(length: int, count: int) -> Numbers:
    """About so many indexes, spaced unevenly so that they keep step with no grid."""
    if length <= count:
        return np.arange(length)
    golden_steps = np.arange(count) * (5**0.5 - 1) / 2
    return np.sort(golden_steps % 1 * length).astype(int)
