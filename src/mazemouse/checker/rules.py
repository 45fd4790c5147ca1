"""The shape of a rule, and the ways in which any search can break one."""

from collections.abc import Collection, Mapping
from enum import Enum
from typing import NamedTuple

from mazemouse.core.words import Location

CALLS_A_CELL = 4


class Breach(Enum):
    """A way to break a rule. An exercise may have its own, beside those in `How`.

    `seen` is what is said when no more is known. It may use a violation's {cell} and {detail}.
    """

    def __init__(self, title: str, seen: str) -> None:
        self.title = title
        self.seen = seen

    @property
    def code(self) -> str:
        return self.name.lower().replace("_", "-")


class How(Breach):
    OFF_THE_GRID = "Goes off the grid", "the mouse goes to {cell}, which is off the grid"
    INTO_A_WALL = "Walks into a wall", "the mouse goes into the wall at {cell}"
    JUMPS = "Jumps", "the mouse goes to {cell}, which is not beside it"
    GOES_ROUND = (
        "Goes where it has been",
        "the mouse goes to {cell} again, and not by backing up the way that it came",
    )
    LEAVES_THE_EXIT = "Leaves the exit", "the mouse is on the exit at {cell}, and moves on"
    TURNS_BACK = "Turns back too soon", "the search turns back, though {cell} is {detail}"
    TOO_MANY_MOVES = "Too many moves in one call", "one call moves the mouse once too often"
    NOT_AN_ANSWER = "Gives no proper answer", "the call returns {detail}"
    WRONG_GRID = "The grid is wrong", "{cell} shows {detail}"
    FALSE_EXIT = "Claims an exit that is not there", "the search claims an exit at {cell}, {detail}"
    GIVES_UP = "Gives up too soon", "the search says that there is no way out, {detail}"
    LOST_ANSWER = (
        "Does not pass the answer on",
        "the call on {cell} has heard that the exit was found, and does not say so itself",
    )
    NEVER_ENDS = "Never ends", "the mouse is at {cell}, and the search does not end in time"
    STOPPED = "Stops", "the code stops"  # before it could break a rule: the trace says why


class Rule(NamedTuple):
    words: str
    broken_by: Collection[Breach]


class Violation(NamedTuple):
    how: Breach
    line: int | None
    """Where it showed, which is not always where the slip is."""
    loc: Location | None = None
    """The cell that it is about."""
    detail: str = ""
    routes: Mapping[str, list[Location]] = {}
    """Any that are worth drawing side by side, each under its title."""

    @property
    def seen(self) -> str:
        return self.how.seen.format(cell=self.loc, detail=self.detail)
