"""Watches a student's code as it runs on one maze: counts its lines, and notes what it does."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn, Self

from mazemouse.checker.rules import CALLS_A_CELL
from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import Halt, Stop
from mazemouse.checker.watching.values import as_location, described, own_variables
from mazemouse.core.events import Action, Event
from mazemouse.core.words import Cell, Location

WHILE_LOADING = "X P M"
"""The maze for a model that the file makes to try itself out, which is not judged."""
LINES_A_BEAT = 4096
EDITED_HASTE = 25  # how much sooner an edited copy is given up on
MOST_LOOKS = 40  # noted in a step
LEFT_OUT = "… (the rest is left out: it is too much to show)\n"
MOST_PRINTED = 2_000_000
MOST_PRINTED_A_STEP = 30_000  # the largest maze that can be played prints in 25,000 characters


class Halted(BaseException):
    """Raised inside a student's code, to end it."""


class Call:
    """A call of one of the student's functions."""

    def __init__(self, name: str, line: int, from_line: int | None, frame: FrameType) -> None:
        self.frame = frame
        self.name = name
        self.function = name, line
        self.from_line = from_line
        self.answer: Any = None


class Watcher:
    """Calls an exercise's method, and follows what the search remembers with.

    Each exercise has its own. This one is for the time while the file loads, and does nothing.
    """

    def __init__(self, probe: "Probe") -> None:
        self.probe = probe
        self.most_events = 4 * probe.cells + 200
        """How many are kept of a step that never ended."""

    def search(self, model: Any, start: Location) -> None:
        """Run the whole search."""

    def look_again(self) -> None:
        """A line has run, or the mouse is about to move."""

    def called(self, call: Call, arguments: tuple[Any, ...]) -> None:
        pass

    def returned(self, call: Call, has_failed: bool) -> None:
        pass

    def stopped(self) -> None:
        """The code has been stopped, or has raised an error that it did not catch."""

    def events(self) -> list[Event]:
        """Those of the probe's events that belong in the trace."""
        return self.probe.events


