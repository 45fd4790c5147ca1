"""The mouse went, or looked, somewhere that it should not."""

import ast

from mazemouse.checker.mistakes.evidence import Evidence, Finding, Rows
from mazemouse.checker.reading import Code
from mazemouse.checker.repairs.edits import Change
from mazemouse.checker.rules import How
from mazemouse.checker.trace import Halt
from mazemouse.core.events import Action
from mazemouse.core.words import Cell, Location

BAD_MOVES = (How.OFF_GRID, How.INTO_WALL, How.REVISITED, How.JUMPED)

ROWS = Rows()


def is_off_grid(evidence: Evidence) -> bool:
    return evidence.how is How.OFF_GRID or evidence.halted(Halt.OFF_GRID)


@ROWS.row(
    "rows-columns-swapped",
    "Rows and columns swapped",
    "With the mouse at {here}, your code takes a row for a column. The row always comes first, in "
    "a location and in self.size, and it counts down the screen.",
)
def rows_columns_swapped(evidence: Evidence) -> Finding | None:
    is_proof = evidence.repair and evidence.repair.is_proof
    return evidence.finding() if is_proof and evidence.is_mended_by(Change.AXES) else None


@ROWS.row(
    "goes-on-after-moving",
    "Carries on after moving",
    "The mouse moved forward to {cell}, and the same call then moved it again, to {end}. "
    "What should happen as soon as a move has been made?",
)
def goes_on_after_moving(evidence: Evidence) -> Finding | None:
    step = evidence.step
    moves = [event for event in step.of(Action.MOVE) if event.loc]
    if len({move.loc for move in moves}) < 2 or moves[0].loc == step.start:
        return None
    earlier = {each.start for each in evidence.attempt.steps}
    went_forward = moves[0].loc in evidence.attempt.visited - earlier
    if went_forward and evidence.how in (How.LEFT_OPEN, How.JUMPED, How.TOO_MANY_MOVES):
        return evidence.finding(line=moves[0].line, cell=moves[0].loc)
    return None


@ROWS.row(
    "calls-same-cell",
    "Calls itself on the same cell",
    "explore({here}) calls explore({here}) again, so the mouse never moves. "
    "Which cell should each new call be about?",
)
def calls_same_cell(evidence: Evidence) -> Finding | None:
    step = evidence.step
    for event in step.events:
        is_call = event.action is Action.ENTER or (event.action is Action.LOOK and event.value)
        if is_call and event.loc == step.start:
            return evidence.finding(line=event.line, cell=step.start)
    return None


@ROWS.row(
    "goes-diagonally",
    "Takes a corner for a neighbour",
    "From {here}, your code acts on {cell}, which touches it only at a corner. "
    "A mouse has just four neighbours: which are they?",
)
def goes_diagonally(evidence: Evidence) -> Finding | None:
    step = evidence.step
    looks = step.places(Action.LOOK)
    if not looks or step.of(Action.POP):
        return None
    cell = looks[-1]
    is_corner = abs(cell.row - step.start.row) == abs(cell.column - step.start.column) == 1
    jumped_to_it = evidence.how is How.JUMPED and evidence.violation.loc == cell
    claimed_it = evidence.how is How.FALSE_EXIT and evidence.attempt.board.is_exit(cell)
    if is_corner and (jumped_to_it or claimed_it):
        return evidence.finding(cell=cell)
    return None


@ROWS.row(
    "moves-wrong-way",
    "Tests one direction, moves in another",
    "At {here} the last cell that your code asked about was the path to the {detail}, but it then "
    "sent the mouse {way}, to {cell}. Is the cell that you test the cell that you move to?",
)
def moves_wrong_way(evidence: Evidence) -> Finding | None:
    step, cell = evidence.step, evidence.violation.loc
    if evidence.recursive or evidence.how not in BAD_MOVES or step.of(Action.POP):
        return None
    looks = step.places(Action.LOOK)
    if not (looks and cell and step.start.way_to(cell) and looks[-1] in _paths_beside(evidence)):
        return None
    if cell not in looks or evidence.is_mended_by(Change.DIRECTION, Change.PLACE, Change.NAME):
        return evidence.finding(detail=step.start.way_to(looks[-1]))
    return None


