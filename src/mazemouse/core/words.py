"""The words of the lesson: a location, what a cell holds, and what a step reports."""

from enum import Enum, IntEnum
from typing import NamedTuple

DIRECTIONS = ("west", "north", "east", "south")
"""The order in which the mouse looks. An index into this is called a *way*."""


class Location(NamedTuple):
    """A row and a column, from 0 at the top left.

    >>> print(Location(3, 4).north())
    [2, 4]
    """

    row: int
    column: int

    def west(self) -> "Location":
        return Location(self.row, self.column - 1)

    def north(self) -> "Location":
        return Location(self.row - 1, self.column)

    def east(self) -> "Location":
        return Location(self.row, self.column + 1)

    def south(self) -> "Location":
        return Location(self.row + 1, self.column)

    def neighbours(self) -> tuple["Location", ...]:
        """The four cells beside this one: west, north, east, south."""
        return self.west(), self.north(), self.east(), self.south()

    def neighbors(self) -> tuple["Location", ...]:
        return self.neighbours()

    def way_to(self, there: "Location") -> str | None:
        """The direction of a neighbour, or None for any other cell."""
        return dict(zip(self.neighbours(), DIRECTIONS, strict=True)).get(there)

    def __repr__(self) -> str:
        return f"[{self.row}, {self.column}]"


class Cell(Enum):
    """What a cell holds. The value is its letter in classic text."""

    EXIT = "X"
    WALL = "W"
    PATH = "P"
    MOUSE = "M"
    TRACK = "T"

    def __str__(self) -> str:
        return self.value

    @property
    def phrase(self) -> str:
        return {"X": "an exit", "M": "the mouse"}.get(self.value, f"a {self.name.lower()}")


CELLS = {cell.value: cell for cell in Cell}
"""Each cell by its letter, which is several times as quick as `Cell(letter)`."""


class Status(IntEnum):
    """What one time step reports."""

    SEARCHING = 0
    EXIT_FOUND = 1
    NO_EXIT_FOUND = 2


MESSAGES = {
    Status.SEARCHING: "",
    Status.EXIT_FOUND: "Mouse found an exit!",
    Status.NO_EXIT_FOUND: "Mouse could not find an exit.",
}
NOTHING_LEFT = "You need to create a new maze."


def counted(number: int, thing: str) -> str:
    """A number with its noun.

    >>> counted(1, "step"), counted(1200, "step")
    ('1 step', '1,200 steps')
    """
    ending = "" if number == 1 else "s"
    return f"{number:,} {thing}{ending}"


def listed(things: list[str]) -> str:
    """A list as a sentence has it.

    >>> listed(["west", "north", "east"])
    'west, north and east'
    """
    if len(things) < 2:
        return "".join(things)
    return f"{', '.join(things[:-1])} and {things[-1]}"


def harmless(text: str) -> str:
    """A student's text, without the control characters that would give a terminal orders."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)
