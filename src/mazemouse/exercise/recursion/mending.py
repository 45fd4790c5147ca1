"""The statements that a repair may add to a recursive search, or put in the place of its own."""

import ast
from collections.abc import Iterator

from mazemouse.checker.reading import Code, Node, name_of
from mazemouse.checker.repairs.edits import AFTER, BEFORE, Change, Edit, Mending, replacing
from mazemouse.checker.repairs.expressions import guarded
from mazemouse.checker.rules import How
from mazemouse.exercise.walking import BLOCKED, OVERLOOKED

GRID = {How.WRONG_GRID}


def _edits(code: Code, node: Node) -> Iterator[Edit]:
    """A call may be made unasked, its answer passed on too soon or lost, or its variable shared."""
    match node:
        case ast.Call(ast.Attribute(attr="explore"), args=[place]):
            yield guarded(code, node, place, "is_path", Change.MISSING)
        case ast.Call(ast.Name("all"), args=[only]):
            yield replacing(code, node, f"any({code.text_of(only)})", Change.WORD)
        case ast.Return(ast.Call() | ast.Name() as value):
            only_if_yes = f"if {code.text_of(value)}: return True"
            yield replacing(code, node, only_if_yes, Change.EARLY_END, "only if yes")
        case ast.Expr(ast.Call() as call) if name_of(call) != "print":
            passed_on = f"if {code.text_of(call)}: return True"
            yield replacing(code, node, passed_on, Change.IDIOM, "passed on")
        case ast.Assign([ast.Name(name)], ast.Call() as call):
            kept = f"{name} = {name} or {code.text_of(call)}"
            yield replacing(code, node, kept, Change.IDIOM, "kept", name)
        case ast.Attribute(ast.Name("self"), name) if name in code.assigned:
            yield replacing(code, node, f"own_{name}", Change.IDIOM)


MENDING = Mending(
    answers=("True", "False"),
    additions=[
        ("self[{parameter}] = Cell.TRACK", BEFORE, GRID | BLOCKED),
        ("if self.is_exit({place}): return True", BEFORE, OVERLOOKED | GRID),
        ("if not self.in_bounds({place}): continue", BEFORE, BLOCKED),
        ("if not self.in_bounds({place}): return False", BEFORE, BLOCKED),
        ("if not self.is_path({parameter}): return False", BEFORE, BLOCKED),
        ("return False", AFTER, {How.NOT_AN_ANSWER}),
    ],
    edits=_edits,
    adds_from_the_top=True,  # where tracks and base cases belong
)
