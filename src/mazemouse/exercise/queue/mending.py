"""What a repair may add to a search with a queue, or put in the place of its own code."""

import ast
from collections.abc import Iterator

from mazemouse.checker.reading import Code, Node, name_of
from mazemouse.checker.repairs.edits import (
    AFTER,
    BEFORE,
    Change,
    Edit,
    Mending,
    places_in,
    replacing,
)
from mazemouse.checker.repairs.statements import insertion
from mazemouse.checker.rules import How
from mazemouse.exercise.queue.rules import Flaw

STOPS = {How.STOPPED}
FINDS_NONE = {Flaw.NO_ROUTE}


def _edits(code: Code, node: Node) -> Iterator[Edit]:
    for text, change in _rewritings(code, node):
        yield replacing(code, node, text, change)
    if isinstance(node, ast.Expr | ast.Assign) and code.around(node, ast.For):
        for text in _bookkeeping(code, node):
            yield insertion(code, node, text, BEFORE, text)


def _rewritings(code: Code, node: Node) -> Iterator[tuple[str, Change]]:
    match node:
        case ast.Call(ast.Attribute(queue, "pop" | "popleft")):
            for use in ("{}.popleft()", "{}.pop(0)", "{}.pop()"):
                yield use.format(code.text_of(queue)), Change.WORD
        case ast.Call(ast.Attribute(queue, "appendleft" | "insert" | "extend"), [*_, entry]):
            yield f"{code.text_of(queue)}.append({code.text_of(entry)})", Change.WORD
        case ast.Call(ast.Attribute(route, "reverse")) | ast.Call(ast.Name("reversed"), [route]):
            yield f"{code.text_of(route)}[::-1]", Change.IDIOM
        case ast.Subscript(queue, ast.Constant(0), ast.Load()):
            yield f"{code.text_of(queue)}.popleft()", Change.IDIOM
            yield f"{code.text_of(queue)}.pop(0)", Change.IDIOM
        case ast.Assign([ast.Name(name)], ast.Name(shared)):
            yield f"{name} = list({shared})", Change.IDIOM
        case ast.Compare(queue) if isinstance(code.parent[node], ast.While):
            yield code.text_of(queue), Change.LOGIC
        case ast.BinOp(left, ast.Add(), right):
            yield f"{code.text_of(right)} + {code.text_of(left)}", Change.ORDER
        case ast.Assign([ast.Subscript(table, key)], value) if name_of(table) != "self":
            turned_round = f"{code.text_of(table)}[{code.text_of(value)}] = {code.text_of(key)}"
            yield turned_round, Change.ORDER
        case ast.Return(ast.Name() | ast.Call() | ast.Subscript() | ast.BinOp() as value):
            yield from _other_routes(code, node, f"list({code.text_of(value)})")


def _other_routes(code: Code, node: Node, route: str) -> Iterator[tuple[str, Change]]:
    """A route that is right but for its order, or for one of its ends."""
    for part in ("[::-1]", "[1:]", "[:-1]"):
        yield f"return {route}{part}", Change.ORDER
    function = code.around(node, ast.FunctionDef) or node
    parameters = [each.arg for each in ast.walk(function) if isinstance(each, ast.arg)]
    for end in dict.fromkeys([*parameters[1:], *places_in(code, function)]):
        yield f"return [{end}] + {route}", Change.ORDER
        yield f"return {route} + [{end}]", Change.ORDER


def _bookkeeping(code: Code, node: Node) -> Iterator[str]:
    """A cell that is reached may be left out of the student's own set, or dictionary."""
    function = code.around(node, ast.FunctionDef) or node
    places = places_in(code, function)
    tables = []
    for part in ast.walk(function):
        match part:
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[table]):
                tables.append(code.text_of(table))
            case ast.Assign([table], ast.Dict()):
                tables.append(code.text_of(table))
    for name in dict.fromkeys(tables):
        for place in places_in(code, code.around(node, ast.If) or node)[:1]:
            yield f"{name}.add({place})"
            yield from (f"{name}[{place}] = {other}" for other in places if other != place)


MENDING = Mending(
    answers=("None",),
    additions=[
        ("self[{place}] = Cell.TRACK", BEFORE, STOPS | {Flaw.ROUTE_TOO_LONG}),
        ("self[{parameter}] = Cell.TRACK", BEFORE, STOPS),
        ("{memory}.append({parameter})", BEFORE, FINDS_NONE),
        ("{memory}.append({place})", AFTER, FINDS_NONE),
        ("if not self.in_bounds({place}): continue", BEFORE, STOPS),
        ("if self.is_wall({place}): continue", BEFORE, STOPS | {Flaw.BLOCKED_ROUTE}),
    ],
    edits=_edits,
)
