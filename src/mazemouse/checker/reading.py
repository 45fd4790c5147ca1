"""A student's code as syntax trees: what can be known of it without running it."""

import ast
import warnings
from collections.abc import Iterator
from itertools import accumulate
from typing import TypeVar

from mazemouse.checker.submission import File, Submission

Node = ast.stmt | ast.expr
"""A node that has a place in the text."""
N = TypeVar("N", bound=Node)

STUDENTS_FILE = "<student>"
warnings.filterwarnings("ignore", module=STUDENTS_FILE)  # such as "\d" in a string


def parse(file: File) -> ast.Module:
    return ast.parse("\n" * file.lines_before + file.text, STUDENTS_FILE)


def is_stub(function: ast.FunctionDef) -> bool:
    """Whether a function holds nothing but `...`, `pass` and its docstring."""
    return all(map(_does_nothing, function.body))


def _does_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
    return False


def name_of(node: ast.AST | None) -> str:
    """The last word of `name`, `thing.name` or `thing.name(...)`."""
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name
        case ast.Call(func=function):
            return name_of(function)
    return ""


class Code:
    """All of a submission's files, as one text and one list of nodes."""

    def __init__(self, submission: Submission) -> None:
        self.submission = submission
        self.text = "\n".join(file.text for file in submission.files())
        self._lines = self.text.split("\n")
        self._line_starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self.parent: dict[ast.AST, ast.AST] = {}
        for tree in self._trees():
            for node in ast.walk(tree):
                self.parent.update(dict.fromkeys(ast.iter_child_nodes(node), node))
        placed = [node for node in self.parent if isinstance(node, Node)]
        self.nodes = sorted(placed, key=lambda node: (node.lineno, node.col_offset))
        self.names = set(map(name_of, self.nodes))
        self.assigned = {
            node.attr for node in self.find(ast.Attribute) if isinstance(node.ctx, ast.Store)
        }
        """The attributes that it sets."""

    def _trees(self) -> Iterator[ast.Module]:
        for file in self.submission.files():
            try:
                yield parse(file)
            except (MemoryError, RecursionError, SyntaxError, ValueError):
                continue  # running it will say so

    def find(self, kind: type[N]) -> list[N]:
        return [node for node in self.nodes if isinstance(node, kind)]

    def line(self, number: int | None) -> str:
        if number and number <= len(self._lines):
            return self._lines[number - 1]
        return ""

    def around(self, node: ast.AST, kind: type[N]) -> N | None:
        """The nearest node of a kind that is this one, or holds it."""
        outer: ast.AST | None = node
        while outer and not isinstance(outer, kind):
            outer = self.parent.get(outer)
        return outer if isinstance(outer, kind) else None

    def statement_line(self, node: Node) -> int:
        """A runner notes a statement by its first line."""
        return (self.around(node, ast.stmt) or node).lineno

    def span(self, node: Node) -> tuple[int, int]:
        """Where a node begins and ends in the text."""
        assert node.end_lineno and node.end_col_offset is not None
        begin = self._offset(node.lineno, node.col_offset)
        return begin, self._offset(node.end_lineno, node.end_col_offset)

    def text_of(self, node: Node) -> str:
        begin, end = self.span(node)
        return self.text[begin:end]

    def _offset(self, line: int, column: int) -> int:
        before = self.line(line).encode()[:column]  # a tree counts columns in bytes
        return self._line_starts[line - 1] + len(before.decode())
