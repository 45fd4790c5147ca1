"""What only a search with a stack gets wrong: slips, work not yet done, and other ideas."""

import ast

from mazemouse.checker.board import Board
from mazemouse.checker.mistakes.evidence import (
    GO_ON_FROM_HERE,
    ON_THIS_LINE,
    Evidence,
    Finding,
    Row,
    Rows,
)
from mazemouse.checker.mistakes.spelling import nearest, respelling, spelt
from mazemouse.checker.mistakes.unfinished import not_written_yet, where_it_ends
from mazemouse.checker.reading import name_of
from mazemouse.checker.rules import How
from mazemouse.core.events import Action
from mazemouse.core.words import Location, Status
from mazemouse.exercise.walking import IDLE, stuck_beside_a_path

CROSSROADS = Board.of("WPWX/PMPW/WPWW").walled()
"""Four cells wait at once, so the first that is taken shows which end they come from."""
THE_IDEA = "This line takes the cell. It is the idea that must change, and not one line."

ROWS = Rows()


@ROWS.row(
    "sets-another-name",
    "Sets a name that nothing reads",
    "This line makes a new attribute, and the mouse stays at {here}. {detail}",
    ON_THIS_LINE,
)
def sets_another_name(evidence: Evidence) -> Finding | None:
    if evidence.step.of(Action.MOVE):
        return None
    for node in evidence.code.find(ast.Attribute):
        is_set_now = isinstance(node.ctx, ast.Store) and node.lineno in evidence.step.lines
        is_near = node.attr != "mouse_loc" and nearest(node.attr, ["mouse_loc"], 0.75)
        if is_set_now and is_near:
            detail = spelt(evidence.code, node.attr, "mouse_loc")
            edits = respelling(evidence.code, node.attr, "mouse_loc")
            return Finding(evidence.step, node.lineno, evidence.step.start, detail, edits)
    return None


@ROWS.row(
    "all-in-one-call",
    "Solves it all in one call",
    "The first call of search_maze went on until the whole search was over, so nobody can watch "
    "it. It is called again and again for you, so each call should make just one move.",
    "This is what keeps the one call going.",
)
def all_in_one_call(evidence: Evidence) -> Finding | None:
    step = evidence.step
    answers = [event.value for event in step.of(Action.RETURN)]
    if step.number != 1 or answers == [Status.SEARCHING]:
        return None
    places = step.places(Action.LOOK, Action.MOVE)
    went_far = any(_cells_apart(step.start, loc) > 1 for loc in places)
    if not went_far and evidence.how is not How.TOO_MANY_MOVES:
        return None
    for node in evidence.code.nodes:
        if evidence.ran(node) and _repeats_the_step(node):
            return evidence.finding(line=node.lineno)
    return None


def _cells_apart(one: Location, other: Location) -> int:
    return max(abs(one.row - other.row), abs(one.column - other.column))


def _repeats_the_step(node: ast.AST) -> bool:
    if isinstance(node, ast.While):
        names = set(map(name_of, ast.walk(node)))
        return "pop" in names or "popleft" in names
    return isinstance(node, ast.Call) and name_of(node) == "search_maze"


@ROWS.row(
    "stack-starts-again",
    "The stack starts again in every call",
    "This line makes a new stack each time that search_maze is called, so all that earlier calls "
    "pushed is lost. The stack is made once, before the first call.",
    ON_THIS_LINE,
)
def stack_starts_again(evidence: Evidence) -> Finding | None:
    code = evidence.code
    if evidence.step.number < 2:
        return None
    attributes = code.find(ast.Attribute)
    pushed = {code.text_of(node.value) for node in attributes if node.attr == "append"}
    popped = {code.text_of(node.value) for node in attributes if node.attr == "pop"}
    for statement in code.find(ast.Assign):
        name = code.text_of(statement.targets[0])
        is_the_stack = name in pushed and popped == {name}
        always_runs = all(statement.lineno in step.lines for step in evidence.attempt.steps[1:])
        if is_the_stack and always_runs and isinstance(statement.value, ast.List):
            return evidence.finding(line=statement.lineno)
    return None


ROWS.append(
    Row(
        "not-written-yet",
        "Not written yet",
        "Your search does nothing yet. Start with the exit: look at the cells west, north, east "
        "and south of the mouse, and if one of them is the exit, return `Status.EXIT_FOUND`.",
        not_written_yet,
        GO_ON_FROM_HERE,
    )
)


@ROWS.row(
    "never-moves",
    "Does not move yet",
    "At {here} the way {way} is open, and nothing in your code moves the mouse. Next, when a "
    "neighbour is a path: leave a track, push, move there, draw the mouse, and return SEARCHING.",
    GO_ON_FROM_HERE,
)
def never_moves(evidence: Evidence) -> Finding | None:
    if "mouse_loc" in evidence.code.assigned or "MOUSE" in evidence.code.names:
        return None
    return stuck_beside_a_path(evidence)


@ROWS.row(
    "never-backs-up",
    "Does not back up yet",
    "{here} is a dead end, and the mouse stays in it. Next, when no direction works: leave a "
    "track, pop, move there, draw the mouse, and return SEARCHING.",
    GO_ON_FROM_HERE,
)
def never_backs_up(evidence: Evidence) -> Finding | None:
    attempt, step = evidence.attempt, evidence.step
    if evidence.how not in IDLE or "pop" in evidence.code.names:
        return None
    if len(attempt.route) == 1 or attempt.untried(step.start) or step.of(Action.MOVE, Action.POP):
        return None
    return evidence.finding(cell=step.start, line=where_it_ends(evidence))


@ROWS.row(
    "breadth-first",
    "Breadth-first search, and not backtracking",
    "Your list holds the cells still to try, and your code takes the oldest. That is breadth-first "
    "search, which is what the queue exercise asks for. Here the mouse must walk, and cannot jump: "
    "the stack holds its way back.",
    THE_IDEA,
)
def breadth_first(evidence: Evidence) -> Finding | None:
    return _frontier(evidence, takes_oldest=True)


@ROWS.row(
    "jumps-between-alternatives",
    "Jumps between alternatives",
    "Your stack holds the cells still to try, and your code takes the newest. That is a real "
    "depth-first search, but here the mouse must walk, and cannot jump: the stack holds its way "
    "back.",
    THE_IDEA,
)
def jumps_between_alternatives(evidence: Evidence) -> Finding | None:
    return _frontier(evidence, takes_oldest=False)


def _frontier(evidence: Evidence, takes_oldest: bool) -> Finding | None:
    """At a crossroads it adds every way, and then moves to one that it takes from the list."""
    if not evidence.attempt.trace.began or evidence.attempt.trace.is_fatal:
        return None
    ways = set(CROSSROADS.start.neighbours())
    added = []
    for step in evidence.show(CROSSROADS).steps:
        for event in step.of(Action.PUSH, Action.POP):
            if event.action is Action.PUSH and event.loc in ways:
                added.append(event.loc)
            elif event.action is Action.POP and ways == set(added) and event.loc == step.end:
                is_that_end = event.loc == (added[0] if takes_oldest else added[-1])
                return evidence.finding(line=event.line) if is_that_end else None
    return None
