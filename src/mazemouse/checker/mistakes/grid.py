"""The grid does not show what the mouse has done."""

from mazemouse.checker.mistakes.evidence import Evidence, Finding, Rows
from mazemouse.checker.rules import How
from mazemouse.core.events import Action
from mazemouse.core.words import Cell, Location

FIXED = (Cell.WALL, Cell.EXIT)

ROWS = Rows()


def _mice(evidence: Evidence) -> list[Location] | None:
    """Where the grid shows a mouse, if it is a stack search's grid that is wrong."""
    if evidence.how is not How.WRONG_GRID or evidence.recursive:
        return None
    return [loc for loc, cell in evidence.attempt.grid.items() if cell is Cell.MOUSE]


def _line_of_last(evidence: Evidence, action: Action, loc: Location | None) -> int | None:
    lines = [event.line for event in evidence.step.of(action) if event.loc == loc]
    return lines[-1] if lines else evidence.violation.line


@ROWS.row(
    "erases-walls",
    "Changes the maze",
    "Your code changed {cell} from {detail}. A search leaves tracks where the mouse has stood, "
    "and never adds or removes a wall or an exit.",
)
def erases_walls(evidence: Evidence) -> Finding | None:
    attempt = evidence.attempt
    if evidence.how is not How.WRONG_GRID:
        return None
    for loc in evidence.step.places(Action.PUT):
        was, now = attempt.board.cells[loc], attempt.grid[loc]
        is_stood_on = loc == attempt.here
        if was is not now and (now in FIXED or (was in FIXED and not is_stood_on)):
            detail = f"{_a(was)} to {_a(now)}"
            line = _line_of_last(evidence, Action.PUT, loc)
            return evidence.finding(cell=loc, line=line, detail=detail)
    return None


def _a(cell: Cell) -> str:
    return "an exit" if cell is Cell.EXIT else f"a {cell.name.lower()}"


@ROWS.row(
    "mouse-loc-left-behind",
    "mouse_loc is left behind",
    "The grid shows the mouse at {cell}, but mouse_loc is still {here}. "
    "The grid and mouse_loc are separate: do you change both?",
)
def mouse_loc_left_behind(evidence: Evidence) -> Finding | None:
    step = evidence.step
    elsewhere = [loc for loc in _mice(evidence) or [] if loc != step.start]
    if not elsewhere or step.end != step.start:
        return None
    line = _line_of_last(evidence, Action.PUT, elsewhere[0])
    return evidence.finding(cell=elsewhere[0], line=line)


@ROWS.row(
    "two-mice",
    "Two mice",
    "The mouse is at {end}, but the grid shows one at {cell} too. "
    "What should be left in a cell when the mouse goes?",
)
def two_mice(evidence: Evidence) -> Finding | None:
    mice, end = _mice(evidence) or [], evidence.step.end
    if len(mice) < 2 or end not in mice:
        return None
    other = next(loc for loc in mice if loc != end)
    return evidence.finding(cell=other, line=_line_of_last(evidence, Action.MOVE, end))


@ROWS.row(
    "no-mouse",
    "No mouse",
    "After this call mouse_loc is {cell}, but that cell shows {detail}, not the mouse. "
    "The grid and mouse_loc are separate: do you change both, and in the right order?",
)
def no_mouse(evidence: Evidence) -> Finding | None:
    mice, end = _mice(evidence), evidence.step.end
    if mice is None or end in mice:
        return None
    line = _line_of_last(evidence, Action.PUT, end)
    if end not in evidence.step.places(Action.PUT):
        line = _line_of_last(evidence, Action.MOVE, end)
    return evidence.finding(cell=end, line=line, detail=_a(evidence.attempt.grid[end]))


@ROWS.row(
    "no-track",
    "Leaves no track",
    "The mouse has been at {cell}, but there is no track there, so it looks like a new path. "
    "How is the mouse to know where it has been?",
)
def no_track(evidence: Evidence) -> Finding | None:
    attempt, cell = evidence.attempt, evidence.violation.loc
    if evidence.how not in (How.WRONG_GRID, How.REVISITED) or cell not in attempt.visited:
        return None
    return evidence.finding() if cell and attempt.grid[cell] is Cell.PATH else None


@ROWS.row(
    "stray-track",
    "Marks a cell that it has not visited",
    "Your code changed {cell}, where the mouse has never been. "
    "Only a cell that it has stood on gets a track.",
)
def stray_track(evidence: Evidence) -> Finding | None:
    is_unvisited = evidence.violation.loc not in evidence.attempt.visited
    return evidence.finding() if evidence.how is How.WRONG_GRID and is_unvisited else None
