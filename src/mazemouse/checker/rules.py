"""The rules that decide right from wrong, and the ways in which a search can break them."""

from enum import Enum, auto
from typing import NamedTuple

from mazemouse.core.words import Location

CALLS_A_CELL = 4


class How(Enum):
    """How a search went wrong."""

    OFF_GRID = auto()
    INTO_WALL = auto()
    JUMPED = auto()
    REVISITED = auto()
    LEFT_EXIT = auto()
    LEFT_OPEN = auto()
    TOO_MANY_MOVES = auto()
    NO_STATUS = auto()
    WRONG_GRID = auto()
    FALSE_EXIT = auto()
    GAVE_UP = auto()
    LOST_ANSWER = auto()
    NEVER_ENDS = auto()
    STOPPED = auto()  # before it could break a rule: the trace says why


LOST = {How.JUMPED, How.REVISITED, How.GAVE_UP, How.NEVER_ENDS}
"""What a mouse does when its stack no longer holds the way back."""


class Rule(NamedTuple):
    words: str
    broken_by: set[How]


class Violation(NamedTuple):
    how: How
    line: int | None
    """Where it showed, which is not always where the slip is."""
    loc: Location | None = None
    """The cell that it is about."""
