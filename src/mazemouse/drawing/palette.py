"""The colour, characters and meaning of each kind of cell. Kinds differ in shape as well as hue."""

from typing import NamedTuple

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
    meaning: str = ""
    """For the legend."""


_FLOOR = Look((255, 243, 211), BLACK, ("  ",))
_GREEN = (34, 150, 62), WHITE, ("← ", "↑ ", "→ ", "↓ ")
_PALE = (190, 222, 170), (84, 132, 78)
_AMBER = (255, 205, 84), (140, 88, 0), ("o ",)

LOOKS = {
    PATH: _FLOOR,
    MOUSE: Look((128, 128, 128), WHITE, ("<M", "M^", "M>", "Mv"), "mouse"),
    EXIT: Look((230, 25, 30), WHITE, ("EX",), "exit"),
    WALL: Look((89, 51, 1), (89, 51, 1), ("██",), "wall"),
    IN_WALL: Look((89, 51, 1), WHITE, ("M#",)),
    ROUTE: Look(*_GREEN, "track: route so far"),
    TRACK: Look(*_PALE, ("× ",), "track: dead end"),
    QUEUED: Look(*_AMBER, "in the queue"),
    VISITED: Look(*_PALE, ("· ",), "taken from the queue"),
    TRAIL: Look(*_GREEN, "route found"),
    FRONTIER: Look(*_AMBER, "on the frontier"),
}
LEGEND = {kind: look.meaning for kind, look in LOOKS.items() if look.meaning}
LOOK_OF = [LOOKS.get(int(kind), _FLOOR) for kind in KIND]


def glyph(code: int) -> str:
    glyphs = LOOK_OF[code].glyphs
    return glyphs[code % WAYS] if len(glyphs) == WAYS else glyphs[0]


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def css(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
