"""Makes one file of a notebook's cells: the student's class, and just what it needs.

The rest is installing, trying out and older drafts, none of which may decide a grade.
"""

import ast
import re
from typing import NamedTuple

from mazemouse.checker.reading import STUDENTS_FILE
from mazemouse.checker.submission import with_plain_spaces
from mazemouse.exercise.table import METHODS

MAGIC = re.compile(r"^([ \t]*)[%!](?![= ]).*|^([ \t]*)! .*", re.MULTILINE)
A_CLASS = re.compile(r"^class +\w+ *\(.*StudentModel", re.MULTILINE)
DEFINED = re.compile(r"^(?:class +|def +|type +|(?=\w+ *=))(\w+)", re.MULTILINE)
CHANGING = ("append", "extend", "insert", "add", "update", "sort", "reverse", "remove")
Import = ast.Import | ast.ImportFrom


class Statement(NamedTuple):
    text: str
    node: ast.stmt | None
    """None for a cell that this Python cannot parse. The one that runs it may be newer."""
    binds: set[str]
    changes: set[str]
    uses: set[str]


def code_of_cells(cells: list[str], class_name: str | None = None) -> str:
    statements: list[Statement] = []
    for cell in map(with_plain_spaces, cells):
        statements += _statements(MAGIC.sub(r"\1\2pass", cell))
    answer = _answer(statements, class_name)
    if not answer:
        return "\n".join(statement.text for statement in statements if _is_definition(statement))
    needed = _needed_by(answer, statements)
    imports = [each.text for each in needed if isinstance(each.node, Import)]
    others = [each.text for each in needed if not isinstance(each.node, Import)]
    return "\n\n".join(filter(None, ["\n".join(dict.fromkeys(imports)), *others])) + "\n"


def _statements(cell: str) -> list[Statement]:
    try:
        nodes = ast.parse(cell, STUDENTS_FILE).body
    except (MemoryError, RecursionError, SyntaxError, ValueError):
        words = set(re.findall(r"\w+", cell))
        return [Statement(cell, None, set(DEFINED.findall(cell)), set(), words)]
    statements = []
    for node in nodes:
        decorators = [f"@{ast.unparse(each)}\n" for each in getattr(node, "decorator_list", [])]
        text = "".join(decorators) + (ast.get_source_segment(cell, node) or "")
        statements.append(Statement(text, node, _binds(node), _changes(node), _uses(node)))
    return statements


def _uses(node: ast.AST) -> set[str]:
    """The names that it needs from outside. A function's own variables are not among them."""
    if isinstance(node, ast.Name):
        return {node.id}
    names = set().union(*map(_uses, ast.iter_child_nodes(node)))
    if isinstance(node, ast.FunctionDef):
        parts = list(ast.walk(node))
        variables = [part for part in parts if isinstance(part, ast.Name)]
        own = {each.id for each in variables if isinstance(each.ctx, ast.Store)}
        own |= {part.arg for part in parts if isinstance(part, ast.arg)}
        shared = {name for part in parts if isinstance(part, ast.Global) for name in part.names}
        return names - (own - shared)
    return names


def _binds(node: ast.stmt) -> set[str]:
    match node:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.Import(names=names) | ast.ImportFrom(names=names):
            return {(alias.asname or alias.name).partition(".")[0] for alias in names}
        case ast.Assign() | ast.AnnAssign():
            parts = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
            return {part.id for part in parts if isinstance(part.ctx, ast.Store)}
        case ast.Try(body=body):
            return set().union(*(_binds(each) for each in body if isinstance(each, Import)))
    return set()


def _changes(node: ast.stmt) -> set[str]:
    """As `WAYS.append(way)` and `MyMaze.explore = explore` do."""
    match node:
        case ast.Assign([ast.Attribute(ast.Name(name)) | ast.Subscript(ast.Name(name))]):
            return {name}
        case ast.AugAssign(ast.Name(name)):
            return {name}
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), method))) if method in CHANGING:
            return {name}
        case ast.For() | ast.While() | ast.If():
            inside = [*node.body, *node.orelse]
            return set().union(*map(_changes, inside), *map(_binds, inside))
    return set()


def _is_definition(statement: Statement) -> bool:
    return isinstance(statement.node, Import | ast.FunctionDef | ast.ClassDef)


def _is_written(statement: Statement) -> bool:
    """Whether its search does something."""
    if not statement.node:
        return True
    return any(getattr(part, "id", "") == "self" for part in ast.walk(statement.node))


def _is_a_search(statement: Statement) -> bool:
    members = statement.node.body if isinstance(statement.node, ast.ClassDef) else []
    methods = {getattr(member, "name", "") for member in members}
    return bool(A_CLASS.search(statement.text)) or not methods.isdisjoint(METHODS)


def _answer(statements: list[Statement], class_name: str | None) -> Statement | None:
    """The newest class of that name; or else the newest with a search, written if any is."""
    newest_first = statements[::-1]
    if class_name:
        return next((each for each in newest_first if each.node and class_name in each.binds), None)
    return max(filter(_is_a_search, newest_first), key=_is_written, default=None)


def _needed_by(answer: Statement, statements: list[Statement]) -> list[Statement]:
    """In their order: the newest binding of each name that it leads to, and changes since."""
    unparsed_first = sorted(enumerate(statements), key=lambda pair: bool(pair[1].node))
    newest = {name: index for index, each in unparsed_first for name in each.binds}
    newest.update(dict.fromkeys(answer.binds, statements.index(answer)))
    needed = {index for index, each in enumerate(statements) if "*" in each.binds}
    names = list(answer.binds)
    for name in names:
        for index in range(newest.get(name, 0), len(statements)):
            is_wanted = index == newest.get(name) or name in statements[index].changes
            if is_wanted and index not in needed:
                needed.add(index)
                names += statements[index].uses.difference(names)
    return [statements[index] for index in sorted(needed)]
