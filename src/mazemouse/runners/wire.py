"""How requests and traces cross a pipe: a line of JSON each. An empty line is a sign of life."""

import json
from collections.abc import Callable
from functools import lru_cache
from operator import attrgetter
from typing import Any

from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import Halt, Stop, Trace
from mazemouse.core.events import Action, Event, Variable
from mazemouse.core.words import CELLS, Location
from mazemouse.exercise.names import NAMES

REMEMBERED = 1024  # a check names the same few lines and cells, tens of thousands of times
_ACTIONS = {action.value: action for action in Action}
_LETTER_OF = attrgetter("_value_")  # of a Cell, without a call of Python code


def write_request(submission: Submission, maze: str) -> str:
    return json.dumps([submission._replace(helpers=dict(submission.helpers)), maze])


def read_request(line: bytes | str) -> tuple[Submission, str]:
    fields, maze = json.loads(line)
    return Submission(*fields), maze


def write_trace(trace: Trace) -> str:
    return json.dumps(trace, default=_LETTER_OF, check_circular=False, separators=(",", ":"))


def read_trace(line: bytes | str) -> Trace:
    """The sender may have been tampered with. Anything but a well-formed trace is its death."""
    try:
        events, stop, exercise, remarks, memory, work = json.loads(line)
        events = [_event(*event) for event in events]
        exercise = exercise if exercise in NAMES else None
        stop = _stop(*stop) if stop else None
        return Trace(events, stop, exercise, tuple(map(str, remarks)), str(memory), int(work))
    except (ArithmeticError, LookupError, RecursionError, TypeError, ValueError):
        return Trace([], Stop(Halt.DIED))


def _event(name: str, line: Any, loc: Any, value: Any) -> Event:
    action = _ACTIONS[name]
    value = _VALUES[action](value) if action in _VALUES else None
    return Event(action, _line(line), _location(*loc) if loc else None, value)


def _variable(name: Any, text: Any, loc: Any) -> Variable:
    return Variable(str(name), str(text), _location(*loc) if loc else None)


def _stop(halt: str, detail: Any, line: Any, loc: Any) -> Stop:
    return Stop(Halt(halt), str(detail), _line(line), _location(*loc) if loc else None)


@lru_cache(REMEMBERED)
def _line(line: Any) -> int | None:
    return max(int(line), 1) if line else None


@lru_cache(REMEMBERED)
def _location(row: Any, column: Any) -> Location:
    return Location(int(row), int(column))


_VALUES: dict[Action, Callable[[Any], Any]] = {
    Action.PUT: CELLS.__getitem__,
    Action.POP: int,
    Action.TAKE: int,
    Action.ROUTE: lambda route: [_location(*loc) for loc in route],
    Action.CAUGHT: str,
    Action.VARIABLES: lambda variables: [_variable(*each) for each in variables],
    Action.PRINT: str,
    Action.RETURN: lambda value: value if value in (0, 1, 2) else str(value),
    Action.LEAVE: lambda value: value if value in (None, True, False) else str(value),
    Action.LINES: lambda lines: list(map(int, lines)),
}
