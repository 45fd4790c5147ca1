"""The rules of the recursion exercise, and the notes on what keeps them in an unusual way."""

from mazemouse.checker.mistakes.evidence import Show
from mazemouse.checker.rules import How, Rule
from mazemouse.exercise.walking import ANY_ORDER, BAD_MOVES

RULES = [
    Rule("a call goes on only to a path or an exit beside it", BAD_MOVES),
    Rule("it says False only when no path and no exit is beside it", {How.TURNS_BACK}),
    Rule("the first call answers True or False", {How.NOT_AN_ANSWER}),
    Rule(
        "a cell has a track before the search goes on from it, and no wall or exit changes",
        {How.WRONG_GRID},
    ),
    Rule(
        "say True only at or beside an exit, and pass that answer back",
        {How.FALSE_EXIT, How.LOST_ANSWER},
    ),
]
NOTES = {
    "other-order": ANY_ORDER,
    "wipes-tracks": (
        "You wipe tracks on the way back. That is right, but a cell is then searched again for "
        "every route to it, so the time grows exponentially: an open maze can take years."
    ),
    "searches-on": (
        "Your search goes on after it has found the exit. "
        "The answer is right, but it could stop there."
    ),
}


def notes(remarks: set[str], show: Show) -> list[str]:
    return [note for remark, note in NOTES.items() if remark in remarks]
