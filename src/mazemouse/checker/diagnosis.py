"""From a failing attempt to a mistake: find its line, make its maze small, and name it."""

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.board import Board
from mazemouse.checker.exercise import Exercise
from mazemouse.checker.judge import Budget, Judge
from mazemouse.checker.mistakes.evidence import Evidence
from mazemouse.checker.mistakes.table import recognise
from mazemouse.checker.reading import Code
from mazemouse.checker.repairs.edits import Repair
from mazemouse.checker.repairs.search import RepairSearch
from mazemouse.checker.report import ONLY_SHOWN, Mistake
from mazemouse.checker.shrink import shrink
from mazemouse.checker.submission import Submission
from mazemouse.core.events import Action

SHRINKING_EVENTS = 100_000
REPAIRING_EVENTS = 380_000
QUICK_TO_RUN = 49  # cells

PROVEN = "The slip is at this line, or right beside it: a small change there passes every check."
PROVEN_IN_PLACES = (
    "The slip is at this line, or right beside it. "
    "A small change there, and in the lines that are like it, passes every check."
)
A_LEAD = "Look here first: a small change at this line passes more checks, though not all."


def diagnose(submission: Submission, failure: Attempt, judge: Judge, checks_passed: int) -> Mistake:
    """`checks_passed` is how many came before the one that failed."""
    exercise = judge.exercise
    if not failure.trace.began or failure.trace.is_fatal:
        return describe(exercise, submission, failure)
    if len(failure.board.cells) > QUICK_TO_RUN:
        failure = _smallest(submission, failure, judge, None)
    repair = None
    row, finding = recognise(
        exercise.mistakes, Evidence(exercise.method, Code(submission), failure)
    )
    if not row.about_line:
        search = RepairSearch(Code(submission), failure, Budget(judge, REPAIRING_EVENTS))
        suspects = finding.step.lines | failure.steps[-1].lines
        repair = search.find(suspects, finding.line, to_beat=checks_passed)
    smallest = _smallest(submission, failure, judge, repair)
    if repair:
        return describe(exercise, submission, smallest, repair, judge(repair.code, smallest.board))
    mistake = describe(exercise, submission, smallest)
    return mistake if mistake.name == row.name else describe(exercise, submission, failure)


def describe(
    exercise: Exercise,
    submission: Submission,
    failure: Attempt,
    repair: Repair | None = None,
    repaired: Attempt | None = None,
) -> Mistake:
    """Says what one attempt shows, with what the `repaired` code does on the same maze."""
    row, finding = recognise(
        exercise.mistakes, Evidence(exercise.method, Code(submission), failure, repair, repaired)
    )
    here = finding.step.start
    message = row.words.format(
        here=here,
        end=finding.step.end,
        cell=finding.cell,
        way=finding.cell and here.way_to(finding.cell),
        step=finding.step.number,
        detail=finding.detail,
    )
    if row.about_line:
        repair = None
    return Mistake(
        name=row.name,
        title=row.title,
        message=message.strip(),
        exercise=exercise,
        submission=submission,
        attempt=failure,
        step=finding.step.number if failure.trace.began else None,
        cell=finding.cell,
        slip=repair.line if repair else finding.line,
        about_line=row.about_line or _about_line(repair),
        rule=None if row.about_line else _rule(exercise, failure, finding.step.number),
        repair=repair,
    )


def _about_line(repair: Repair | None) -> str:
    if not repair:
        return ONLY_SHOWN
    if not repair.is_proof:
        return A_LEAD
    return PROVEN_IN_PLACES if repair.places > 1 else PROVEN


def _rule(exercise: Exercise, failure: Attempt, step: int) -> str | None:
    last = failure.steps[-1].number
    for number, rule in enumerate(exercise.rules, 1):
        if failure.how in rule.broken_by and step == last:
            return f"Rule {number}: {rule.words}."
        if failure.how in rule.broken_by:
            return f"By step {last}, that breaks rule {number}: {rule.words}."
    return None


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
