"""The rules of the stack exercise, and the notes on what keeps them in an unusual way."""

from mazemouse.checker.board import Board
from mazemouse.checker.mistakes.evidence import Show
from mazemouse.checker.rules import How, Rule
from mazemouse.core.events import Action
from mazemouse.exercise.walking import ANY_ORDER, BAD_MOVES

RULES = [
    Rule("the mouse moves only to a new path beside it, or back the way it came", BAD_MOVES),
    Rule("it goes back only when no path and no exit is beside it", {How.TURNS_BACK}),
    Rule(
        "one call makes at most four moves forward or one back, and returns a status",
        {How.TOO_MANY_MOVES, How.NOT_AN_ANSWER},
    ),
    Rule(
        "the grid shows one mouse, tracks where it has been, and no other change", {How.WRONG_GRID}
    ),
    Rule(
        "say yes only at or beside an exit, and no only at the start with nothing left to try",
        {How.FALSE_EXIT, How.GIVES_UP},
    ),
    Rule("the search ends within four calls for each cell", {How.NEVER_ENDS}),
]
NOTES = {
    "no-stack": (
        "No list or deque in your code shrinks as the mouse backs up, so the player shows no "
        "stack. The search is right, but the task asks for a stack. If you have built one in "
        "another way, say so in a comment."
    ),
    "several-moves": (
        "One call sometimes makes several moves. That is allowed; one a call is easier to follow."
    ),
    "plain-numbers": "You return 0, 1 and 2. That works; the names in Status are easier to read.",
    "other-order": ANY_ORDER,
}
DEAD_END = Board.of("XWPPPM")


def notes(remarks: set[str], show: Show) -> list[str]:
    if not any(step.of(Action.POP) for step in show(DEAD_END).steps):
        remarks = remarks | {"no-stack"}
    return [note for remark, note in NOTES.items() if remark in remarks]
