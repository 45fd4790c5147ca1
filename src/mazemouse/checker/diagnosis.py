"""From a failing attempt to a mistake: find its line, make its maze small, and tell it."""

from functools import partial

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.board import Board
from mazemouse.checker.judge import Budget, Judge
from mazemouse.checker.mistakes.evidence import Evidence
from mazemouse.checker.mistakes.table import certain
from mazemouse.checker.reading import Code
from mazemouse.checker.repairs.edits import Repair
from mazemouse.checker.repairs.search import RepairSearch
from mazemouse.checker.report import Mistake
from mazemouse.checker.shrink import shrink
from mazemouse.checker.submission import Submission
from mazemouse.checker.telling import tell
from mazemouse.core.events import Action

SHRINKING_EVENTS = 100_000
REPAIRING_EVENTS = 380_000
QUICK_TO_RUN = 49  # cells


def diagnose(submission: Submission, failure: Attempt, judge: Judge, checks_passed: int) -> Mistake:
    """`checks_passed` is how many came before the one that failed."""
    if not failure.trace.began or failure.trace.is_fatal:
        return describe(submission, failure, judge)
    if len(failure.board.cells) > QUICK_TO_RUN:
        failure = _smallest(submission, failure, judge, None)
    evidence = _evidence(submission, _shown(submission, failure, judge), judge)
    search = RepairSearch(evidence.code, evidence.attempt, Budget(judge, REPAIRING_EVENTS))
    known = certain(judge.exercise.mistakes, evidence)
    if known:
        repair = search.proof_by(known[1].edits)
    else:
        repair = search.find(evidence.step.lines, evidence.violation.line, to_beat=checks_passed)
    smallest = _smallest(submission, failure, judge, repair)
    shown = evidence.attempt if smallest is failure else _shown(submission, smallest, judge)
    mistake = describe(submission, shown, judge, repair)
    if known and mistake.name != known[0].name:  # the smaller maze no longer shows it
        return describe(submission, evidence.attempt, judge, repair)
    return mistake


def describe(
    submission: Submission, failure: Attempt, judge: Judge, repair: Repair | None = None
) -> Mistake:
    """Says what one attempt shows, with what the repaired code does on the same maze."""
    mended = judge.shown(repair.code, failure.board) if repair else None
    if mended and mended.violation and len(mended.steps) <= len(failure.steps):
        repair = mended = None  # on this maze, something else goes wrong first
    return tell(judge.exercise, _evidence(submission, failure, judge), repair, mended)


def _evidence(submission: Submission, failure: Attempt, judge: Judge) -> Evidence:
    show = partial(judge.shown, submission)
    return Evidence(judge.exercise.method, Code(submission), failure, show)


def _shown(submission: Submission, failure: Attempt, judge: Judge) -> Attempt:
    """Code that reads the clock may not fail twice. Then the little that was noted must do."""
    attempt = judge.shown(submission, failure.board)
    return attempt if attempt.how is failure.how else failure


def _smallest(
    submission: Submission, failure: Attempt, judge: Judge, repair: Repair | None
) -> Attempt:
    """The same failure on as small a maze as shows it, and shows no slip but the one repaired."""
    budget = Budget(judge, SHRINKING_EVENTS)
    alike = {failure.board: failure}
    tried = {failure.board}

    def fails_alike(board: Board) -> bool:
        if board not in tried and not budget.is_spent:
            tried.add(board)
            attempt = budget.judge(submission, board)
            if _symptoms(attempt) == _symptoms(failure) and is_mended(board):
                alike[board] = attempt
        return board in alike

    def is_mended(board: Board) -> bool:
        return repair is None or budget.judge(repair.code, board).violation is None

    return alike[shrink(failure.board, fails_alike)]


def _symptoms(attempt: Attempt) -> object:
    if not attempt.violation:
        return None
    step = attempt.steps[-1]
    open_ways = [attempt.board.cells[loc] for loc in attempt.untried(step.start)]
    halt = attempt.stop and attempt.stop.halt
    has_moved = len(attempt.visited) > 1
    moves = min(len(step.of(Action.MOVE)), 2)
    return attempt.how, attempt.violation.line, halt, open_ways[:1], has_moved, moves
