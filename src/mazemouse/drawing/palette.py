"""The colour and the characters of each kind of cell. Kinds differ in shape as well as in hue."""

from typing import NamedTuple

from mazemouse.engine.grid import (
    BORDER,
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
    WALL,
    WAYS,
)

Colour = tuple[int, int, int]
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)


class Look(NamedTuple):
    colour: Colour
    ink: Colour
    """The colour of the mark on it."""
    glyphs: tuple[str, ...]
    """Two characters for a terminal: one pair, or a pair for each way."""


_FLOOR = Look((255, 243, 211), BLACK, ("  ",))
_ROUTE = Look((34, 150, 62), WHITE, ("← ", "↑ ", "→ ", "↓ "))
_DEAD_END = Look((190, 222, 170), (84, 132, 78), ("× ",))
_WAITING = Look((255, 205, 84), (140, 88, 0), ("o ",))

LOOKS = {
    PATH: _FLOOR,
    BORDER: _FLOOR,
    WALL: Look((89, 51, 1), (89, 51, 1), ("██",)),
    EXIT: Look((230, 25, 30), WHITE, ("EX",)),
    MOUSE: Look((128, 128, 128), WHITE, ("<M", "M^", "M>", "Mv")),
    IN_WALL: Look((89, 51, 1), WHITE, ("M#",)),
    TRACK: _DEAD_END,
    VISITED: _DEAD_END._replace(glyphs=("· ",)),
    ROUTE: _ROUTE,
    TRAIL: _ROUTE,
    QUEUED: _WAITING,
    FRONTIER: _WAITING,
}
LOOK_OF = [LOOKS.get(int(kind), _FLOOR) for kind in KIND]


def glyph(code: int) -> str:
    glyphs = LOOK_OF[code].glyphs
    return glyphs[code % WAYS] if len(glyphs) == WAYS else glyphs[0]


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def css(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
