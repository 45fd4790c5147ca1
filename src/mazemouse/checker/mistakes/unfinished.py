"""Searches that are not all there yet. Each hint, if it is followed, earns the next check."""

import ast

from mazemouse.checker.mistakes.evidence import GO_ON_FROM_HERE, Evidence, Finding, Rows
from mazemouse.checker.reading import is_stub, name_of
from mazemouse.checker.rules import How
from mazemouse.core.events import Action

IDLE = (How.NO_STATUS, How.GAVE_UP, How.NEVER_ENDS, How.LEFT_OPEN)

ROWS = Rows()


@ROWS.row(
    "not-written-yet",
    "Not written yet",
    "Your search does nothing yet. Start with the exit: look at the cells west, north, east and "
    "south of the mouse, and if one of them is the exit, return {detail}.",
    GO_ON_FROM_HERE,
)
def not_written_yet(evidence: Evidence) -> Finding | None:
    step = evidence.step
    asks_about_cells = any(name.startswith("is_") for name in evidence.code.names)
    did_anything = step.of(Action.LOOK, Action.PUT, Action.MOVE, Action.ENTER)
    if evidence.attempt.stop or step.number > 1 or did_anything or asks_about_cells:
        return None
    if "Cell" in evidence.code.names:
        return None
    method = "explore" if evidence.recursive else "search_maze"
    functions = [each for each in evidence.code.find(ast.FunctionDef) if each.name == method]
    return evidence.finding(
        line=functions[-1].body[-1].lineno if functions else None,
        cell=None,
        detail="True" if evidence.recursive else "Status.EXIT_FOUND",
    )


@ROWS.row(
    "never-moves",
    "Does not move yet",
    "At {here} the way {way} is a path, and nothing in your code moves the mouse. Next, when a "
    "neighbour is a path: leave a track, push, move there, draw the mouse, and return SEARCHING.",
    GO_ON_FROM_HERE,
)
def never_moves(evidence: Evidence) -> Finding | None:
    attributes = evidence.code.find(ast.Attribute)
    assigned = {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
    if evidence.recursive or "mouse_loc" in assigned or "MOUSE" in evidence.code.names:
        return None
    return _at_a_path(evidence)


@ROWS.row(
    "no-recursion",
    "Does not recurse",
    "At {here} the way {way} is open, and nothing in your code calls explore again. In this "
    "exercise each move is a call: leave a track, explore the neighbour, and pass a True back.",
    GO_ON_FROM_HERE,
)
def no_recursion(evidence: Evidence) -> Finding | None:
    code = evidence.code
    if not evidence.recursive or evidence.step.number > 1:
        return None
    for call in code.find(ast.Call):
        function = code.around(call, ast.FunctionDef)
        if function and name_of(call) in (function.name, "explore"):
            return None
    if evidence.how in (How.WRONG_GRID, How.FALSE_EXIT) and code.find(ast.While):
        paths = evidence.attempt.untried(evidence.step.start)
        loop = code.find(ast.While)[0]
        return evidence.finding(line=loop.lineno, cell=paths[0]) if paths else None
    return _at_a_path(evidence)


def _at_a_path(evidence: Evidence) -> Finding | None:
    untried = evidence.attempt.untried(evidence.step.start)
    if evidence.how not in IDLE or not untried:
        return None
    looks_round = set(evidence.step.places(Action.LOOK)) - {evidence.step.start}
    if evidence.attempt.board.is_exit(untried[0]) and (looks_round or not evidence.recursive):
        return None  # seeing the exit comes first
    return evidence.finding(cell=untried[0], line=_last_line(evidence))


@ROWS.row(
    "never-backs-up",
    "Does not back up yet",
    "{here} is a dead end, and the mouse stays in it. Next, when no direction works: leave a "
    "track, pop, move there, draw the mouse, and return SEARCHING.",
    GO_ON_FROM_HERE,
)
def never_backs_up(evidence: Evidence) -> Finding | None:
    attempt, step = evidence.attempt, evidence.step
    if evidence.recursive or evidence.how not in IDLE or "pop" in evidence.code.names:
        return None
    if len(attempt.route) == 1 or attempt.untried(step.start) or step.of(Action.MOVE, Action.POP):
        return None
    return evidence.finding(cell=step.start, line=_last_line(evidence))


def _last_line(evidence: Evidence) -> int | None:
    """A `pass` or `...` that the step came to; or else the end of the method in which it ended."""
    code = evidence.code
    called = {name_of(call) for call in code.find(ast.Call) if call.lineno in evidence.step.lines}
    for function in code.find(ast.FunctionDef):
        if function.name in called and is_stub(function):
            return function.end_lineno
    for statement in code.find(ast.stmt):
        if statement.lineno in evidence.step.lines and code.text_of(statement) in ("pass", "..."):
            return statement.lineno
    line = evidence.violation.line or 0
    for function in reversed(code.find(ast.FunctionDef)):
        if function.lineno <= line <= (function.end_lineno or 0):
            return function.end_lineno
    return None
