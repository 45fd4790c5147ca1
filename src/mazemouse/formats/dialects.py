"""What each family of files means by its symbols. Letters are in upper case."""

from collections.abc import Mapping
from typing import NamedTuple

TOP_LEFT = 0, 0
BOTTOM_RIGHT = -1, -1


class Dialect(NamedTuple):
    name: str
    walls: str
    floors: str = ""
    starts: str = "SA"
    exits: str = "EBFG"
    needs: tuple[str, ...] = ()
    """A grid is in this dialect only if it has a symbol from each of these..."""
    strays: float = 1.0
    """...and at most this share of symbols that the dialect does not have."""
    ends: tuple[tuple[int, int], tuple[int, int]] | None = None
    """The start and the exit, where the dialect fixes them."""
    strict: bool = False
    """Whether an unknown symbol is an error. Otherwise it is floor."""

    @property
    def alphabet(self) -> str:
        return self.walls + self.floors + self.starts + self.exits

    def fits(self, counts: Mapping[str, int]) -> bool:
        if any(counts.keys().isdisjoint(group) for group in self.needs):
            return False
        strays = sum(counts[symbol] for symbol in counts if symbol not in self.alphabet)
        return strays <= self.strays * sum(counts.values())


CLASSIC = Dialect("classic text", "W", "PT", "M", "X", ("MX", "WPT"), strays=0.34, strict=True)

DIALECTS = (
    CLASSIC,
    CLASSIC._replace(needs=("M",), strays=0),
    CLASSIC._replace(needs=("W", "P"), strays=0),
    Dialect("Pacman layout", "%", " GO", starts="P", exits=".", needs=("%", "P")),
    Dialect("@/- grid", "@", "-", needs=("@", "-"), strays=0.25, ends=(TOP_LEFT, BOTTOM_RIGHT)),
    Dialect("block grid", "█▓■◼⬛", needs=("█▓■◼⬛",)),
    Dialect("character grid", "#", needs=("#",)),
    Dialect("block grid", "▒", needs=("▒",)),
)
"""A grid is in the first of these that fits it."""

UNKNOWN = Dialect("grid", walls="")
"""The wall is then the symbol that makes up the border."""

# These go with a layout of their own.
DRAWING = Dialect("line drawing", "#")
PICTURE = Dialect("picture", chr(True), starts="", exits="")
OUR_PICTURE = CLASSIC._replace(name="mazemouse picture")
MOVING_AI = Dialect("Moving AI map", "@OTW", ".GS", starts="", exits="")
PYAMAZE = Dialect("pyamaze CSV", "#", ends=((-2, -2), (1, 1)))
