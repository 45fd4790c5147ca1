"""Edits of whole statements: one that is missing, astray, or not wanted."""

import ast
from collections.abc import Iterator
from copy import copy

from mazemouse.checker.reading import Code, name_of
from mazemouse.checker.repairs.edits import (
    BEFORE,
    Change,
    Edit,
    Mending,
    places_in,
    replacing,
    role_of,
)
from mazemouse.checker.rules import Breach

JUMPS = (ast.Return, ast.Break, ast.Continue)
FURTHEST_MOVE = 3  # statements: a track, a move and a drawing


def statement_edits(code: Code, mending: Mending, how: Breach | None) -> Iterator[Edit]:
    wanted = [(text, side) for text, side, causes in mending.additions if how in causes]
    memory = _memory_of(code)
    for statement in code.find(ast.stmt):
        function = code.around(code.parent[statement], ast.FunctionDef)
        if not function or isinstance(statement, ast.FunctionDef):
            continue
        for text, change, likeness in _rewritings(code, statement, mending.answers):
            if _fits(code, statement, text):
                text = _indented(code, statement, text)
                yield replacing(code, statement, text, change, *likeness)
        yield from _rearrangements(code, statement)
        names = {
            "memory": memory,
            "place": next(iter(_places_beside(code, statement)), "None"),
            "parameter": next((each.arg for each in function.args.args[1:]), "None"),
        }
        for text, side in wanted:
            is_reached = side == BEFORE or not isinstance(statement, JUMPS)
            if is_reached and _fits(code, statement, text):
                yield insertion(code, statement, text.format(**names), side, text)


def _fits(code: Code, statement: ast.stmt, text: str) -> bool:
    """Each edit takes time to try, so one that could not be compiled is not made."""
    block = code.parent[statement]
    is_in_a_loop = code.around(block, ast.For) or code.around(block, ast.While)
    return bool(is_in_a_loop) or not text.endswith("continue")


def _memory_of(code: Code) -> str:
    for node in code.find(ast.Attribute):
        if node.attr in ("pop", "popleft"):
            return code.text_of(node.value)
    return "self.stack"


def _places_beside(code: Code, statement: ast.stmt) -> list[str]:
    return places_in(code, statement) or places_in(code, code.parent[statement])


def _rewritings(
    code: Code, statement: ast.stmt, answers: tuple[str, ...]
) -> Iterator[tuple[str, Change, tuple[str, ...]]]:
    """Other statements to put in the place of one, each with its change and its likeness."""
    role = role_of(code, statement)
    match statement:
        case ast.Break():
            yield "continue", Change.EARLY_END, ()
            yield f"return {answers[0]}", Change.IDIOM, ()
        case ast.Return() | ast.Pass() | ast.Continue():
            if isinstance(statement, ast.Return):
                yield "pass", Change.EARLY_END, ()
                yield "continue", Change.EARLY_END, ()
            for other in answers:
                yield f"return {other}", Change.LOGIC, ()
        case ast.Expr(ast.Call(ast.Name("print"), [*_, answer])):
            yield f"return {code.text_of(answer)}", Change.IDIOM, ("returned", "print")
        case ast.Expr(ast.BinOp(whole) | ast.Subscript(whole) as unsaved):
            yield f"{code.text_of(whole)} = {code.text_of(unsaved)}", Change.IDIOM, ("saved",)
        case ast.Expr(value) if name_of(value) != "print":
            yield f"return {code.text_of(value)}", Change.IDIOM, ("returned", role)
        case ast.While(test, body):
            yield ast.unparse(ast.If(test, body, [])), Change.LOGIC, ()
    if not isinstance(statement, ast.For | ast.While | ast.Pass):
        yield "pass", Change.REMOVAL, ("removed", role, type(statement).__name__)


