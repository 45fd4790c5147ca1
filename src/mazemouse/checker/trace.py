"""What a runner reports: all that a student's code did on one maze, as a list of events."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from mazemouse.checker.submission import Submission
from mazemouse.core.events import Action, Event
from mazemouse.core.words import Location


class Halt(StrEnum):
    """Why a run did not reach its own end."""

    OTHER_EXERCISE = auto()
    SYNTAX = auto()
    NO_CLASS = auto()
    NO_PACKAGE = auto()
    EXCEPTION = auto()
    OFF_GRID = auto()
    INPUT = auto()
    QUIT = auto()
    FORBIDDEN = auto()
    BUILT_IN = auto()
    TRUTHY_NO = auto()
    ENDLESS = auto()
    TOO_DEEP = auto()
    TOO_MANY_CALLS = auto()
    MEMORY = auto()
    CLOCK = auto()
    DIED = auto()


FATAL = {Halt.MEMORY, Halt.CLOCK, Halt.DIED}
"""These cost the runner its interpreter, so they are never provoked twice."""
NO_VERDICT = {Halt.NO_PACKAGE, Halt.DIED}
"""After these, we do not know whether the search is right."""
NO_VERDICT_WHILE_LOADING = NO_VERDICT | {Halt.INPUT, Halt.QUIT, Halt.FORBIDDEN}
"""A file that stops so before its search is called may run well on the student's own computer."""


class Stop(NamedTuple):
    halt: Halt
    detail: str = ""
    line: int | None = None
    loc: Location | None = None


class Trace(NamedTuple):
    events: list[Event]
    stop: Stop | None = None
    exercise: str | None = None
    """The one that the code was run as, if it loaded and had a search."""
    remarks: tuple[str, ...] = ()
    """Lawful things that the runner saw, which may be worth a note."""
    memory: str = ""
    """The variable that was followed as the stack or queue."""
    work: int = 0
    """How many of the student's lines ran."""

    @property
    def began(self) -> bool:
        return any(event.action is Action.BEGIN for event in self.events)

    @property
    def is_fatal(self) -> bool:
        return self.stop is not None and self.stop.halt in FATAL


Runner = Callable[[Submission, str], Trace]
"""Runs a student's code on a maze, which is given as classic text."""
