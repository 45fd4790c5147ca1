"""An edit of a student's text, and the lesson's words that edits are made of."""

import ast
import re
from collections.abc import Callable, Collection, Iterable
from enum import Enum, auto
from typing import NamedTuple

from mazemouse.checker.reading import Code, Node, name_of
from mazemouse.checker.rules import Breach
from mazemouse.checker.submission import Submission
from mazemouse.core.words import DIRECTIONS

QUESTIONS = ("is_path", "is_exit", "is_wall", "is_track", "in_bounds")
CELL_NAMES = ("TRACK", "MOUSE", "PATH", "EXIT", "WALL")
STATUSES = ("SEARCHING", "EXIT_FOUND", "NO_EXIT_FOUND")
ROLES = re.compile("|".join([r"mouse_loc ?=", "append", "pop", *QUESTIONS, *STATUSES, *CELL_NAMES]))
ANY_DIRECTION = re.compile("|".join(DIRECTIONS))


class Change(Enum):
    """What an edit changes, in the order in which edits are tried."""

    MISSING = auto()
    GUARD = auto()
    DIRECTION = auto()
    WORD = auto()
    EARLY_END = auto()
    IDIOM = auto()
    PLACE = auto()
    LIMIT = auto()
    AXES = auto()
    LOGIC = auto()
    REMOVAL = auto()
    ORDER = auto()
    TEST = auto()
    NAME = auto()


ADDITIONS = (Change.MISSING, Change.GUARD)


class Edit(NamedTuple):
    change: Change
    line: int
    reached_by: int
    """The line that must have run, for this edit to matter."""
    span: tuple[int, int]
    text: str
    likeness: tuple[str, ...]
    """A slip is often made several times over. Edits that are alike are also tried together."""


class Repair(NamedTuple):
    code: Submission
    change: Change
    line: int
    places: int
    """In how many the same edit was made."""
    is_proof: bool
    """Whether it passes every check. If not, it is a *lead*: it passes more, but not all."""


BEFORE, AFTER = "before", "after"


class Mending(NamedTuple):
    """What an exercise adds to the edits that are tried on any code."""

    answers: tuple[str, ...]
    """What its method may return."""
    additions: list[tuple[str, str, Collection[Breach]]]
    """The lesson's own statements: each with its side of the statement beside it, and the
    violations that leaving it out can cause. {place} is the location which that statement
    names, {parameter} the method's, and {memory} the list that the code takes from."""
    edits: Callable[[Code, Node], Iterable[Edit]]
    """Its own edits of any one statement or expression."""
    adds_from_the_top: bool = False
    """Whether a missing statement most likely belongs at the top, and not near the fault."""


def replacing(code: Code, node: Node, text: str, change: Change, *likeness: str) -> Edit:
    """With no `likeness`, edits are alike if they turn the same text into the same text."""
    likeness = likeness or (code.text_of(node), text)
    alike = tuple(ANY_DIRECTION.sub("way", part) for part in likeness)
    return Edit(change, node.lineno, code.statement_line(node), code.span(node), text, alike)


def role_of(code: Code, node: Node) -> str:
    """What a statement is for, as the first of the lesson's words in it."""
    word = ROLES.search(code.line(code.statement_line(node)))
    return word[0] if word else ""


def edited(submission: Submission, edits: Iterable[Edit]) -> Submission:
    texts = []
    file_begins = 0
    for file in submission.files():
        text = file.text
        unedited = len(text)  # working from the end keeps the earlier places true
        for edit in sorted(edits, key=lambda edit: edit.span, reverse=True):
            begin, end = (place - file_begins for place in edit.span)
            if begin >= 0 and end <= unedited:
                text = text[:begin] + edit.text + text[end:]
                unedited = begin
        texts.append(text)
        file_begins += len(file.text) + 1
    helpers = dict(zip(submission.helpers, texts[1:], strict=True))
    return submission._replace(source=texts[0], helpers=helpers, is_edited=True)


def is_place(code: Code, node: Node) -> bool:
    """Whether an expression stands where a location is wanted."""
    if not isinstance(node, ast.Name | ast.Attribute | ast.Call | ast.Tuple):
        return False
    match code.parent[node]:
        case ast.Call(func=ast.Attribute(value=owner, attr=method), args=[only]) if only is node:
            return method == "append" or name_of(owner) == "self"
        case ast.Subscript(value=ast.Name(id="self"), slice=index):
            return index is node
        case ast.Assign(targets=[ast.Attribute(attr="mouse_loc")], value=value):
            return value is node
        case ast.Attribute(attr=method):
            return method in (*DIRECTIONS, "neighbours")
    return False


def places_in(code: Code, node: ast.AST) -> list[str]:
    """The different ways in which some code names a location, in the order of the text."""
    parts = [part for part in ast.walk(node) if isinstance(part, ast.expr) and part is not node]
    places = [part for part in parts if is_place(code, part) and name_of(part) != "pop"]
    places.sort(key=lambda place: (place.lineno, place.col_offset))  # the outer one stays first
    return list(dict.fromkeys(map(code.text_of, places)))
