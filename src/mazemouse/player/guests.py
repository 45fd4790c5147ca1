"""Replays for searches that are not ours: any model, and a student's code."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.board import Board
from mazemouse.checker.checking import explain
from mazemouse.checker.deeds import deeds_of, told
from mazemouse.checker.exercise import Exercise
from mazemouse.checker.report import Mistake
from mazemouse.checker.rules import CALLS_A_CELL
from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import Halt, Runner, Stop
from mazemouse.core import limits, progress
from mazemouse.core.errors import MazeError
from mazemouse.core.events import Action, Event, Step
from mazemouse.core.maze import Maze
from mazemouse.core.words import Cell, Status
from mazemouse.exercise.choosing import judge_for
from mazemouse.exercise.handins import read_submission
from mazemouse.models.questions import Model
from mazemouse.replay.guest_recorder import GuestRecorder
from mazemouse.replay.lesson import Caption, Lesson
from mazemouse.replay.observer import Observer, grid_of
from mazemouse.replay.replay import Replay

CUT_SHORT = "Stopped here: this search has not ended, and might never."
STEPS_A_REPORT = 1024


class GuestModel:
    """Any model, on the maze that it has now. It can search that only once."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._replay: Replay | None = None
        maze = getattr(model, "maze", None)
        self.maze = maze if isinstance(maze, Maze) else _maze_of(model)

    def replay(self, maze: Maze) -> Replay:
        with _blaming_the_model():
            self._replay = self._replay or model_replay(self._model)
        return self._replay

    def renewed(self) -> "GuestModel | None":
        """On a new maze of its own, if it can make one."""
        if not hasattr(self._model, "create_maze"):
            return None
        with _blaming_the_model():
            self._model.create_maze()
            return GuestModel(self._model)


@contextmanager
def _blaming_the_model() -> Iterator[None]:
    """What goes wrong while a guest's model is being questioned is news for its author."""
    try:
        yield
    except MazeError:
        raise
    except Exception as error:
        raise MazeError(f"{type(error).__name__}: {error}") from error


def _maze_of(model: Model) -> Maze:
    grid = np.array(list(grid_of(model).values())).reshape(model.size)
    return Maze(grid == Cell.WALL, model.mouse_loc, np.argwhere(grid == Cell.EXIT).tolist())


def model_replay(model: Model) -> Replay:
    """Runs the model's search to its end or its first error, so that it can be rewound."""
    rows, columns = model.size
    limits.PLAYING.check(rows, columns)
    observer = Observer(model)
    recorder = GuestRecorder(observer.grid, observer.mouse, is_stack=True)
    steps = [Step(0, observer.mouse, observer.events())]
    status = Status.SEARCHING
    ending: str | None = CUT_SHORT
    for number in range(1, CALLS_A_CELL * rows * columns + 1):
        try:
            status = Status(model.search_maze())
        except Exception as error:
            ending = f"search_maze stopped with {type(error).__name__}: {error}"
            break
        start = observer.mouse
        steps.append(Step(number, start, [*observer.events(), Event(Action.RETURN, value=status)]))
        if status is not Status.SEARCHING:
            ending = None
            break
        if number % STEPS_A_REPORT == 0:
            progress.report("Searching", number)
    sentences = _sentences(steps, "search_maze")
    title = type(model).__name__
    lesson = Lesson[Replay](title, "Stack", "", lambda now: Caption(sentences[now.step]))
    return Replay(recorder.record(steps, status, draws_own_mouse=True), lesson, ending)


def _sentences(steps: list[Step], method: str) -> list[str]:
    """One for each step."""
    sentences = []
    for step, deeds in zip(steps, deeds_of(steps, method), strict=True):
        does = told([deed for deed in deeds if deed.rest != Status.SEARCHING.name])
        if step.number == 0:
            sentences.append(f"The mouse starts at {step.start}.")
        elif step.of(Action.ENTER, Action.LEAVE):
            sentences.append(f"{method}({step.start}) {does}.")
        else:
            sentences.append(f"The mouse {does or 'stays where it is'}.")
    return sentences


