"""A way was open beside the mouse, and it did not take it."""

import ast

from mazemouse.checker.mistakes.evidence import Evidence, Finding, Rows
from mazemouse.checker.repairs.edits import Change
from mazemouse.checker.rules import How
from mazemouse.core.events import Action, Event
from mazemouse.core.words import DIRECTIONS, Cell, Location

ROWS = Rows()


def _overlooked(evidence: Evidence) -> Location | None:
    step = evidence.step
    if evidence.how is How.LEFT_OPEN:
        is_beside = evidence.violation.loc in step.start.neighbours()
        return evidence.violation.loc if is_beside else None
    is_idle = evidence.how in (How.GAVE_UP, How.NEVER_ENDS, How.NO_STATUS)
    answers = [event.value for event in step.of(Action.RETURN)]
    has_answer = evidence.how is not How.NO_STATUS or answers == ["None"]
    if is_idle and has_answer and step.end == step.start:
        return next(iter(evidence.attempt.untried(step.start)), None)
    return None


def _looks_at(evidence: Evidence, cell: Location) -> list[Event]:
    steps = [evidence.step]
    if evidence.recursive:  # one call of explore spans several steps
        steps = [step for step in evidence.attempt.steps if step.start == evidence.step.start]
    looks = [event for step in steps for event in step.of(Action.LOOK)]
    return [event for event in looks if event.loc == cell]


def _passed_over(evidence: Evidence, cell: Location, detail: str = "") -> Finding:
    """It shows where the code last asked about the cell; or else at its loop over neighbours."""
    lines = [event.line for event in _looks_at(evidence, cell)][-1:]
    lines += [loop.lineno for loop in evidence.code.find(ast.For) if evidence.ran(loop)]
    lines.append(evidence.violation.line)
    return evidence.finding(cell=cell, line=lines[0], detail=detail)


@ROWS.row(
    "gives-up-at-dead-end",
    "Gives up at a dead end",
    "{detail}. One dead end does not prove that there is no way out: what does?",
)
def gives_up_at_dead_end(evidence: Evidence) -> Finding | None:
    attempt, step = evidence.attempt, evidence.step
    if evidence.recursive:
        cell = _overlooked(evidence)
        has_just_come_back = bool(attempt.steps[step.number - 1].of(Action.LEAVE))
        if cell and has_just_come_back and not step.of(Action.LOOK):
            return evidence.finding(
                cell=cell,
                detail=f"The call on {step.start} said no as soon as one of its own calls had, "
                f"with {cell} still to be tried",
            )
    elif evidence.how is How.GAVE_UP and len(attempt.route) > 1:
        is_first_dead_end = len(attempt.visited) <= len(attempt.route) + 1
        if is_first_dead_end and not attempt.untried(step.start):
            detail = f"At the dead end {step.start}, your code reported NO_EXIT_FOUND"
            return evidence.finding(cell=step.start, detail=detail)
    return None


@ROWS.row(
    "misses-direction",
    "Misses a direction",
    "At {here} the way {way} was open, but your code never looked there. "
    "Which cells does it try? There are four neighbours, all different.",
)
def misses_direction(evidence: Evidence) -> Finding | None:
    step, cell = evidence.step, _overlooked(evidence)
    if not cell or _looks_at(evidence, cell):
        return None
    named = [node for node in evidence.code.find(ast.Attribute) if node.attr in DIRECTIONS]
    if named and step.start.way_to(cell) not in evidence.code.names:
        return evidence.finding(cell=cell, line=named[-1].lineno)
    looks_elsewhere = set(step.places(Action.LOOK)) - {step.start}
    has_no_other_cause = looks_elsewhere and not evidence.repair
    if has_no_other_cause or evidence.is_mended_by(Change.DIRECTION, Change.LIMIT):
        return _passed_over(evidence, cell)
    return None


@ROWS.row(
    "stops-looking-early",
    "Stops looking too soon",
    "At {here} your code gave up on going forward before it had looked {way}, where the way was "
    "open. When is it safe to say that no direction works?",
)
def stops_looking_early(evidence: Evidence) -> Finding | None:
    cell = _overlooked(evidence)
    if cell and not _looks_at(evidence, cell) and evidence.is_mended_by(Change.EARLY_END):
        return evidence.finding(cell=cell)
    return None


@ROWS.row(
    "never-sees-exit",
    "Never sees the exit",
    "{detail}, and the search did not end there. "
    "When does your code ask about the exit, of which cell, and what does it do then?",
)
def never_sees_exit(evidence: Evidence) -> Finding | None:
    board, step = evidence.attempt.board, evidence.step
    missed = (How.LEFT_OPEN, How.LEFT_EXIT, How.GAVE_UP, How.NEVER_ENDS)
    if evidence.how in missed and board.is_exit(step.start):
        detail = f"The mouse stood on the exit at {step.start}"
        return evidence.finding(cell=step.start, detail=detail)
    cell = _overlooked(evidence)
    if cell and board.is_exit(cell) and not _fell_off_the_end(evidence, cell):
        detail = f"The mouse was at {step.start}, right beside the exit at {cell}"
        return _passed_over(evidence, cell, detail)
    return None


def _fell_off_the_end(evidence: Evidence, cell: Location) -> bool:
    """It may have seen the cell, and only have failed to return."""
    return evidence.how is How.NO_STATUS and bool(_looks_at(evidence, cell))


@ROWS.row(
    "marks-before-exploring",
    "Marks a cell before it gets there",
    "From {here}, your code put a track on {cell} before the mouse had been there, and then did "
    "not go in. Which call should leave the track in a cell?",
)
def marks_before_exploring(evidence: Evidence) -> Finding | None:
    cell = _overlooked(evidence)
    if not cell or evidence.attempt.grid[cell] is not Cell.TRACK:
        return None
    puts = [event for event in evidence.step.of(Action.PUT) if event.loc == cell]
    return evidence.finding(cell=cell, line=puts[0].line) if puts else None


@ROWS.row(
    "overlooks-path",
    "Overlooks a path",
    "At {here} the way {way} was open, and the mouse did not take it. "
    "Follow your tests by hand for that one neighbour, {cell}.",
)
def overlooks_path(evidence: Evidence) -> Finding | None:
    cell = _overlooked(evidence)
    if cell and not _fell_off_the_end(evidence, cell):
        return _passed_over(evidence, cell)
    return None
