"""Names that are nearly ours, often as Java has them. Each is answered with our spelling."""

import ast
import re
from difflib import get_close_matches

from mazemouse.checker.mistakes.evidence import ON_THIS_LINE, Evidence, Finding, Rows
from mazemouse.checker.reading import Code, is_stub, name_of
from mazemouse.checker.repairs.edits import QUESTIONS, Change, Edit, replacing
from mazemouse.checker.trace import Halt
from mazemouse.core.words import DIRECTIONS, Cell, Status, listed

CLASSES = ("Cell", "Location", "Status", "StudentModel", "play")
OURS = {
    **{
        name: f"self.{name}"
        for name in ("mouse_loc", "stack", "queue", "size", *QUESTIONS, "is_mouse")
    },
    **{way: f"here.{way}()" for way in DIRECTIONS},
    "neighbours": "here.neighbours()",
    **{name: f"here.{name}" for name in ("row", "column")},
    **{cell.name: f"Cell.{cell.name}" for cell in Cell},
    **{status.name: f"Status.{status.name}" for status in Status},
    **{name: name for name in (*CLASSES, "True", "False", "None")},
}
"""Each of our names, and how it is written in full."""

FOR_A_LIST = {
    "push": "append",
    "add": "append",
    "enqueue": "append",
    "peek": "[-1]",
    "top": "[-1]",
    "isempty": "len(...) == 0",
    "empty": "len(...) == 0",
    "size": "len(...)",
    "length": "len(...)",
}
FROM_ELSEWHERE = {
    "null": "None",
    "this": "self",
    "system": "print",
    "equals": "==",
    "left": "here.west()",
    "up": "here.north()",
    "right": "here.east()",
    "down": "here.south()",
    "getrow": "here.row",
    **dict.fromkeys(["col", "getcol", "getcolumn"], "here.column"),
    **dict.fromkeys(["maze", "grid", "cells", "board"], "self[loc]"),
}
UNKNOWN = re.compile(
    r"NameError: name '(?P<name>\w+)'|ImportError: cannot import name '(?P<imported>\w+)'"
    r"|AttributeError: .*'(?P<owner>[\w.]+)'(?: object)? has no attribute '(?P<attribute>\w+)'"
)
UNSET = re.compile(r"(NameError|UnboundLocalError): [^']*'(\w+)'")
IN_THE_TASK = ("here", "loc")
NOT_OURS = ("tuple", "int", "bool", "str", "set", "dict", "NoneType", "function")

ROWS = Rows()


@ROWS.row(
    "misnamed-search",
    "The search has another name",
    "Your method is never called, because Python looks for its exact name. {detail}",
    ON_THIS_LINE,
)
def misnamed_search(evidence: Evidence) -> Finding | None:
    functions = [each for each in evidence.code.find(ast.FunctionDef) if not is_stub(each)]
    if any(function.name == evidence.method for function in functions):
        return None
    if not evidence.halted(Halt.NO_CLASS) and evidence.step.lines:
        return None
    for function in functions:
        if meant := nearest(function.name, [evidence.method]):
            detail = spelt(evidence.code, function.name, meant)
            return evidence.finding(line=function.lineno, detail=detail)
    return None


@ROWS.row(
    "outside-the-class",
    "The search is outside the class",
    "{detail} is never called, because it is not a method of your class. "
    "Its def, and all under it, must be indented one level inside the class.",
    ON_THIS_LINE,
)
def outside_the_class(evidence: Evidence) -> Finding | None:
    if not evidence.halted(Halt.NO_CLASS) and evidence.step.lines:
        return None
    for function in evidence.code.find(ast.FunctionDef):
        is_method = isinstance(evidence.code.parent[function], ast.ClassDef)
        if function.name == evidence.method and not is_method:
            return evidence.finding(line=function.lineno, detail=function.name)
    return None


@ROWS.row(
    "not-imported",
    "A name is not imported",
    "Your code uses {detail}, but does not import it. Add it to the imports at the top.",
    "This line is the first to need it.",
)
def not_imported(evidence: Evidence) -> Finding | None:
    unknown = UNKNOWN.match(evidence.error)
    if unknown and unknown["name"] in CLASSES:
        return evidence.finding(detail=unknown["name"])
    return None


