"""What is left when no cause is known: the rule that broke, and what was seen."""

import ast
import re

from mazemouse.checker.mistakes.evidence import (
    Evidence,
    Finding,
    Row,
    Rows,
    when_broken,
)
from mazemouse.checker.mistakes.moves import is_off_grid
from mazemouse.checker.rules import How
from mazemouse.checker.trace import Halt
from mazemouse.core.events import Action

ABOUT_ERRORS = {
    r"'(tuple|list|int|Location)' object is not callable": (
        "Only a method takes brackets after it; mouse_loc, size, stack, row and column take none."
    ),
    r"'(tuple|list)' object has no attribute '(row|column|west|north|east|south)'": (
        "A plain pair of numbers is not a Location. Location(row, column) makes one."
    ),
    r"(is_\w+|in_bounds)\(\) takes 2 positional arguments but 3": (
        "It takes one location, and not a row and a column."
    ),
    r"takes (0 positional arguments but 1|1 positional argument but 2)": (
        "Is a parameter missing from its def? The first of every method is self."
    ),
    r"cannot unpack non-iterable int object": (
        "A location is wanted here, and it was given one number. "
        "A cell is self[loc], and a location's neighbours are here.neighbours()."
    ),
    r"can't set attribute|'Location' object does not support item assignment": (
        "A Location never changes. To move, give mouse_loc a new one."
    ),
    r"explore\(\) takes 2 positional arguments but 3": (
        "explore takes one location. Python passes self for you."
    ),
    r"^NotImplementedError": "That part is still to be written.",
    r"": "What do the names on that line hold at that moment?",
}

ROWS = Rows()


@ROWS.row("exception", "Exception", "Your code stopped with {detail}")
def exception(evidence: Evidence) -> Finding | None:
    if not evidence.error:
        return None
    hint = next(hint for sign, hint in ABOUT_ERRORS.items() if re.search(sign, evidence.error))
    return evidence.finding(detail=f"{evidence.error.rstrip('.')}. {hint}")


@ROWS.row(
    "endless-loop",
    "Endless loop",
    "Your code went on and on, and never gave an answer. "
    "Look at its loops and calls: what has to change for each to end, and does it always?",
)
def endless_loop(evidence: Evidence) -> Finding | None:
    if not evidence.halted(Halt.ENDLESS, Halt.CLOCK, Halt.TOO_DEEP, Halt.TOO_MANY_CALLS):
        return None
    line = evidence.violation.line or 0
    loops = [loop for loop in evidence.code.find(ast.While) if evidence.ran(loop)]
    around = [loop for loop in loops if loop.lineno <= line <= (loop.end_lineno or 0)]
    if evidence.halted(Halt.ENDLESS) and loops:
        return evidence.finding(line=(around or loops)[-1].lineno)
    return evidence.finding()


@ROWS.row(
    "off-the-grid",
    "Goes off the grid",
    "With the mouse at {here}, your code used {cell}, which is off the grid. "
    "Is that very cell tested first, with a test that holds for a maze of any size?",
)
def off_the_grid(evidence: Evidence) -> Finding | None:
    return evidence.finding() if is_off_grid(evidence) else None


@ROWS.row(
    "not-a-status",
    "Returns something that is not a status",
    "Your method returned {detail}. The caller knows only three answers: Status.SEARCHING, "
    "Status.EXIT_FOUND and Status.NO_EXIT_FOUND.",
)
def not_a_status(evidence: Evidence) -> Finding | None:
    for event in evidence.step.of(Action.RETURN):
        if evidence.how is How.NO_STATUS and event.value != "None":
            return evidence.finding(detail=event.value)
    return None


@ROWS.row(
    "gives-up-at-start",
    "Gives up on returning to the start",
    "Your code reported NO_EXIT_FOUND on coming back to the start, {end}, but {cell} beside it "
    "was still to be tried. Why is the start on the stack twice?",
)
def gives_up_at_start(evidence: Evidence) -> Finding | None:
    attempt = evidence.attempt
    untried = attempt.untried(attempt.here)
    if evidence.how is How.GAVE_UP and len(attempt.route) == 1 and untried:
        return evidence.finding(cell=untried[0])
    return None


ROWS += [
    Row(
        "gives-up-too-soon",
        "Gives up too soon",
        "Your code reported NO_EXIT_FOUND at {cell}, before the mouse had gone all the way back "
        "to the start. When is it certain that there is no way out?",
        when_broken(How.GAVE_UP),
    ),
    Row(
        "returns-nothing",
        "Returns nothing",
        "The call that began with the mouse at {here} ended without an answer, so Python gave "
        "None. Follow each way through it: does every one reach a return with a value?",
        when_broken(How.NO_STATUS),
    ),
    Row(
        "walks-through-walls",
        "Walks through walls",
        "The mouse went into the wall at {cell}. "
        "What must be true of a cell before it steps there?",
        when_broken(How.INTO_WALL),
    ),
    Row(
        "false-exit",
        "Claims an exit that is not there",
        "Your code said at {cell} that it had found the exit, and the mouse had not reached one. "
        "What exactly makes it give that answer?",
        when_broken(How.FALSE_EXIT),
    ),
    Row(
        "ignores-result",
        "Ignores the call's result",
        "A call found the exit and said so, but the call on {cell} did not pass that on. "
        "What should explore do with the answer that it gets back?",
        when_broken(How.LOST_ANSWER),
    ),
    Row(
        "loses-its-way",
        "Loses its way",
        "The mouse went to {cell}, which is neither a new path beside it nor the cell that it "
        "came from. Where did your code get that location?",
        when_broken(How.JUMPED, How.REVISITED),
    ),
    Row(
        "too-many-moves",
        "Too many moves in one call",
        "One call moved the mouse more than once, from {here} to {end}. "
        "How much of the search is one call meant to do?",
        when_broken(How.TOO_MANY_MOVES, How.LEFT_OPEN),  # a later move left the way open
    ),
    Row(
        "leaves-the-exit",
        "Leaves the exit",
        "The mouse stepped onto the exit at {cell}, and then moved on. Where should a search end?",
        when_broken(How.LEFT_EXIT),
    ),
    Row(
        "wrong-grid",
        "The grid is wrong",
        "After this step, {cell} does not show what it should. What does your code put there?",
        when_broken(How.WRONG_GRID),
    ),
    Row(
        "never-ends",
        "Never ends",
        "From step {step} on, your code reports SEARCHING call after call, and the mouse stays at "
        "{end}. What should it do, or say, when it cannot go forward?",
        when_broken(How.NEVER_ENDS),
    ),
]
