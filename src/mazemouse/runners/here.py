"""Runs a student's code on one maze, in this interpreter. It protects nothing by itself."""

import random
import sys
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any

from mazemouse.checker.exercise import Exercise
from mazemouse.checker.reading import STUDENTS_FILE
from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import Halt, Stop, Trace
from mazemouse.checker.watching.lists import SURVEYED, ListWatcher, Survey
from mazemouse.checker.watching.probe import Probe
from mazemouse.checker.watching.values import as_location, described
from mazemouse.exercise.table import exercise_of_class, is_written
from mazemouse.models.questions import OffGridError
from mazemouse.runners.confine import ForbiddenError
from mazemouse.runners.watched import WatchedModel
from mazemouse.runners.world import World

HALTS = {
    MemoryError: Halt.MEMORY,
    RecursionError: Halt.TOO_DEEP,
    EOFError: Halt.INPUT,
    SystemExit: Halt.QUIT,
}
_memories: dict[str, str] = {}
"""The list that the latest survey chose, by the work: one check shows several runs of it."""


def run_here(submission: Submission, maze: str, beat: Callable[[], None] = lambda: None) -> Trace:
    """`beat` is called often, for as long as the student's own lines go on running."""
    if not submission.is_shown:
        return _Search(submission, maze, beat, memory="").run()
    work = repr(submission)
    if work not in _memories:
        trial = _Search(submission, SURVEYED, beat, memory=None)
        if (trace := trial.run()).is_fatal:
            return trace
        _memories.clear()
        _memories[work] = trial.survey.choice() if trial.survey else ""
    return _Search(submission, maze, beat, _memories[work]).run()


class _Search:
    """It follows the list called `memory`, if any. With None, it is the survey."""

    def __init__(
        self, submission: Submission, maze: str, beat: Callable[[], None], memory: str | None
    ) -> None:
        self.survey: Survey | None = None
        self._memory = memory
        self._submission = submission
        self._maze = maze
        self._probe = Probe(submission, maze, beat)
        self._world = World(submission, self._probe)
        self._exercise: str | None = None

    def run(self) -> Trace:
        probe = self._probe
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + 20 * probe.cells))
        random.seed(0)
        with self._world.entered():
            try:
                self._search(self._world.load())
            except BaseException as error:
                probe.end(self._stop_for(error))
                _take_apart(error)
        events = probe.watcher.events()
        remarks = tuple(probe.remarks)
        return Trace(events, probe.stop, self._exercise, remarks, self._memory or "", probe.work)

    def _search(self, module: ModuleType) -> None:
        probe = self._probe
        cls, exercise = self._answer_in(module)
        self._exercise = exercise.name
        method = getattr(cls, exercise.method)
        if isinstance(method, FunctionType):
            probe.method_line = method.__code__.co_firstlineno
        probe.method = exercise.method
        probe.maze = self._maze
        probe.start = exercise.start
        if self._submission.is_second:
            self._search_with(cls, exercise, module)
            probe.events.clear()
        self._search_with(cls, exercise, module)

    def _search_with(self, cls: type[WatchedModel], exercise: Exercise, module: ModuleType) -> None:
        probe = self._probe
        watcher = probe.watcher = exercise.watcher(probe)
        if isinstance(watcher, ListWatcher):
            watcher.memory = self._memory or ""
            if self._memory is None:
                self.survey = watcher.begin_survey()
        model = probe.model = cls.__new__(cls)
        probe.owners = {"self": model, "class": cls, "file": module}
        WatchedModel.__init__(model)  # in case the student's own __init__ does not
        start = model.mouse_loc
        if _needs_an_argument(cls.__init__):
            cls.__init__(model, self._maze)
        elif cls.__init__ is not WatchedModel.__init__:
            cls.__init__(model)
        watcher.search(model, start)

    def _answer_in(self, module: ModuleType) -> tuple[type[WatchedModel], Exercise]:
        """The student's class, and the exercise that it answers."""
        classes = [value for value in vars(module).values() if isinstance(value, type)]
        models = [cls for cls in classes if issubclass(cls, WatchedModel)]
        answers = []
        for cls in models:
            if exercise := exercise_of_class(cls, self._submission.exercise):
                answers.append((cls, exercise))
        if not answers:
            bases = [base.__name__ for cls in classes for base in cls.__bases__]
            self._probe.line = None
            self._probe.halt(Halt.BUILT_IN if "MazeModel" in bases else Halt.NO_CLASS)
        if len(answers) == 1:
            return answers[0]
        return max(reversed(answers), key=lambda answer: self._likelihood(*answer))

    def _likelihood(self, cls: type, exercise: Exercise) -> tuple[bool, ...]:
        is_done = is_written(cls, exercise)
        was_set = exercise.name == self._submission.exercise
        is_played = cls.__name__ == self._submission.played_class
        return is_done and was_set, is_played, is_done

    def _stop_for(self, error: BaseException) -> Stop:
        line = _last_own_line(error) or self._probe.method_line
        if isinstance(error, SyntaxError):
            return Stop(Halt.SYNTAX, error.msg, error.lineno or 1)
        if isinstance(error, OffGridError):
            return Stop(Halt.OFF_GRID, str(error), line, as_location(error.loc))
        if isinstance(error, ModuleNotFoundError) and not _is_ours(error.name):
            return Stop(Halt.NO_PACKAGE, str(error.name), line)
        if isinstance(error, ForbiddenError):
            return Stop(Halt.FORBIDDEN, str(error), line)
        if FileNotFoundError in (type(error), type(error.__context__)):
            return Stop(Halt.FORBIDDEN, "use a file that the checker does not have", line)
        for kind, halt in HALTS.items():
            if isinstance(error, kind):
                return Stop(halt, "", line)
        return Stop(Halt.EXCEPTION, described(error), line)


def _is_ours(module: str | None) -> bool:
    return str(module).startswith("mazemouse.")


def _needs_an_argument(method: Any) -> bool:
    if not isinstance(method, FunctionType):
        return False
    optional = len(method.__defaults__ or ())
    return method.__code__.co_argcount - optional > 1


def _take_apart(error: BaseException) -> None:
    """Freed all at once, a traceback of thousands of calls overflows a browser's stack."""
    entries = []
    entry = error.__traceback__
    while entry:
        entries.append(entry)
        entry = entry.tb_next
    while entries:
        entries.pop().tb_next = None


def _last_own_line(error: BaseException) -> int | None:
    line = None
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == STUDENTS_FILE:
            line = entry.tb_lineno
        entry = entry.tb_next
    return line
