"""How each exercise sees that a search is not all there yet."""

import ast

from mazemouse.checker.mistakes.evidence import Evidence, Finding
from mazemouse.checker.reading import is_stub, name_of
from mazemouse.core.events import Action


def not_written_yet(evidence: Evidence) -> Finding | None:
    step = evidence.step
    did_anything = step.of(Action.LOOK, Action.PUT, Action.MOVE, Action.ENTER)
    names = evidence.code.names
    is_about_cells = "Cell" in names or any(name.startswith("is_") for name in names)
    if evidence.attempt.stop or step.number > 1 or did_anything or is_about_cells:
        return None
    functions = evidence.code.find(ast.FunctionDef)
    lines = [each.body[-1].lineno for each in functions if each.name == evidence.method]
    return evidence.finding(line=lines[-1] if lines else None, cell=None)


def where_it_ends(evidence: Evidence) -> int | None:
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
