"""Each cell code as filled polygons in a unit square. Points are complex numbers: x + yj."""

from cmath import rect, tau
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from mazemouse.drawing.palette import BLACK, LOOK_OF, LOOKS, WHITE, Colour, mixed
from mazemouse.engine.grid import (
    EXIT,
    FRONTIER,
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

MIDDLE = 0.5 + 0.5j
BEVEL = 0.055
PINK, OUTLINE = (240, 150, 160), (45, 42, 45)


class Shape(NamedTuple):
    colour: Colour
    points: tuple[complex, ...]

    def pairs(self, scale: float = 1) -> list[tuple[float, float]]:
        return [(round(p.real * scale, 3), round(p.imag * scale, 3)) for p in self.points]


@cache
def tile(code: int) -> tuple[Shape, ...]:
    """Marks are drawn for the west, and turned a quarter for each way after it."""
    kind, look = int(KIND[code]), LOOK_OF[code]
    turn = 1j ** (code % WAYS if kind in (MOUSE, ROUTE, TRAIL) else 0)
    marks = _mouse(look.colour) if kind == MOUSE else _marks(kind, look.colour, look.ink)
    turned = [Shape(colour, tuple(MIDDLE + p * turn for p in points)) for colour, points in marks]
    return (*_raised(LOOKS[PATH].colour if kind == MOUSE else look.colour), *turned)


def _raised(colour: Colour) -> list[Shape]:
    near, far = BEVEL, 1 - BEVEL
    corners = complex(far, near), complex(near, far)
    return [
        Shape(colour, (0, 1, 1 + 1j, 1j)),
        Shape(mixed(colour, WHITE, 0.22), (1j, 0, 1, corners[0], complex(near, near), corners[1])),
        Shape(
            mixed(colour, BLACK, 0.2), (1j, 1 + 1j, 1, corners[0], complex(far, far), corners[1])
        ),
    ]


def _oval(colour: Colour, centre: complex, across: float, down: float | None = None) -> Shape:
    rim = (rect(1, tau * n / 28) for n in range(28))
    return Shape(
        colour, tuple(centre + complex(p.real * across, p.imag * (down or across)) for p in rim)
    )


def _stroke(colour: Colour, width: float, line: Iterable[complex]) -> Shape:
    points = list(line)
    ahead = [b - a for a, b in zip([points[0], *points], [*points[1:], points[-1]], strict=False)]
    sides = [1j * step / abs(step) * width / 2 for step in ahead]
    left = [point + side for point, side in zip(points, sides, strict=True)]
    right = [point - side for point, side in zip(points, sides, strict=True)]
    return Shape(colour, (*left, *reversed(right)))


def _marks(kind: int, colour: Colour, ink: Colour) -> list[Shape]:
    """Drawn round the middle of the cell."""
    if kind in (ROUTE, TRAIL):
        arrow = (-0.28, -0.02 - 0.23j, -0.02 - 0.08j, 0.26 - 0.08j)
        return [Shape(ink, (*arrow, *(complex(p).conjugate() for p in reversed(arrow[1:]))))]
    if kind == TRACK:
        return [_stroke(ink, 0.08, (-end, end)) for end in (0.15 + 0.15j, 0.15 - 0.15j)]
    if kind == VISITED:
        return [_oval(ink, 0, 0.08)]
    if kind in (QUEUED, FRONTIER):
        return [_oval(ink, 0, 0.22), _oval(colour, 0, 0.13)]
    if kind == EXIT:  # a mouse hole
        arch = tuple(rect(0.24, -tau * n / 24) - 0.04j for n in range(13))
        return [Shape(ink, (*arch, -0.24 + 0.32j, 0.24 + 0.32j))]
    return []


def _mouse(fur: Colour) -> list[Shape]:
    tail = [0.3, 0.39 + 0.02j, 0.45 + 0.1j, 0.46 + 0.21j, 0.41 + 0.32j, 0.31 + 0.39j, 0.18 + 0.41j]
    snout = (-0.16 - 0.17j, -0.3 - 0.11j, -0.45, -0.3 + 0.11j, -0.16 + 0.17j)
    shapes = [_stroke(mixed(PINK, BLACK, 0.25), 0.055, tail)]
    for colour, rim in ((OUTLINE, 0.03), (mixed(fur, WHITE, 0.15), 0.0)):
        shapes.append(_oval(colour, 0.07, 0.29 + rim, 0.22 + rim))
        shapes.append(Shape(colour, tuple(p + (p + 0.2) / abs(p + 0.2) * rim * 1.2 for p in snout)))
    for side in (-1j, 1j):
        ear = -0.11 + 0.23 * side
        shapes += [
            _oval(OUTLINE, ear, 0.145),
            _oval(fur, ear, 0.12),
            _oval(PINK, ear - 0.015, 0.08),
        ]
        shapes.append(_stroke(OUTLINE, 0.018, (-0.38 + 0.04 * side, -0.44 + 0.22 * side)))
        shapes.append(_oval(BLACK, -0.29 + 0.058 * side, 0.03))
    return [*shapes, _oval(mixed(PINK, BLACK, 0.15), -0.445, 0.045)]
