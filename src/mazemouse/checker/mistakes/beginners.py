"""Slips of the Python itself, which can be read off a line that the failing search ran."""

import ast
import re

from mazemouse.checker.mistakes.evidence import ON_THIS_LINE, Evidence, Finding, Rows
from mazemouse.checker.reading import Code, name_of
from mazemouse.checker.repairs.edits import QUESTIONS
from mazemouse.checker.rules import How
from mazemouse.core.events import Action
from mazemouse.core.words import CELLS, DIRECTIONS, Cell, Location, Status

OUR_METHODS = (*QUESTIONS, *DIRECTIONS, "is_mouse", "pop", "append")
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
                return evidence.finding(line=statement.lineno)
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
            return evidence.finding(line=node.lineno, detail=node.attr)
    return None


def _methods_not_called(code: Code) -> list[ast.Attribute]:
    own = [each.name for each in code.find(ast.FunctionDef) if not each.decorator_list]
    attributes = code.find(ast.Attribute)
    assigned = [node.attr for node in attributes if isinstance(node.ctx, ast.Store)]
    methods = {*OUR_METHODS, *own}.difference(assigned)
    found = []
    for node in attributes:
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
                detail = f"Here, {text!r} is written `Cell.{cell.name}`." if cell else ""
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


@ROWS.row(
    "all-in-one-call",
    "Solves it all in one call",
    "The first call of search_maze went on until the whole search was over, so nobody can watch "
    "it. It is called again and again for you: what is the least that one call should do?",
    "This is what keeps the one call going.",
)
def all_in_one_call(evidence: Evidence) -> Finding | None:
    step = evidence.step
    answers = [event.value for event in step.of(Action.RETURN)]
    if evidence.recursive or step.number != 1 or answers == [Status.SEARCHING]:
        return None
    places = step.places(Action.LOOK, Action.MOVE)
    went_far = any(_cells_apart(step.start, loc) > 1 for loc in places)
    if not went_far and evidence.how is not How.TOO_MANY_MOVES:
        return None
    for node in evidence.code.nodes:
        if evidence.ran(node) and _repeats_the_step(node):
            return evidence.finding(line=node.lineno)
    return None


def _cells_apart(one: Location, other: Location) -> int:
    return max(abs(one.row - other.row), abs(one.column - other.column))


def _repeats_the_step(node: ast.AST) -> bool:
    if isinstance(node, ast.While):
        names = set(map(name_of, ast.walk(node)))
        return "pop" in names or "popleft" in names
    return isinstance(node, ast.Call) and name_of(node) == "search_maze"


@ROWS.row(
    "stack-starts-again",
    "The stack starts again in every call",
    "This line makes a new stack each time that search_maze is called, so all that earlier calls "
    "pushed is lost. The stack is made once, before the first call.",
    ON_THIS_LINE,
)
def stack_starts_again(evidence: Evidence) -> Finding | None:
    code = evidence.code
    if evidence.recursive or evidence.step.number < 2:
        return None
    attributes = code.find(ast.Attribute)
    pushed = {code.text_of(node.value) for node in attributes if node.attr == "append"}
    popped = {code.text_of(node.value) for node in attributes if node.attr == "pop"}
    for statement in code.find(ast.Assign):
        name = code.text_of(statement.targets[0])
        is_the_stack = name in pushed and popped == {name}
        always_runs = all(statement.lineno in step.lines for step in evidence.attempt.steps[1:])
        if is_the_stack and always_runs and isinstance(statement.value, ast.List):
            return evidence.finding(line=statement.lineno)
    return None