def _rearrangements(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    """A statement may be in the wrong order with the next, or indented too far or too little."""
    following = _next_to(code, statement)
    body = getattr(statement, "body", [])
    if following:
        yield _rewritten(code, statement, following, [following, statement], statement, "swapped")
    yield from _moved_earlier(code, statement)
    if isinstance(statement, ast.If) and not statement.orelse:
        always = _rewritten(code, statement, statement, body, statement, "always")
        yield always._replace(change=Change.REMOVAL)
    if following and body and not getattr(statement, "orelse", []):
        wider = _with(statement, body=[*body, following])
        yield _rewritten(code, statement, following, [wider], following, "indented")
    for first in range(max(len(body) - 6, 1), len(body)):
        narrower = _with(statement, body=body[:first])
        yield _rewritten(code, statement, statement, [narrower, *body[first:]], body[first], "out")
    if isinstance(statement, ast.For | ast.While):
        yield from _else_after_the_loop(code, statement)
    if isinstance(statement, ast.If) and code.text_of(statement).startswith("elif"):
        begin, _ = code.span(statement)
        first_test = getattr(code.parent[statement], "lineno", statement.lineno)
        span = begin, begin + len("elif")
        likeness = "elif", role_of(code, statement)
        yield Edit(Change.EARLY_END, statement.lineno, first_test, span, "if", likeness)
    elif isinstance(statement, ast.If) and statement.orelse:
        apart = [_with(statement, orelse=[]), *statement.orelse]
        yield _rewritten(code, statement, statement, apart, statement.orelse[0], "out")


def _moved_earlier(code: Code, statement: ast.stmt) -> Iterator[Edit]:
    """Past more than one of those before it, as a push that comes after the move."""
    block = _block_of(code, statement)
    at = block.index(statement)
    if isinstance(statement, ast.Expr | ast.Assign):
        for to in range(max(at - FURTHEST_MOVE, 0), at - 1):
            new = [statement, *block[to:at]]
            yield _rewritten(code, block[to], statement, new, statement, "earlier")


def _else_after_the_loop(code: Code, loop: ast.For | ast.While) -> Iterator[Edit]:
    """What is meant for "no direction worked" is often put in the `else` of one direction."""
    last = loop.body[-1]
    while isinstance(last, ast.If):
        test, last_resort = last, last.orelse
        last = (last_resort or test.body)[-1]
        if last_resort and not code.text_of(last_resort[0]).startswith("elif"):
            above = range(last_resort[0].lineno, test.lineno, -1)
            elses = (line for line in above if code.line(line).lstrip().startswith("else"))
            line = next(elses, last_resort[0].lineno)
            test.orelse = []
            ways = [[loop, *last_resort], [_with(loop, orelse=last_resort)]]
            edits = [_rewritten(code, loop, loop, new, last_resort[0], "out") for new in ways]
            test.orelse = last_resort
            yield from (edit._replace(line=line) for edit in edits)


def _with(statement: ast.stmt, **parts: list[ast.stmt]) -> ast.stmt:
    changed = copy(statement)
    vars(changed).update(parts)
    return changed


def _block_of(code: Code, statement: ast.stmt) -> list[ast.stmt]:
    blocks = (block for _, block in ast.iter_fields(code.parent[statement]))
    return next(block for block in blocks if isinstance(block, list) and statement in block)


def _next_to(code: Code, statement: ast.stmt) -> ast.stmt | None:
    block = _block_of(code, statement)
    return None if statement is block[-1] else block[block.index(statement) + 1]


def _rewritten(
    code: Code, first: ast.stmt, last: ast.stmt, new: list[ast.stmt], moved: ast.stmt, how: str
) -> Edit:
    """New statements in place of those from `first` to `last`. The slip is at the one moved."""
    text = _indented(code, first, "\n".join(map(ast.unparse, new)))
    span = code.span(first)[0], code.span(last)[1]
    is_loop = isinstance(first, ast.For | ast.While)
    change = Change.EARLY_END if is_loop and how == "out" else Change.ORDER
    likeness = how, role_of(code, first), role_of(code, moved)
    return Edit(change, moved.lineno, first.lineno, span, text, likeness)


def insertion(code: Code, beside: ast.stmt, text: str, side: str, template: str) -> Edit:
    begin, end = code.span(beside)
    new_line = _indented(code, beside, "\n")
    is_guard = side == BEFORE and text.startswith(("if not self.in_bounds", "if not self.stack"))
    change = Change.GUARD if is_guard else Change.MISSING
    likeness = template, side, role_of(code, beside)
    if side == BEFORE:
        return Edit(change, beside.lineno, beside.lineno, (begin, begin), text + new_line, likeness)
    last_line = beside.end_lineno or beside.lineno
    return Edit(change, last_line, beside.lineno, (end, end), new_line + text, likeness)


def _indented(code: Code, statement: ast.stmt, text: str) -> str:
    line = code.line(statement.lineno)
    indent = line[: len(line) - len(line.lstrip())]
    return text.replace("\n", f"\n{indent}")
