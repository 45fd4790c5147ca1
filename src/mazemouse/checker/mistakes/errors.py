"""Code that stopped in the middle of a step, for a reason that may lie in an earlier one."""

import ast
import re

from mazemouse.checker.mistakes.evidence import Evidence, Finding, Row, Rows, when_halted
from mazemouse.checker.mistakes.stopping import SQUARE_BRACKETS
from mazemouse.checker.trace import Halt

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
    r"takes (0 positional arguments but 1|1 positional argument but 2|2 .* but 3)": (
        "Python passes `self` for you, as the first parameter of every method."
    ),
    r"cannot unpack non-iterable int object": (
        "A pair, such as a location, is wanted here, and it was given one number."
    ),
    r"'Location' object does not support item assignment": (
        "A Location never changes: make a new one."
    ),
    r"pop from (an )?empty": "There was nothing left to take.",
    r"^NotImplementedError": "That part is still to be written.",
}

ROWS = Rows()


@ROWS.row("exception", "Stops with an error", "Your code stopped with {detail}")
def exception(evidence: Evidence) -> Finding | None:
    if not evidence.error:
        return None
    hints = [hint for sign, hint in ABOUT_ERRORS.items() if re.search(sign, evidence.error)]
    if "self(" in evidence.code.line(evidence.violation.line):
        hints = [SQUARE_BRACKETS]
    return evidence.finding(detail=" ".join([f"{evidence.error.rstrip('.')}.", *hints[:1]]))


@ROWS.row(
    "endless-loop",
    "Endless loop, or too much work for one step",
    "Your code was stopped, because it did far more work than this maze needs and gave no answer.",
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


ROWS.append(
    Row(
        "off-the-grid",
        "Goes off the grid",
        "In step {step}, at {here}, your code uses {cell}, which is off the grid.",
        when_halted(Halt.OFF_GRID),
    )
)
