"""Small edits inside a line."""

import ast
from collections.abc import Iterator
from copy import copy

from mazemouse.checker.reading import Code, name_of
from mazemouse.checker.repairs.edits import (
    CELL_NAMES,
    QUESTIONS,
    STATUSES,
    Change,
    Edit,
    is_place,
    places_in,
    replacing,
    role_of,
)
from mazemouse.core.words import DIRECTIONS

SIBLINGS = {
    DIRECTIONS: Change.DIRECTION,
    QUESTIONS: Change.WORD,
    CELL_NAMES: Change.WORD,
    STATUSES: Change.WORD,
    ("row", "column"): Change.AXES,
}
COMPARISONS: dict[type, list[tuple[ast.cmpop, Change]]] = {
    ast.Lt: [(ast.LtE(), Change.LIMIT), (ast.Gt(), Change.LOGIC)],
    ast.LtE: [(ast.Lt(), Change.LIMIT), (ast.GtE(), Change.LOGIC)],
    ast.Gt: [(ast.GtE(), Change.LIMIT), (ast.Lt(), Change.LOGIC)],
    ast.GtE: [(ast.Gt(), Change.LIMIT), (ast.LtE(), Change.LOGIC)],
    ast.Eq: [(ast.NotEq(), Change.LOGIC)],
    ast.NotEq: [(ast.Eq(), Change.LOGIC)],
    ast.Is: [(ast.Eq(), Change.LOGIC)],
    ast.IsNot: [(ast.NotEq(), Change.LOGIC)],
}
OFFSETS = ("(0, -1)", "(-1, 0)", "(0, 1)", "(1, 0)")
MOST_NAMES = 12


def expression_edits(code: Code) -> Iterator[Edit]:
    editors = (_siblings, _numbers, _operators, _pairs, _directions, _tests, _guards)
    for node in code.find(ast.expr):
        if _is_worth_editing(code, node):
            for editor in editors:
                yield from editor(code, node)
    for function in code.find(ast.FunctionDef):
        yield from _variables(code, function)


def _is_worth_editing(code: Code, node: ast.expr) -> bool:
    call = code.around(code.parent[node], ast.Call)
    return name_of(call) != "print" and not code.around(node, ast.JoinedStr)


def _siblings(code: Code, node: ast.expr) -> Iterator[Edit]:
    if isinstance(node, ast.Attribute):
        for words, change in SIBLINGS.items():
            if node.attr in words:
                owner = code.text_of(node.value)
                for word in words:
                    yield replacing(code, node, f"{owner}.{word}", change)


def _numbers(code: Code, node: ast.expr) -> Iterator[Edit]:
    match node:
        case ast.Constant(bool(truth)):
            yield replacing(code, node, str(not truth), Change.WORD)
        case ast.Constant(int(number)):
            is_axis = ".size[" in code.line(node.lineno) and _is_index(code, node)
            change = Change.AXES if is_axis else Change.LIMIT
            setting = type(code.parent[node]).__name__
            for other in (number - 1, number + 1, -number):
                yield replacing(code, node, f"({other})", change, f"{number} to {other}", setting)
        case ast.Name() | ast.Subscript() if _is_a_limit(code, node):
            yield replacing(code, node, f"({code.text_of(node)} - 1)", Change.LIMIT, "one less")
            for axis in ("self.size[0]", "self.size[1]"):
                yield replacing(code, node, axis, Change.AXES, axis, code.line(node.lineno))
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            yield replacing(code, node, str(number), Change.LOGIC)


def _is_a_limit(code: Code, node: ast.expr) -> bool:
    match code.parent[node]:
        case ast.Compare(ops=[*_, ast.Lt() | ast.GtE()], comparators=[*_, last]):
            return last is node
    return False


def _is_index(code: Code, node: ast.expr) -> bool:
    return isinstance(code.parent[node], ast.Subscript)


def _operators(code: Code, node: ast.expr) -> Iterator[Edit]:
    match node:
        case ast.Compare(ops=operators):
            for index, operator in enumerate(operators):
                for other, change in COMPARISONS.get(type(operator), []):
                    new = copy(node)
                    new.ops = [*operators[:index], other, *operators[index + 1 :]]
                    names = type(operator).__name__, type(other).__name__, f"at {index}"
                    yield replacing(code, node, ast.unparse(new), change, *names)
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):
            opposite = ast.Sub() if isinstance(sign, ast.Add) else ast.Add()
            yield replacing(code, node, ast.unparse(ast.BinOp(left, opposite, right)), Change.LOGIC)
        case ast.BoolOp(joint, parts):
            other_joint = ast.Or() if isinstance(joint, ast.And) else ast.And()
            yield _logic(code, node, ast.BoolOp(other_joint, parts), "other joint")
            for index in range(len(parts)):
                rest = parts[:index] + parts[index + 1 :]
                yield _logic(code, node, ast.BoolOp(joint, rest), f"without part {index}")
            yield _logic(code, node, ast.BoolOp(joint, parts[::-1]), "backwards")
        case ast.UnaryOp(ast.Not(), operand):
            yield _logic(code, node, operand, "without not")


