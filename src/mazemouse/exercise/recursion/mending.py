"""The statements that a repair may add to a recursive search, or put in the place of its own."""

import ast
from collections.abc import Iterator

from mazemouse.checker.reading import Code, name_of
from mazemouse.checker.repairs.edits import AFTER, BEFORE, Change, Mending, Rewriting
from mazemouse.checker.rules import How
from mazemouse.exercise.walking import BLOCKED, OVERLOOKED

GRID = {How.WRONG_GRID}


def _rewritings(code: Code, statement: ast.stmt) -> Iterator[Rewriting]:
    """A call's answer may be passed on too soon, thrown away or overwritten."""
    match statement:
        case ast.Return(ast.Call() | ast.Name() as value):
            yield f"if {code.text_of(value)}: return True", Change.EARLY_END, ("only if yes",)
        case ast.Expr(ast.Call() as call) if name_of(call) not in ("print", "pop"):
            yield f"if {code.text_of(call)}: return True", Change.IDIOM, ("passed on",)
        case ast.Assign([ast.Name(name)], ast.Call() as call):
            yield f"{name} = {name} or {code.text_of(call)}", Change.IDIOM, ("kept", name)


MENDING = Mending(
    answers=("True", "False"),
    additions=[
        ("self[{parameter}] = Cell.TRACK", BEFORE, GRID | BLOCKED),
        ("if self.is_exit({place}): return True", BEFORE, OVERLOOKED | GRID),
        ("if not self.in_bounds({place}): continue", BEFORE, BLOCKED),
        ("if not self.in_bounds({place}): return False", BEFORE, BLOCKED),
        ("if not self.is_path({parameter}): return False", BEFORE, BLOCKED),
        ("return False", AFTER, {How.NO_STATUS}),
    ],
    rewritings=_rewritings,
    adds_from_the_top=True,  # where tracks and base cases belong
)
