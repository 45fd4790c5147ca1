"""What only a recursive search gets wrong."""

import ast

from mazemouse.checker.mistakes.evidence import (
    GO_ON_FROM_HERE,
    ON_THIS_LINE,
    Evidence,
    Finding,
    Row,
    Rows,
    when_halted,
)
from mazemouse.checker.mistakes.unfinished import not_written_yet
from mazemouse.checker.reading import name_of
from mazemouse.checker.rules import How
from mazemouse.checker.trace import Halt
from mazemouse.exercise.walking import stuck_beside_a_path

ROWS = Rows()
ROWS += [
    Row(
        "not-true-or-false",
        "Returns a status, not True or False",
        "explore returned NO_EXIT_FOUND, which is 2, and to an `if` any number but 0 means yes. "
        "In this exercise the answers are `True` and `False`.",
        when_halted(Halt.TRUTHY_NO),
        ON_THIS_LINE,
    ),
    Row(
        "not-written-yet",
        "Not written yet",
        "Your search does nothing yet. Start with the exit: look at the cells west, north, east "
        "and south of `here`, and if one of them is the exit, return `True`.",
        not_written_yet,
        GO_ON_FROM_HERE,
    ),
]


@ROWS.row(
    "no-recursion",
    "Does not recurse",
    "At {here} the way {way} is open, and nothing in your code calls explore again. In this "
    "exercise each move is a call: leave a track, explore the neighbour, and pass a True back.",
    GO_ON_FROM_HERE,
)
def no_recursion(evidence: Evidence) -> Finding | None:
    code = evidence.code
    if evidence.step.number > 1:
        return None
    for call in code.find(ast.Call):
        function = code.around(call, ast.FunctionDef)
        if function and name_of(call) in (function.name, evidence.method):
            return None
    loops = code.find(ast.While)
    paths = evidence.attempt.untried(evidence.step.start)
    if evidence.how in (How.WRONG_GRID, How.FALSE_EXIT) and loops and paths:
        return evidence.finding(line=loops[0].lineno, cell=paths[0])
    return stuck_beside_a_path(evidence)
