"""What a repair may add to a search with a stack, or put in the place of its own code."""

import ast
from collections.abc import Iterator

from mazemouse.checker.reading import Code, Node
from mazemouse.checker.repairs.edits import AFTER, BEFORE, Change, Edit, Mending, replacing
from mazemouse.checker.repairs.expressions import is_test
from mazemouse.checker.rules import How
from mazemouse.exercise.walking import BLOCKED, OVERLOOKED

ASTRAY = {How.JUMPS, How.GOES_ROUND, How.GIVES_UP, How.NEVER_ENDS, How.STOPPED}
"""What a mouse does when its stack no longer holds the way back."""
MOVED_ON = {How.TOO_MANY_MOVES, How.TURNS_BACK, How.JUMPS, How.NOT_AN_ANSWER, How.WRONG_GRID}
GRID = {How.WRONG_GRID}
BACK_UP = (
    "self[self.mouse_loc] = Cell.TRACK; self.mouse_loc = {}; self[self.mouse_loc] = Cell.MOUSE"
)


def _edits(code: Code, node: Node) -> Iterator[Edit]:
    """The other things that people do with a list, where a stack wants just one."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(attr="pop")) as call):
            yield replacing(code, node, f"self.mouse_loc = {code.text_of(call)}", Change.IDIOM)
            yield replacing(code, node, BACK_UP.format(code.text_of(call)), Change.IDIOM)
        case ast.Assign([ast.Name(name)], ast.Call(ast.Attribute(attr="pop"))):
            yield replacing(
                code, node, f"{code.text_of(node)}; {BACK_UP.format(name)}", Change.IDIOM
            )
        case ast.Call(ast.Attribute(stack, "pop" | "popleft")):
            for use in ("{0}.pop()", "{0}[-1]", "({0}.pop(), {0}[-1])[1]"):
                yield replacing(code, node, use.format(code.text_of(stack)), Change.IDIOM)
        case ast.Call(ast.Attribute(stack, "insert" | "extend"), args=[*_, entry]):
            push = f"{code.text_of(stack)}.append({code.text_of(entry)})"
            yield replacing(code, node, push, Change.IDIOM, "push")
        case ast.Subscript(stack, ast.UnaryOp() | ast.Constant() | ast.BinOp(), ast.Load()):
            yield replacing(code, node, f"{code.text_of(stack)}.pop()", Change.IDIOM)
        case ast.Assign([ast.Name() as name], ast.Attribute(attr="mouse_loc") as mouse):
            turned_round = f"{code.text_of(mouse)} = {name.id}"
            yield replacing(code, node, turned_round, Change.ORDER, "turned round")
    if isinstance(node, ast.expr) and is_test(code, node):
        yield replacing(code, node, "(not self.stack)", Change.TEST)


MENDING = Mending(
    answers=("0", "1", "2"),
    additions=[
        ("self[self.mouse_loc] = Cell.MOUSE", AFTER, GRID),
        ("self[self.mouse_loc] = Cell.TRACK", BEFORE, GRID),
        ("self.mouse_loc = {place}", AFTER, GRID | ASTRAY),
        ("{memory}.append(self.mouse_loc)", BEFORE, ASTRAY),
        ("{memory}.pop()", AFTER, ASTRAY),
        ("if not {memory}: return 2", AFTER, ASTRAY),
        ("if not {memory}: return 2", BEFORE, ASTRAY),
        ("return 0", AFTER, MOVED_ON),
        ("if self.is_exit({place}): return 1", BEFORE, OVERLOOKED),
        ("if not self.in_bounds({place}): continue", BEFORE, BLOCKED),
    ],
    edits=_edits,
)
