"""Each cell code as filled polygons in a unit square. Points are complex numbers: x + yj."""

from cmath import rect, tau
from functools import cache
from typing import NamedTuple

from mazemouse.drawing.palette import BLACK, LOOK_OF, LOOKS, WHITE, Colour, mixed
from mazemouse.engine.grid import (
    EXIT,
    FRONTIER,
    IN_WALL,
    KIND,
    MOUSE,
    PATH,
    QUEUED,
    ROUTE,
    TRACK,
    TRAIL,
    VISITED,
    WAYS,
)

DETAIL = 8
"""Pixels a cell from which relief and marks are drawn. Below it, a cell is its colour."""

MIDDLE = 0.5 + 0.5j
QUARTER_TURN = 1j
BEVEL = 0.055
OVAL_POINTS = 28
PINK = (240, 150, 160)
OUTLINE = (45, 42, 45)


class Shape(NamedTuple):
    colour: Colour
    points: tuple[complex, ...]

    def pairs(self, scale: float = 1) -> list[tuple[float, float]]:
        return [(round(p.real * scale, 3), round(p.imag * scale, 3)) for p in self.points]


@cache
def tile(code: int) -> tuple[Shape, ...]:
    """The floor, and the marks put in their place on it."""
    turn = QUARTER_TURN ** turns(code)
    shapes = list(floor(code))
    for colour, points in marks(code):
        placed = tuple(MIDDLE + point * turn for point in points)
        shapes.append(Shape(colour, placed))
    return tuple(shapes)


def turns(code: int) -> int:
    """Marks are drawn for the west, and turned a quarter for each way after it."""
    return code % WAYS if KIND[code] in (MOUSE, ROUTE, TRAIL) else 0


def floor(code: int) -> tuple[Shape, ...]:
    """A square that looks raised: lit from the top left."""
    look = LOOKS[PATH] if KIND[code] == MOUSE else LOOK_OF[code]
    near, far = BEVEL, 1 - BEVEL
    top_right, bottom_left = complex(far, near), complex(near, far)
    lit = (1j, 0, 1, top_right, complex(near, near), bottom_left)
    shaded = (1j, 1 + 1j, 1, top_right, complex(far, far), bottom_left)
    return (
        Shape(look.colour, (0, 1, 1 + 1j, 1j)),
        Shape(mixed(look.colour, WHITE, 0.22), lit),
        Shape(mixed(look.colour, BLACK, 0.2), shaded),
    )


def marks(code: int) -> tuple[Shape, ...]:
    """Drawn round the point 0, which stands for the middle of the cell."""
    kind = KIND[code]
    colour, ink, *_ = LOOK_OF[code]
    if kind in (MOUSE, IN_WALL):
        return _mouse(LOOKS[MOUSE].colour)
    if kind in (ROUTE, TRAIL):
        upper = (-0.02 - 0.23j, -0.02 - 0.08j, 0.26 - 0.08j)
        lower = [point.conjugate() for point in reversed(upper)]
        return (Shape(ink, (-0.28, *upper, *lower)),)
    if kind == TRACK:
        ends = 0.15 + 0.15j, 0.15 - 0.15j
        return tuple(_stroke(ink, 0.08, [-end, end]) for end in ends)
    if kind == VISITED:
        return (_oval(ink, 0, 0.08),)
    if kind in (QUEUED, FRONTIER):
        return _oval(ink, 0, 0.22), _oval(colour, 0, 0.13)
    if kind == EXIT:  # a mouse hole
        arch = [rect(0.24, -tau * n / 24) - 0.04j for n in range(13)]
        return (Shape(ink, (*arch, -0.24 + 0.32j, 0.24 + 0.32j)),)
    return ()


def _oval(colour: Colour, centre: complex, across: float, down: float | None = None) -> Shape:
    down = down or across
    points = []
    for number in range(OVAL_POINTS):
        on_circle = rect(1, tau * number / OVAL_POINTS)
        points.append(centre + complex(on_circle.real * across, on_circle.imag * down))
    return Shape(colour, tuple(points))


def _stroke(colour: Colour, width: float, line: list[complex]) -> Shape:
    """A line with a width: out along one side of it, and back along the other."""
    left, right = [], []
    for number, point in enumerate(line):
        before = line[max(number - 1, 0)]
        after = line[min(number + 1, len(line) - 1)]
        ahead = after - before
        aside = QUARTER_TURN * ahead / abs(ahead) * width / 2
        left.append(point + aside)
        right.append(point - aside)
    return Shape(colour, (*left, *reversed(right)))


def _mouse(fur: Colour) -> tuple[Shape, ...]:
    tail = [0.3, 0.39 + 0.02j, 0.45 + 0.1j, 0.46 + 0.21j, 0.41 + 0.32j, 0.31 + 0.39j, 0.18 + 0.41j]
    return (
        _stroke(mixed(PINK, BLACK, 0.25), 0.055, tail),
        *_body(OUTLINE, rim=0.03),
        *_body(mixed(fur, WHITE, 0.15), rim=0),
        *_side_of_face(fur, -1j),
        *_side_of_face(fur, 1j),
        _oval(mixed(PINK, BLACK, 0.15), -0.445, 0.045),
    )


def _body(colour: Colour, rim: float) -> tuple[Shape, Shape]:
    snout = []
    for point in (-0.16 - 0.17j, -0.3 - 0.11j, -0.45, -0.3 + 0.11j, -0.16 + 0.17j):
        outward = (point + 0.2) / abs(point + 0.2)
        snout.append(point + outward * rim * 1.2)
    return _oval(colour, 0.07, 0.29 + rim, 0.22 + rim), Shape(colour, tuple(snout))


def _side_of_face(fur: Colour, side: complex) -> tuple[Shape, ...]:
    ear = -0.11 + 0.23 * side
    whisker = [-0.38 + 0.04 * side, -0.44 + 0.22 * side]
    eye = -0.29 + 0.058 * side
    return (
        _oval(OUTLINE, ear, 0.145),
        _oval(fur, ear, 0.12),
        _oval(PINK, ear - 0.015, 0.08),
        _stroke(OUTLINE, 0.018, whisker),
        _oval(BLACK, eye, 0.03),
    )