class Probe:
    """Work is counted in lines of the student's code, so a busy machine changes nothing."""

    def __init__(self, submission: Submission, maze: str, beat: Callable[[], None]) -> None:
        self.events: list[Event] = []
        self.remarks: set[str] = set()
        self.stop: Stop | None = None
        self.line: int | None = None
        self.method = ""
        self.method_line: int | None = None
        self.maze = WHILE_LOADING
        self.owners: dict[str, object] = {}
        """What has variables: the model, its class, the file, and each function's latest call."""
        self.model: object = None
        """The model that is judged, once the file has loaded."""
        self.start = Cell.MOUSE
        """What that model's start holds."""
        self.is_shown = submission.is_shown
        self.cells = len(maze.split())
        self.most_calls = CALLS_A_CELL * self.cells
        self._haste = EDITED_HASTE if submission.is_edited else 1
        self.allow(20_000 + 400 * self.cells)  # many scans of the grid
        if submission.is_edited:
            open_cells = self.cells - maze.count(Cell.WALL.value)
            self.most_calls = min(self.most_calls, 3 * open_cells + 2)
        self._beat = beat
        self._calls: list[Call] = []
        self.watcher = Watcher(self)
        self.work = 0
        self._deadline = 25 * self._allowance  # loading the file may take more
        self._lines: set[int] = set()
        self._first_lines: set[int] = set()
        self._step_began = 0
        self._looks: list[Location | None] = []
        self._printed = 0
        self._printed_in_step = 0

    def allow(self, lines_a_step: int) -> None:
        self._allowance = lines_a_step // self._haste

    # The next seven are what `instrument` writes into the student's code.

    def reach(self, line: int) -> None:
        if self.is_shown:
            self.watcher.look_again()
            if line in self._first_lines:
                self.note_step()
            self._lines.add(line)
        self.line = line
        self.work += 1
        if self.work > self._deadline:
            self.halt(Halt.ENDLESS)
        if self.work % LINES_A_BEAT == 0:
            self._beat()

    def again(self, line: int) -> None:
        """A loop's first line is lit at each turn, which may come in a later step."""
        self._lines.add(line)

    def call(self, name: str, line: int, arguments: tuple[Any, ...]) -> Self:
        call = Call(name, line, self.line, sys._getframe(1))
        if len(self._calls) >= 5 * self.cells + 100:
            self.halt(Halt.TOO_DEEP)
        self.watcher.called(call, arguments)
        self._calls.append(call)
        if self.is_shown:
            self.owners[f"{name}()"] = call.frame
        return self

    def answer(self, value: Any) -> Any:
        self._calls[-1].answer = value
        return value

    def __enter__(self) -> None:
        pass

    def __exit__(self, error: type | None, *_: object) -> None:
        call = self._calls[-1]
        try:
            self.watcher.returned(call, has_failed=error is not None)
        finally:
            self._calls.pop()
        self.line = call.from_line or self.line

    def caught(self) -> None:
        """Code often expects a `LookupError`: a cell off the grid, or an empty stack."""
        error = sys.exception()
        if self.is_shown and error and not isinstance(error, LookupError | StopIteration):
            self.note(Action.CAUGHT, value=described(error))

    def begin(self) -> None:
        self.end_step()
        self.note(Action.BEGIN)
        self.line = None

    def note(self, action: Action, loc: Location | None = None, value: Any = None) -> None:
        if not self.stop:
            self.events.append(Event(action, self.line, loc, value))

    def look(self, place: Any) -> None:
        loc = as_location(place)
        is_repeat = self._looks and self._looks[-1] == loc
        if not is_repeat and len(self._looks) < MOST_LOOKS:
            self._looks.append(loc)
            self.note(Action.LOOK, loc)

    def write(self, text: str) -> None:
        room = min(MOST_PRINTED - self._printed, MOST_PRINTED_A_STEP - self._printed_in_step)
        if not text or room <= 0 or self.stop:
            return
        if len(text) >= room:
            text = text[:room] + LEFT_OUT
        self._printed += len(text)
        self._printed_in_step += len(text)
        if self.events and self.events[-1].action is Action.PRINT:
            text = self.events.pop().value + text
        self.note(Action.PRINT, value=text)

    def note_step(self) -> None:
        """The lines that have run since the last asking, and the method's variables now."""
        if self.is_shown:
            self.note(Action.LINES, value=sorted(self._lines))
            frames = (call.frame for call in reversed(self._calls) if call.name == self.method)
            frame = next(frames, self.owners.get(f"{self.method}()"))
            if isinstance(frame, FrameType):
                self.note(Action.VARIABLES, value=own_variables(frame, self.model))
        self._lines.clear()
        self._looks.clear()

    def begin_steps_here(self) -> None:
        """The line that has just run begins a step. From now on, that is known before it runs."""
        if self.line and self.line not in self._first_lines:
            self._first_lines.add(self.line)
            self.note(Action.LINES, value=sorted(self._lines - {self.line}))
            self._lines = {self.line}
            self._looks.clear()

    def end_step(self) -> None:
        """As `note_step`, and the next step has its own allowance of work and of printing."""
        if self.stop:
            raise Halted
        self.note_step()
        self._printed_in_step = 0
        self._step_began = len(self.events)
        self._deadline = min(self.work + self._allowance, 60 * self._allowance)
        self._beat()

    def halt(self, halt: Halt, detail: str = "") -> NoReturn:
        self.end(Stop(halt, detail, self.line))
        raise Halted

    def end(self, stop: Stop) -> None:
        """Only the first stop counts. After it nothing is noted, and no line may run."""
        if not self.stop:
            self.watcher.stopped()
            del self.events[self._step_began + self.watcher.most_events :]  # a loop's repeats
            self.note_step()
            self.stop = stop
            self._deadline = 0