@ROWS.row("misspelling", "A name that Python does not know", "{detail}", ON_THIS_LINE)
def misspelling(evidence: Evidence) -> Finding | None:
    unknown = UNKNOWN.match(evidence.error)
    if not unknown or unknown["name"] in IN_THE_TASK:
        return None
    name = unknown["name"] or unknown["imported"] or unknown["attribute"]
    own_names = _defined_names(evidence.code)
    if unknown["owner"] in ("list", "collections.deque"):
        meant = FOR_A_LIST.get(_plain(name)) or nearest(name, ["append", "pop"])
        if unknown["owner"] == "list" and name == "popleft":
            meant = "pop(0)"
    elif unknown["owner"] in NOT_OURS or "method" in (unknown["owner"] or ""):
        meant = FROM_ELSEWHERE["equals"] if name == "equals" else None
    elif name in own_names:
        meant = _own_method(evidence.code, name) if unknown["name"] else None
    else:
        meant = _our_spelling(name, unknown["owner"])
        if not meant and (near := nearest(name, [*own_names, *OURS], 0.75)):
            detail = f"There is no `{name}` here. The nearest name is `{near}`."
            return evidence.finding(detail=detail, edits=respelling(evidence.code, name, near))
    if not meant:
        return None
    edits = respelling(evidence.code, name, meant)
    return evidence.finding(detail=spelt(evidence.code, name, meant), edits=edits)


@ROWS.row(
    "no-value-yet",
    "A name with no value yet",
    "`{detail}` has no value when this line runs. A name means nothing until your code gives it "
    "one. In the task, `here` and `loc` only stand for locations of your own.",
    "This line is the first to need it.",
)
def no_value_yet(evidence: Evidence) -> Finding | None:
    unset = UNSET.match(evidence.error)
    return evidence.finding(detail=unset[2]) if unset and unset[2] in IN_THE_TASK else None


def _plain(name: str) -> str:
    return name.replace("_", "").lower()


def nearest(name: str, known: list[str], likeness: float = 0.8) -> str | None:
    by_plain = {_plain(each): each for each in known}
    matches = get_close_matches(_plain(name), by_plain, 1, likeness)
    return by_plain[matches[0]] if matches else None


def _our_spelling(name: str, owner: str | None) -> str | None:
    if owner == "Status" and name not in Cell.__members__:
        return _in_full(nearest(name, list(Status.__members__), 0.7))
    if name == "mouse":
        return OURS["mouse_loc"] if owner else None
    return FROM_ELSEWHERE.get(_plain(name)) or _in_full(nearest(name, list(OURS), 1))


def _in_full(name: str | None) -> str | None:
    return OURS[name] if name else None


def _own_method(code: Code, name: str) -> str | None:
    for function in code.find(ast.FunctionDef):
        if function.name == name and isinstance(code.parent[function], ast.ClassDef):
            return f"self.{name}"
    return None


def _defined_names(code: Code) -> list[str]:
    names = [function.name for function in code.find(ast.FunctionDef)]
    names += [each.arg for function in code.find(ast.FunctionDef) for each in function.args.args]
    names += [node.id for node in code.find(ast.Name) if isinstance(node.ctx, ast.Store)]
    return names + sorted(code.assigned)


def respelling(code: Code, name: str, meant: str) -> list[Edit]:
    word = meant.removesuffix("()").rpartition(".")[2]
    edits = []
    for node in code.nodes:
        if isinstance(node, ast.Name | ast.Attribute) and name_of(node) == name:
            new = meant if isinstance(node, ast.Name) else f"{code.text_of(node.value)}.{word}"
            edits.append(replacing(code, node, new, Change.WORD))
    return edits


def spelt(code: Code, name: str, meant: str) -> str:
    """One name's spelling; and that of any others, to save a check for each."""
    methods = [function.name for function in code.find(ast.FunctionDef)]
    others = {}
    for node in code.find(ast.Attribute):
        if node.attr in (name, *methods):
            continue
        ours = None if node.attr.islower() else nearest(node.attr, list(OURS), 1)
        if node.attr == "push":
            ours = "append"
        if ours and ours != node.attr:
            others[node.attr] = f"`{ours}` for `{node.attr}`"
    sentence = f"Write `{meant}`, not `{name}`."
    if others:
        sentence += f" Likewise, write {listed(list(others.values()))}."
    return sentence
