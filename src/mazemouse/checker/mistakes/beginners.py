"""Slips of the Python itself, which can be read off a line that the failing search ran."""

import ast
import re

from mazemouse.checker.mistakes.evidence import ON_THIS_LINE, Evidence, Finding, Rows
from mazemouse.checker.reading import Code, name_of
from mazemouse.checker.repairs.edits import QUESTIONS, Change, replacing
from mazemouse.core.events import Action
from mazemouse.core.words import CELLS, DIRECTIONS, Cell

OUR_METHODS = (
    *QUESTIONS,
    *DIRECTIONS,
    "is_mouse",
    "neighbours",
    "neighbors",
    "pop",
    "popleft",
    "append",
)
TAKES_IT_AS_A_VALUE = (
    ast.Expr,
    ast.If,
    ast.While,
    ast.BoolOp,
    ast.UnaryOp,
    ast.Compare,
    ast.Return,
)
MET_A_METHOD = re.compile(r"method'? object|not <(bound|built-in) method")
AN_ANSWER = re.compile(r"exit|found|search|way out|true|false|^[012]$", re.IGNORECASE)
LETTERS = CELLS | {cell.name: cell for cell in Cell}

ROWS = Rows()


@ROWS.row(
    "hidden-error",
    "An error that your code hides",
    "In step {step}, this line raised an error, and your `except` hid it: {detail}. "
    "Take the `try` out, and Python will show you such errors.",
    "This is the line that raised it.",
)
def hidden_error(evidence: Evidence) -> Finding | None:
    for event in evidence.step.of(Action.CAUGHT):
        return evidence.finding(line=event.line, cell=None, detail=event.value)
    return None


@ROWS.row(
    "double-equals",
    "Compares in place of assigning",
    "This line asks whether two things are equal and throws the answer away, so it changes "
    "nothing. `==` compares, and `=` assigns.",
    ON_THIS_LINE,
)
def double_equals(evidence: Evidence) -> Finding | None:
    for statement in evidence.code.find(ast.Expr):
        match statement.value:
            case ast.Compare(ops=[ast.Eq()]) if evidence.ran(statement):
                assigning = evidence.code.text_of(statement).replace("==", "=", 1)
                edit = replacing(evidence.code, statement, assigning, Change.WORD)
                return evidence.finding(line=statement.lineno, edits=[edit])
    return None


@ROWS.row(
    "never-called",
    "A method that is never called",
    "`{detail}` without brackets after it is the method itself, not its answer. "
    "A method runs only when it is called: `{detail}(...)`.",
    ON_THIS_LINE,
)
def never_called(evidence: Evidence) -> Finding | None:
    code = evidence.code
    for node in _methods_not_called(code):
        is_misused = isinstance(code.parent[node], TAKES_IT_AS_A_VALUE)
        if evidence.ran(node) and (is_misused or MET_A_METHOD.search(evidence.error)):
            edit = replacing(code, node, f"{code.text_of(node)}()", Change.WORD)
            return evidence.finding(line=node.lineno, detail=node.attr, edits=[edit])
    return None


def _methods_not_called(code: Code) -> list[ast.Attribute]:
    own = [each.name for each in code.find(ast.FunctionDef) if not each.decorator_list]
    methods = {*OUR_METHODS, *own} - code.assigned
    found = []
    for node in code.find(ast.Attribute):
        parent = code.parent[node]
        is_called = isinstance(parent, ast.Call) and parent.func is node
        is_handed_on = name_of(parent) in ("filter", "map") or isinstance(parent, ast.keyword)
        if node.attr in methods and not is_called and not is_handed_on:
            found.append(node)
    return found


@ROWS.row(
    "compares-with-text",
    "Compares a cell with text",
    "A cell is never equal to a piece of text, so this test always comes out the same. {detail}",
    ON_THIS_LINE,
)
def compares_with_text(evidence: Evidence) -> Finding | None:
    for node in evidence.code.find(ast.Compare):
        match node.left, node.comparators:
            case ast.Subscript(ast.Name(model)), [ast.Constant(str(text))] if evidence.ran(node):
                function = evidence.code.around(node, ast.FunctionDef)
                if not function or model not in [each.arg for each in function.args.args[:1]]:
                    continue
                cell = LETTERS.get(text.upper())
                detail = f"Write `Cell.{cell.name}`, not {text!r}." if cell else ""
                return evidence.finding(line=node.lineno, detail=detail)
    return None


@ROWS.row(
    "or-without-a-test",
    "A test that is always true",
    "After `or`, `{detail}` stands alone, and alone it always counts as true. "
    "Each side of an `or` must be a whole question.",
    ON_THIS_LINE,
)
def or_without_a_test(evidence: Evidence) -> Finding | None:
    for node in evidence.code.find(ast.BoolOp):
        match node:
            case ast.BoolOp(ast.Or(), [ast.Compare(), *_, ast.Attribute(ast.Name("Cell")) as last]):
                if evidence.ran(node):
                    return evidence.finding(line=node.lineno, detail=evidence.code.text_of(last))
    return None


@ROWS.row(
    "prints-the-answer",
    "Prints in place of returning",
    "With the mouse at {here}, your code printed its answer and did not return it. "
    "`print` shows a thing to you; only `return` hands it to the caller.",
    ON_THIS_LINE,
)
def prints_the_answer(evidence: Evidence) -> Finding | None:
    code = evidence.code
    for event in evidence.step.of(Action.PRINT):
        for statement in code.find(ast.Expr):
            if statement.lineno != event.line or name_of(statement.value) != "print":
                continue
            ends_its_block = statement in _last_statements(code.parent[statement])
            if ends_its_block and _is_an_answer(evidence, code.text_of(statement), event.value):
                return evidence.finding(line=statement.lineno)
    return None


def _last_statements(node: ast.AST) -> list[ast.stmt]:
    return [*getattr(node, "body", [])[-1:], *getattr(node, "orelse", [])[-1:]]


def _is_an_answer(evidence: Evidence, printing: str, printed: str) -> bool:
    """A remark for debugging is no answer, if a `return` gave one as well."""
    if re.fullmatch(r"print\(\s*(Status\.\w+|True|False)\s*\)", printing):
        return True
    answers = evidence.step.of(Action.RETURN, Action.LEAVE)
    gave_none = bool(answers) and answers[-1].value in (None, "None")
    return gave_none and bool(AN_ANSWER.search(printed))
