"""Checks one submission: run it on every check's mazes, and explain the first that it fails."""

from collections.abc import Callable
from functools import partial

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.board import Board
from mazemouse.checker.cases import LOADS, Check
from mazemouse.checker.diagnosis import describe, diagnose
from mazemouse.checker.exercise import Exercise
from mazemouse.checker.judge import Judge
from mazemouse.checker.report import Mistake, Report
from mazemouse.checker.rules import How
from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import NO_VERDICT, Stop, Trace
from mazemouse.core.events import Action

WALLED_IN = 6
"""So many checks come first, on small mazes with a wall round them."""
Listener = Callable[[str, bool], None]

KEEPS_SOMETHING = (
    "Your code is right on its first maze, and goes wrong if the same program then searches "
    "again. Something is kept from one search to the next. A list or set does that if it is made "
    "in the class, at the top of the file, or as a parameter's default."
)


def check(
    submission: Submission, judge: Judge, tell: Listener = lambda name, passed: None
) -> Report:
    """`tell` hears each check's result."""
    exercise = judge.exercise
    checker = _Checker(submission, judge)
    results = {}

    def record(name: str, passed: bool) -> None:
        results[name] = passed
        tell(name, passed)

    record(LOADS, checker.attempt(exercise.checks[0].boards[0]).trace.began)
    for each in exercise.checks:
        record(each.name, checker.passes(each))
    record(exercise.last_check, checker.is_always_right)

    if not checker.failure:
        attempts = list(checker.attempts.values())
        notes = _notes(submission, attempts, judge)
        sample = _sample(attempts, exercise)
        return Report(submission, exercise.name, results, [], notes, sample)
    passed_before = [results[each.name] for each in exercise.checks].index(False)
    mistake = diagnose(submission, checker.failure, judge, passed_before)
    return Report(submission, exercise.name, results, [mistake], [], mistake.attempt)


def explain(submission: Submission, failure: Attempt, judge: Judge) -> Mistake:
    """The mistake on a maze that someone else chose, with the line that a check would give."""
    repair = None
    if failure.trace.began and not failure.trace.is_fatal:
        repair = next((mistake.repair for mistake in check(submission, judge).mistakes), None)
    return describe(submission, failure, judge, repair)


def refused(submission: Submission, exercise: Exercise, stop: Stop) -> Report:
    """The report on work that is not run at all."""
    judge = Judge(exercise, lambda *_: Trace([], stop))
    attempt = judge(submission, Board.of("XM"))
    results = dict.fromkeys(exercise.check_names, False)
    return Report(submission, None, results, [describe(submission, attempt, judge)], [], attempt)


class _Checker:
    def __init__(self, submission: Submission, judge: Judge) -> None:
        self._submission = submission
        self._judge = judge
        self.attempts: dict[Board, Attempt] = {}
        self.failure: Attempt | None = None
        """The first, which is in the simplest check; or else one that ended all checking."""
        self.is_always_right = True
        self._is_over = False

    def attempt(self, board: Board) -> Attempt:
        if board not in self.attempts:
            self.attempts[board] = self._judge(self._submission, board)
        return self.attempts[board]

    def passes(self, check: Check) -> bool:
        """A check goes on past a failure only while the last check, of verdicts, is still open."""
        passed = not self._is_over
        for board in check.boards:
            if self._is_over or not (passed or self.is_always_right):
                return False
            attempt = self.attempt(board)
            if attempt.violation:
                passed = False
                self._note(attempt)
        if passed and check.decoy:
            attempt = self._judge.shown(self._submission, check.decoy)
            if _is_a_blind_guess(attempt):
                passed = False
                self._note(attempt)
        return passed

    def _note(self, failure: Attempt) -> None:
        trace = failure.trace
        has_no_verdict = trace.stop is not None and trace.stop.halt in NO_VERDICT
        self._is_over = trace.is_fatal or has_no_verdict or not trace.began
        if self._is_over or not self.failure:
            self.failure = failure
        if failure.trace.stop or not self._judge.exercise.is_right_in_the_end(failure):
            self.is_always_right = False


def _is_a_blind_guess(attempt: Attempt) -> bool:
    has_looked = any(step.of(Action.LOOK) for step in attempt.steps)
    return attempt.how is How.FALSE_EXIT and not has_looked


def _notes(submission: Submission, attempts: list[Attempt], judge: Judge) -> list[str]:
    remarks = {remark for attempt in attempts for remark in attempt.remarks}
    notes = judge.exercise.notes(remarks, partial(judge.shown, submission))
    again = submission._replace(is_second=True)
    if any(judge(again, each.boards[0]).violation for each in judge.exercise.checks[:WALLED_IN]):
        notes.append(KEEPS_SOMETHING)
    return notes


def _sample(attempts: list[Attempt], exercise: Exercise) -> Attempt:
    """Of the small mazes, the one on which most kinds of thing were printed."""

    def printing_lines(attempt: Attempt) -> int:
        return len({event.line for event in attempt.trace.events if event.action is Action.PRINT})

    chosen = {board for each in exercise.checks[:WALLED_IN] for board in each.boards}
    return max((attempt for attempt in attempts if attempt.board in chosen), key=printing_lines)