def _paths_beside(evidence: Evidence) -> list[Location]:
    untried = evidence.attempt.untried(evidence.step.start)
    return [loc for loc in untried if evidence.attempt.board.cells[loc] is Cell.PATH]


@ROWS.row(
    "bounds-off-by-one",
    "Bounds test off by one",
    "From {here}, your bounds test gets {cell} wrong. Mazes come in every size: what are the "
    "first and last row and column for self.size, and does your test let in just those?",
)
def bounds_off_by_one(evidence: Evidence) -> Finding | None:
    if not evidence.repair or not evidence.is_mended_by(Change.LIMIT):
        return None
    if not _is_a_bounds_test(evidence.code, evidence.repair.line) or evidence.error:
        return None
    if is_off_grid(evidence):
        return evidence.finding()
    rows, columns = evidence.attempt.board.size
    step = evidence.step
    for cell in evidence.attempt.untried(step.start):
        is_on_edge = cell.row in (0, rows - 1) or cell.column in (0, columns - 1)
        if is_on_edge and cell not in step.places(Action.LOOK):
            return evidence.finding(cell=cell)
    return None


def _is_a_bounds_test(code: Code, line: int) -> bool:
    """Whether a line compares sizes, and is not a loop's count or the stack's length."""
    for node in code.find(ast.Compare):
        orders = any(isinstance(sign, ast.Lt | ast.LtE | ast.Gt | ast.GtE) for sign in node.ops)
        counts = "len(" in code.text_of(node) or isinstance(code.around(node, ast.stmt), ast.While)
        if node.lineno == line and orders and not counts:
            return True
    return False


@ROWS.row(
    "no-bounds-test",
    "No bounds test",
    "From {here}, your code used {cell}, which is off the grid. "
    "What must you ask about a neighbour before you ask what is in it?",
)
def no_bounds_test(evidence: Evidence) -> Finding | None:
    code = evidence.code
    has_none = code.names.isdisjoint({"in_bounds", "size", "IndexError", "row", "column"})
    return evidence.finding() if is_off_grid(evidence) and has_none else None


@ROWS.row(
    "no-base-case",
    "No base case",
    "explore goes on calling itself, from {here} to {cell}, without asking first what is there. "
    "Which cells need no search at all, and is that tested before anything else?",
)
def no_base_case(evidence: Evidence) -> Finding | None:
    if not evidence.recursive or evidence.how not in (How.INTO_WALL, How.REVISITED, How.OFF_GRID):
        return None
    questions = [event for event in evidence.step.of(Action.LOOK) if not event.value]
    if evidence.violation.loc in (event.loc for event in questions):
        return None
    return None if evidence.is_mended_by(Change.PLACE, Change.DIRECTION) else evidence.finding()


@ROWS.row(
    "walks-on-tracks",
    "Takes a track for a path",
    "From {here}, the mouse steps onto its own track at {cell} as if it were new. "
    "Is every cell that is not a wall worth going to?",
)
def walks_on_tracks(evidence: Evidence) -> Finding | None:
    if evidence.recursive:
        cell = evidence.violation.loc
        is_track = cell is not None and evidence.attempt.grid.get(cell) is Cell.TRACK
        return evidence.finding() if evidence.how is How.REVISITED and is_track else None
    visited = set()
    for step in evidence.attempt.steps[1:]:
        visited.add(step.start)
        goes_as_if_forward = step.of(Action.PUSH) and not step.of(Action.POP)
        chose_a_track = step.end in visited - {step.start} and step.end in step.places(Action.LOOK)
        if goes_as_if_forward and chose_a_track:
            return evidence.finding(step=step, cell=step.end, line=step.of(Action.MOVE)[0].line)
    return None
