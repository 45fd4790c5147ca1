"""What a step did, in one set of words for our own searches, any model and a student's code."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple

from mazemouse.core.words import Location


class Action(StrEnum):
    LOOK = auto()  # asked what a cell holds
    PUT = auto()  # value: the Cell
    MOVE = auto()  # put the mouse on a cell, perhaps the one that it was on
    RETURN = auto()  # the method answered. value: 0, 1, 2, or the text of something else

    # With a stack.
    PUSH = auto()
    POP = auto()  # value: how many older entries there were

    # With calls.
    ENTER = auto()
    LEAVE = auto()  # value: True, False, None, or words for another answer that counts as True

    # With a queue. For our A*, the value is the cell's total.
    JOIN = auto()
    TAKE = auto()  # value: as for POP
    MOVE_UP = auto()  # a cell that was waiting already got a lower total
    ROUTE = auto()  # value: the locations that the search gave, and none for no way out

    # Only a student's code has these.
    BEGIN = auto()  # the file has loaded, and the search is about to be called
    PRINT = auto()  # value: the text
    CAUGHT = auto()  # value: an error that an `except` for any error hid
    VARIABLES = auto()  # value: the method's own, at the end of a step
    LINES = auto()  # value: the lines that have run since the last such event


MOVES = (Action.MOVE, Action.ENTER, Action.LEAVE, Action.TAKE)
ADDS = (Action.PUSH, Action.JOIN)
TAKES = (Action.POP, Action.TAKE)


class Event(NamedTuple):
    action: Action
    line: int | None = None
    loc: Location | None = None
    value: Any = None


class Variable(NamedTuple):
    name: str
    text: str
    loc: Location | None


@dataclass
class Step:
    """One step of a search: where the mouse began it, and all that happened in it."""

    number: int
    start: Location
    events: list[Event] = field(default_factory=list)

    def of(self, *actions: Action) -> list[Event]:
        return [event for event in self.events if event.action in actions]

    def places(self, *actions: Action) -> list[Location]:
        return [event.loc for event in self.of(*actions) if event.loc]

    @property
    def end(self) -> Location:
        return [self.start, *self.places(*MOVES)][-1]

    @property
    def lines(self) -> set[int]:
        return {line for event in self.of(Action.LINES) for line in event.value}

    @property
    def variables(self) -> list[Variable]:
        noted = self.of(Action.VARIABLES)
        return noted[-1].value if noted else []

    @property
    def printed(self) -> str:
        return "".join(event.value for event in self.of(Action.PRINT))
