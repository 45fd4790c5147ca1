"""What the exercises share in which the mouse walks, and backs up."""

from mazemouse.checker.board import Board
from mazemouse.checker.cases import Check, every_way, on_any_maze
from mazemouse.checker.rules import How, Rule

CHECKS = [
    Check("Sees an exit beside it", every_way("XM"), decoy=Board.of("XWM").walled()),
    Check("Follows a corridor", every_way("XPPM", "XPP/WWM")),
    Check("Backs out of a dead end", every_way("PPPPX/WWPWW/WWMWW", "PPW/WPM/XPW")),
    Check("Tries every way from the start", every_way("PMPX", "WPW/PMP/WPX")),
    Check("Does not go round in circles", every_way("PPPW/PWPW/PPMW/WPWX")),
    Check("Says when there is no way out", every_way("XWM", "XWPPM")),
    *on_any_maze(),
]
LAST_CHECK = "Gives the right answer on every maze"

RULES = [
    Rule(
        "the mouse moves only to a new path beside it, or back the way it came",
        {How.OFF_GRID, How.INTO_WALL, How.JUMPED, How.REVISITED, How.LEFT_EXIT},
    ),
    Rule("it goes back only when no path and no exit is beside it", {How.LEFT_OPEN}),
    Rule(
        "one call makes at most four moves forward or one back, and returns a status",
        {How.TOO_MANY_MOVES, How.NO_STATUS},
    ),
    Rule(
        "the grid shows one mouse, tracks where it has been, and no other change", {How.WRONG_GRID}
    ),
    Rule(
        "say yes only at an exit, and no only at the start with nothing left to try",
        {How.FALSE_EXIT, How.GAVE_UP, How.LOST_ANSWER},
    ),
    Rule("the search ends within four calls for each cell", {How.NEVER_ENDS}),
]

OVERLOOKED = {How.LEFT_OPEN, How.GAVE_UP, How.NEVER_ENDS, How.NO_STATUS, How.LEFT_EXIT}
"""What a mouse does that has missed a way."""
BLOCKED = {How.OFF_GRID, How.INTO_WALL, How.REVISITED, How.STOPPED}
"""What a mouse does that takes a way without testing it."""
