"""Compiles a student's file with calls to the probe written into it.

    def explore(self, here):            def explore(self, here):
        return False                        with probe.call("explore", 1, (self, here)):
                                                probe.reach(2)
                                                return probe.answer(False)

Unlike `sys.settrace`, this counts the same on every version of Python, and code that catches the
exception that stops it is stopped again at its very next statement.
"""

import __future__

import ast
from functools import cache, lru_cache
from types import CodeType
from typing import Any

from mazemouse.checker.reading import STUDENTS_FILE, is_stub, parse
from mazemouse.checker.submission import File
from mazemouse.runners.strays import without_stray_imports

PROBE = "__probe__"
BLOCKS = ("body", "orelse", "finalbody")
CLAUSES = ("handlers", "cases")
SIMPLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Return)
YIELDS = (ast.Yield, ast.YieldFrom)


@lru_cache(maxsize=16)
def compiled(file: File, own_modules: frozenset[str]) -> CodeType:
    tree = parse(file)
    tree.body = without_stray_imports(tree, own_modules)
    tree.body = _watched(tree.body, has_answer=False)
    lazy_annotations = __future__.annotations.compiler_flag  # as Python 3.14 has them
    code: CodeType = compile(tree, STUDENTS_FILE, "exec", lazy_annotations)
    return code


def _watched(block: list[ast.stmt], has_answer: bool) -> list[ast.stmt]:
    watched = []
    for statement in block:
        if isinstance(statement, ast.FunctionDef):
            _watch_function(statement)
        elif isinstance(statement, ast.Return) and statement.value and has_answer:
            statement.value = _call("answer", statement.lineno, statement.value)
        elif not isinstance(statement, SIMPLE):
            _watch_blocks(statement, has_answer)
        if isinstance(statement, ast.For | ast.While):
            _watch_loop(statement)
        if not _must_come_first(statement):
            watched.append(_reach(statement.lineno))
        watched.append(statement)
    return watched


def _watch_blocks(node: ast.AST, has_answer: bool) -> None:
    for name in BLOCKS:
        if block := getattr(node, name, None):
            setattr(node, name, _watched(block, has_answer))
    for name in CLAUSES:
        for clause in getattr(node, name, ()):
            _watch_blocks(clause, has_answer)
            if isinstance(clause, ast.ExceptHandler) and _catches_anything(clause):
                line = clause.lineno
                clause.body.insert(0, ast.Expr(_call("caught", line), **_at(line)))


def _watch_loop(loop: ast.For | ast.While) -> None:
    """Its first line runs again before each turn, and when there are no more."""
    line = loop.lineno
    again = ast.Expr(_call("again", line, ast.Constant(line, **_at(line))), **_at(line))
    loop.body.insert(0, again)
    loop.orelse.insert(0, again)


def _catches_anything(clause: ast.ExceptHandler) -> bool:
    return not clause.type or ast.unparse(clause.type) in ("Exception", "BaseException")


def _watch_function(function: ast.FunctionDef) -> None:
    if is_stub(function):  # left bare, so that it can still be told from a written one
        return
    if _is_generator(function):  # it is left and entered again, so it is no one call
        function.body = _watched(function.body, has_answer=False)
        return
    line = function.lineno
    parameters = [*function.args.posonlyargs, *function.args.args]
    values: list[ast.expr] = [ast.Name(each.arg, ast.Load(), **_at(line)) for each in parameters]
    call = _call(
        "call",
        line,
        ast.Constant(function.name, **_at(line)),
        ast.Constant(line, **_at(line)),
        ast.Tuple(values, ast.Load(), **_at(line)),
    )
    body = _watched(function.body, has_answer=True)
    function.body = [ast.With([ast.withitem(call)], body, **_at(line))]


def _is_generator(node: ast.AST) -> bool:
    """`yield` is looked for where people write it: as a statement, or the value of one."""
    if isinstance(node, SIMPLE):
        return isinstance(node.value, YIELDS)
    for name in BLOCKS + CLAUSES:
        for part in getattr(node, name, ()):
            if not isinstance(part, ast.FunctionDef) and _is_generator(part):
                return True
    return False


def _must_come_first(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant(str())) | ast.ImportFrom(module="__future__"):
            return True
    return False


@cache
def _reach(line: int) -> ast.stmt:
    return ast.Expr(_call("reach", line, ast.Constant(line, **_at(line))), **_at(line))


def _call(method: str, line: int, *arguments: ast.expr) -> ast.expr:
    probe = ast.Name(PROBE, ast.Load(), **_at(line))
    function = ast.Attribute(probe, method, ast.Load(), **_at(line))
    return ast.Call(function, list(arguments), [], **_at(line))


def _at(line: int) -> dict[str, Any]:
    return {"lineno": line, "col_offset": 0}
