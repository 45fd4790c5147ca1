"""What the exercises share in which the mouse walks, and backs up."""

import ast

from mazemouse.checker.board import Board
from mazemouse.checker.cases import Check, every_way, on_any_maze
from mazemouse.checker.mistakes.evidence import Evidence, Finding, Rows
from mazemouse.checker.mistakes.unfinished import where_it_ends
from mazemouse.checker.reading import name_of
from mazemouse.checker.rules import How
from mazemouse.checker.watching.probe import MOST_LOOKS
from mazemouse.core.events import Action, Event
from mazemouse.core.words import DIRECTIONS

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

NONE_IN_SIGHT = "and there is none there or beside it"
ANY_ORDER = (
    "Your mouse does not always try west, north, east, south, in that order. Any order is right."
)

BAD_MOVES = {How.OFF_THE_GRID, How.INTO_A_WALL, How.JUMPS, How.GOES_ROUND, How.LEAVES_THE_EXIT}
OVERLOOKED = {How.TURNS_BACK, How.GIVES_UP, How.NEVER_ENDS, How.NOT_AN_ANSWER, How.LEAVES_THE_EXIT}
"""What a mouse does that has missed a way."""
BLOCKED = {How.OFF_THE_GRID, How.INTO_A_WALL, How.GOES_ROUND, How.STOPPED}
"""What a mouse does that takes a way without testing it."""
IDLE = {How.NOT_AN_ANSWER, How.GIVES_UP, How.NEVER_ENDS, How.TURNS_BACK}
"""What a mouse does whose code is not all there yet."""


def stuck_beside_a_path(evidence: Evidence) -> Finding | None:
    attempt, step = evidence.attempt, evidence.step
    untried = attempt.untried(step.start)
    if evidence.how not in IDLE or not untried:
        return None
    asks_only_of_its_own_cell = set(step.places(Action.LOOK)) == {step.start}
    if attempt.board.is_exit(untried[0]) and not asks_only_of_its_own_cell:
        return None  # seeing the exit comes first
    return evidence.finding(cell=untried[0], line=where_it_ends(evidence))


ROWS = Rows()


@ROWS.row(
    "no-look",
    "Never looks one way",
    "In step {step}, at {here}, your code never looks {way}, where {cell} is {detail}.",
)
def no_look(evidence: Evidence) -> Finding | None:
    """It shows where the code names its directions, or loops over them, or else last looked."""
    finding = _overlooked(evidence)
    looks = _looks_from_here(evidence)
    if not finding or finding.cell in (look.loc for look in looks) or len(looks) >= MOST_LOOKS:
        return None
    lines = [look.line for look in looks]
    lines += [loop.lineno for loop in evidence.code.find(ast.For)[::-1] if evidence.ran(loop)]
    if finding.cell and finding.step.start.way_to(finding.cell) not in evidence.code.names:
        lines += [node.lineno for node in evidence.code.nodes if name_of(node) in DIRECTIONS]
    return finding._replace(line=lines[-1]) if lines else finding


@ROWS.row(
    "passes-by",
    "Passes by an open way",
    "In step {step}, at {here}, {cell} to the {way} is {detail}. "
    "Your code has looked at it, and does not act on it.",
)
def passes_by(evidence: Evidence) -> Finding | None:
    finding = _overlooked(evidence)
    if not finding or evidence.how is How.NOT_AN_ANSWER:  # it may only have failed to return
        return None
    lines = [look.line for look in _looks_from_here(evidence) if look.loc == finding.cell]
    return finding._replace(line=lines[-1]) if lines else None


def _overlooked(evidence: Evidence) -> Finding | None:
    """The way that was open, in a step that went nowhere new."""
    attempt, step = evidence.attempt, evidence.step
    untried = attempt.untried(step.start)
    if evidence.how not in IDLE or not untried or attempt.here != step.start:
        return None
    return evidence.finding(cell=untried[0], detail=attempt.board.cells[untried[0]].phrase)


def _looks_from_here(evidence: Evidence) -> list[Event]:
    """One call of a recursive search spans several steps."""
    steps = [step for step in evidence.attempt.steps if step.start == evidence.step.start]
    return [look for step in steps for look in step.of(Action.LOOK)]