def _logic(code: Code, node: ast.expr, new: ast.expr, how: str) -> Edit:
    return replacing(code, node, f"({ast.unparse(new)})", Change.LOGIC, how, role_of(code, node))


def _pairs(code: Code, node: ast.expr) -> Iterator[Edit]:
    match node:
        case ast.Tuple(elts=[first, second]):
            swapped = f"({code.text_of(second)}, {code.text_of(first)})"
            yield replacing(code, node, swapped, Change.AXES, "tuple", role_of(code, node))
        case ast.Call(function, args=[first, second]):
            name = code.text_of(function)
            swapped = f"{name}({code.text_of(second)}, {code.text_of(first)})"
            yield replacing(code, node, swapped, Change.AXES, name)


def _directions(code: Code, node: ast.expr) -> Iterator[Edit]:
    """A list of the ways to go may have one too few, or one of them wrong."""
    if not isinstance(node, ast.List | ast.Tuple) or not 2 <= len(node.elts) <= 4:
        return
    items = list(map(ast.unparse, node.elts))
    named = [way for way in DIRECTIONS if way in items[0]]
    if named:
        all_four = [items[0].replace(named[0], way) for way in DIRECTIONS]
    elif items[0] in OFFSETS:
        all_four = list(OFFSETS)
    else:
        return
    in_their_order = dict.fromkeys(item for item in [*items, *all_four] if item in all_four)
    edit = replacing(code, node, f"[{', '.join(in_their_order)}]", Change.DIRECTION)
    twice = (each.lineno for each in node.elts if items.count(ast.unparse(each)) > 1)
    yield edit._replace(line=next(twice, edit.line))


def is_test(code: Code, node: ast.expr) -> bool:
    parent = code.parent[node]
    tests = [getattr(parent, "test", None), *getattr(parent, "ifs", [])]
    return isinstance(parent, ast.BoolOp) or node in tests


def _tests(code: Code, node: ast.expr) -> Iterator[Edit]:
    """Turn a test round, or put one of the lesson's own questions in its place."""
    if not is_test(code, node):
        return
    yield _logic(code, node, ast.UnaryOp(ast.Not(), node), "with not")
    role = role_of(code, node)
    for place in _places_for(code, node):
        for question in ("self.is_path", "self.is_exit", "self.in_bounds", "not self.in_bounds"):
            yield replacing(code, node, f"({question}({place}))", Change.TEST, question, role)


def _places_for(code: Code, test: ast.expr) -> list[str]:
    """The locations that a test may have been meant to ask about."""
    statement = code.around(test, ast.stmt) or test
    return places_in(code, test)[:1] or places_in(code, code.parent[statement])[:3]


def _guards(code: Code, node: ast.expr) -> Iterator[Edit]:
    """Ask whether a cell is on the grid, before using it."""
    match node:
        case ast.Call(ast.Attribute(attr=method), args=[place]) if method in QUESTIONS:
            yield guarded(code, node, place, "in_bounds", Change.GUARD)
        case ast.Compare(ast.Subscript(ast.Name("self"), place)):
            yield guarded(code, node, place, "in_bounds", Change.GUARD)


def guarded(code: Code, node: ast.expr, place: ast.expr, question: str, change: Change) -> Edit:
    text = f"(self.{question}(({code.text_of(place)})) and {code.text_of(node)})"
    return replacing(code, node, text, change, question)


def _variables(code: Code, function: ast.FunctionDef) -> Iterator[Edit]:
    """Put another of the function's locations, or another of its names, in place of one."""
    parts = [part for part in ast.walk(function) if isinstance(part, ast.expr)]
    parameters = [each.arg for each in function.args.args[1:]]
    places = list(dict.fromkeys([*places_in(code, function), *parameters, "self.mouse_loc"]))
    names = [part for part in parts if isinstance(part, ast.Name)]
    variables = sorted({name.id for name in names if isinstance(name.ctx, ast.Store)})
    others = [name for name in variables if name not in places][:MOST_NAMES]
    for part in parts:
        if not _is_worth_editing(code, part):
            continue
        if is_place(code, part):
            for place in places:
                yield replacing(code, part, place, Change.PLACE, place, role_of(code, part))
            for name in others:
                yield replacing(code, part, name, Change.NAME)
        elif isinstance(part, ast.Name) and part.id in others:
            for name in others:
                yield replacing(code, part, name, Change.NAME)
        elif isinstance(part, ast.Name) and part.id in places:
            for place in places:
                yield replacing(code, part, place, Change.NAME)
