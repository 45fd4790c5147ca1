"""The statements that a repair may add to a search with a stack."""

from mazemouse.checker.repairs.edits import AFTER, BEFORE, Mending
from mazemouse.checker.rules import LOST, How
from mazemouse.exercise.walking import BLOCKED, OVERLOOKED

ASTRAY = LOST | {How.STOPPED}
MOVED_ON = {How.TOO_MANY_MOVES, How.LEFT_OPEN, How.JUMPED, How.NO_STATUS, How.WRONG_GRID}
GRID = {How.WRONG_GRID}

MENDING = Mending(
    answers=("0", "1", "2"),
    additions=[
        ("self[self.mouse_loc] = Cell.MOUSE", AFTER, GRID),
        ("self[self.mouse_loc] = Cell.TRACK", BEFORE, GRID),
        ("self.mouse_loc = {place}", AFTER, GRID | ASTRAY),
        ("{stack}.append(self.mouse_loc)", BEFORE, ASTRAY),
        ("{stack}.pop()", AFTER, ASTRAY),
        ("if not {stack}: return 2", AFTER, ASTRAY),
        ("if not {stack}: return 2", BEFORE, ASTRAY),
        ("return 0", AFTER, MOVED_ON),
        ("if self.is_exit({place}): return 1", BEFORE, OVERLOOKED),
        ("if not self.in_bounds({place}): continue", BEFORE, BLOCKED),
    ],
)