class StudentFile(NamedTuple):
    """A student's file that is being watched."""

    path: Path
    class_name: str | None = None

    def replay(self, maze: Maze) -> Replay:
        from mazemouse.runners.process import ChildProcess

        with ChildProcess() as run:
            return student_replay(read_submission(self.path, self.class_name), maze, run)


def student_replay(submission: Submission, maze: Maze, run: Runner) -> Replay:
    return watch(submission, maze, run).replay()


class Watched(NamedTuple):
    """A student's search on one maze, with its mistake if it has one."""

    exercise: Exercise
    submission: Submission
    attempt: Attempt
    mistake: Mistake | None

    def replay(self) -> Replay:
        """As far as it was judged, with their own file for its pseudocode."""
        exercise, submission, attempt, mistake = self
        code = submission.source.rstrip()
        own_lines = set(range(1, code.count("\n") + 2))
        captions = []
        for step, said in zip(
            attempt.steps, _sentences(attempt.steps, exercise.method), strict=True
        ):
            lines = step.lines & own_lines if step.number else set()
            captions.append(Caption(said, lines, variables=step.variables))
        if attempt.stop and attempt.trace.began:
            captions[-1] = captions[-1]._replace(sentence=_stopping(attempt.stop))
        ending = CUT_SHORT if attempt.trace.stop else None
        opens_at = 0
        if mistake:
            ending = _ending(mistake)
            opens_at = mistake.step or 0
            lit = own_lines.intersection([mistake.slip]) or captions[opens_at].lines
            captions[opens_at] = captions[opens_at]._replace(lines=lit, marked=mistake.cell)
        replay = _replay(exercise, attempt, submission.name, code, captions, ending, opens_at)
        printed = (step.printed.rstrip() for step in attempt.steps)
        replay.printout = {number: text for number, text in enumerate(printed) if text}
        if mistake and mistake.mended:
            replay.mended = _as_it_should_go(exercise, mistake.mended, opens_at)
        return replay


def watch(submission: Submission, maze: Maze, run: Runner) -> Watched:
    limits.STUDENTS_CODE.check(*maze.size)
    _, judge = judge_for(submission, run)
    attempt = judge.shown(submission, Board.of(str(maze)))
    mistake = explain(submission, attempt, judge) if attempt.violation else None
    return Watched(judge.exercise, submission, attempt, mistake)


def mistake_replay(submission: Submission, mistake: Mistake) -> Replay | None:
    """The search that shows a mistake, unless the code never got as far as a maze."""
    if mistake.step is None:
        return None
    return Watched(mistake.exercise, submission, mistake.attempt, mistake).replay()


def _as_it_should_go(exercise: Exercise, mended: Attempt, last: int) -> Replay:
    """It has no code, lines, variables or printing, which could give the repair away."""
    captions = list(map(Caption, _sentences(mended.steps[: last + 1], exercise.method)))
    ending = "This is how that step should go."
    replay = _replay(exercise, mended, "As it should go", "", captions, ending, last)
    replay.is_mended = True
    return replay


def _replay(
    exercise: Exercise,
    attempt: Attempt,
    title: str,
    code: str,
    captions: list[Caption],
    ending: str | None,
    opens_at: int,
) -> Replay:
    """It has a step for each caption. With no `ending`, the search came to its own, and rightly."""
    memory = exercise.memory
    lesson = Lesson[Replay](title, memory, code, lambda now: captions[now.step], is_students=True)
    recorder = GuestRecorder(attempt.first_grid, attempt.board.start, lesson.terms.piles)
    steps = attempt.steps[: len(captions)]
    status = Status.EXIT_FOUND if attempt.board.solvable else Status.NO_EXIT_FOUND
    draws_own_mouse = exercise.start is Cell.MOUSE
    recording = recorder.record(steps, Status.SEARCHING if ending else status, draws_own_mouse)
    return Replay(recording, lesson, ending, opens_at)


def _stopping(stop: Stop) -> str:
    is_error = stop.halt in (Halt.EXCEPTION, Halt.OFF_GRID)
    return f"The code stops with an error: {stop.detail}." if is_error else "The code is stopped."


def _ending(mistake: Mistake) -> str:
    where = f" ({mistake.where})" if mistake.where else ""
    return f"{mistake.title}{where}. {mistake.account} {mistake.rule or ''}".strip()
