"""Replays for searches that are not ours: any model, and a student's code."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.board import Board
from mazemouse.checker.checking import explain
from mazemouse.checker.exercise import Exercise
from mazemouse.checker.report import Mistake
from mazemouse.checker.rules import CALLS_A_CELL
from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import Runner
from mazemouse.core import limits, progress
from mazemouse.core.events import Action, Event
from mazemouse.core.maze import Maze
from mazemouse.core.words import Cell, Status
from mazemouse.exercise.choosing import judge_for
from mazemouse.exercise.handins import read_submission
from mazemouse.models.questions import Model
from mazemouse.replay.guest_recorder import GuestRecorder
from mazemouse.replay.lesson import Caption, Lesson
from mazemouse.replay.observer import Observer
from mazemouse.replay.replay import Replay

CUT_SHORT = "Stopped here: this search has not ended, and might never."
STEPS_A_REPORT = 1024


def model_replay(model: Model) -> Replay:
    """Runs the model's search to its end or its first error, so that it can be rewound."""
    rows, columns = model.size
    limits.PLAYING.check(rows, columns)
    observer = Observer(model)
    start = observer.mouse
    recorder = GuestRecorder(observer.grid, start)
    recorder.add_step(observer.events())
    status = Status.SEARCHING
    ending = CUT_SHORT
    for step in range(CALLS_A_CELL * rows * columns):
        try:
            status = Status(model.search_maze())
        except Exception as error:
            ending = f"search_maze stopped with {type(error).__name__}: {error}"
            break
        recorder.add_step([*observer.events(), Event(Action.RETURN, value=status)])
        if status is not Status.SEARCHING:
            break
        if step % STEPS_A_REPORT == 0:
            progress.report("Searching", step)
    sentences = [f"The mouse starts at {start}.", *recorder.sentences[1:]]
    lesson = Lesson[Replay](
        type(model).__name__, "Stack", "", lambda now: Caption(sentences[now.step])
    )
    has_ended = status is not Status.SEARCHING
    return Replay(recorder.recording(status), lesson, None if has_ended else ending)


class StudentFile(NamedTuple):
    """A student's file that is being watched, and where to run it."""

    path: Path
    open_runner: Callable[[], AbstractContextManager[Runner]]
    class_name: str | None = None

    def replay(self, maze: Maze) -> Replay:
        with self.open_runner() as run:
            return student_replay(read_submission(self.path, self.class_name), maze, run)


def student_replay(submission: Submission, maze: Maze, run: Runner) -> Replay:
    limits.STUDENTS_CODE.check(*maze.size)
    _, judge = judge_for(submission, run)
    attempt = judge(submission, Board.of(str(maze)))
    mistake = explain(submission, attempt, judge) if attempt.violation else None
    return attempt_replay(judge.exercise, submission, attempt, mistake)


def mistake_replay(submission: Submission, mistake: Mistake) -> Replay | None:
    """The search that shows a mistake, unless the code never got as far as a maze."""
    if mistake.step is None:
        return None
    return attempt_replay(mistake.exercise, submission, mistake.attempt, mistake)


def attempt_replay(
    exercise: Exercise, submission: Submission, attempt: Attempt, mistake: Mistake | None = None
) -> Replay:
    """A student's search as far as it was judged, with their own file for its pseudocode."""
    board = attempt.board
    grid = [list(map(Cell, row)) for row in board.rows]
    grid[board.start.row][board.start.column] = exercise.start
    recorder = GuestRecorder(grid, board.start)
    code = submission.source.rstrip()
    own_lines = set(range(1, code.count("\n") + 2))
    captions = []
    for step in attempt.steps:
        recorder.add_step(step.events)
        captions.append(
            Caption(recorder.sentences[-1], step.lines & own_lines, step.printed.rstrip())
        )
    captions[0] = captions[0]._replace(sentence=f"The mouse starts at {board.start}.", lines=())

    status = Status.SEARCHING
    ending: str | None = CUT_SHORT
    opens_at = 0
    if mistake:
        ending = _ending(mistake)
        opens_at = mistake.step or 0
        lines = own_lines.intersection([mistake.slip]) or captions[opens_at].lines
        captions[opens_at] = captions[opens_at]._replace(lines=lines, marked=mistake.cell)
    elif not attempt.trace.stop:
        status = Status.EXIT_FOUND if board.solvable else Status.NO_EXIT_FOUND
        ending = None
    lesson = Lesson[Replay](
        submission.name, exercise.memory, code, lambda now: captions[now.step], is_students=True
    )
    recording = recorder.recording(status, draws_own_mouse=exercise.start is Cell.MOUSE)
    return Replay(recording, lesson, ending, opens_at)


def _ending(mistake: Mistake) -> str:
    where = f" ({mistake.where})" if mistake.where else ""
    return f"{mistake.title}{where}. {mistake.message} {mistake.rule or ''}".strip()
