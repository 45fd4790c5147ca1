"""Runs a submission on a maze, and holds what it did to an exercise's rules."""

from typing import NamedTuple

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.board import Board
from mazemouse.checker.exercise import Exercise
from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import Halt, Runner

# What other work costs, as so many events.
RUNNING = 120
COMPILING_A_LINE = 8
LINES_AN_EVENT = 4  # in a run that never ends, which may leave few events


class Judge(NamedTuple):
    exercise: Exercise
    run: Runner

    def __call__(self, submission: Submission, board: Board) -> Attempt:
        submission = submission._replace(exercise=self.exercise.name)
        attempt = Attempt(board, self.run(submission, str(board)), self.exercise.start)
        if attempt.trace.began:
            attempt.violation = self.exercise.judge(attempt)
        else:
            attempt.search_events()
            attempt.violation = attempt.cut_short()
        return attempt

    def shown(self, submission: Submission, board: Board) -> Attempt:
        """With all that a person needs to see, which takes several times as long."""
        return self(submission._replace(is_shown=True), board)


class Budget:
    """Judges for as long as a count of work lasts, so every machine stops at the same place."""

    def __init__(self, judge: Judge, events: int) -> None:
        self.exercise = judge.exercise
        self._judge = judge
        self._left = events
        self._last: Submission | None = None

    @property
    def is_spent(self) -> bool:
        return self._left <= 0

    def judge(self, submission: Submission, board: Board) -> Attempt:
        attempt = self._judge(submission, board)
        trace = attempt.trace
        self._left -= len(trace.events) + RUNNING
        if submission != self._last:
            self._left -= COMPILING_A_LINE * submission.source.count("\n")
            self._last = submission
        if trace.stop and trace.stop.halt is Halt.ENDLESS:
            self._left -= trace.work // LINES_AN_EVENT
        if trace.is_fatal:
            self._left = 0
        return attempt
