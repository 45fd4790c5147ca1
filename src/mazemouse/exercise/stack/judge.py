"""Holds the stack exercise to the rules. What the stack holds is never one of them."""

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.rules import CALLS_A_CELL, How, Violation
from mazemouse.core.events import Action, Event
from mazemouse.core.words import Cell, Location, Status
from mazemouse.exercise.walking import NONE_IN_SIGHT

MOST_FORWARD = 4


def judge(attempt: Attempt) -> Violation | None:
    for events in _calls(attempt.search_events()):
        if len(attempt.steps) > CALLS_A_CELL * len(attempt.grid):
            last_line = attempt.steps[-1].events[-1].line
            return _never_ends(attempt, last_line)
        attempt.next_step().events = events
        if violation := _judge_call(attempt, events):
            return violation
        if not events or events[-1].action is not Action.RETURN:
            break
        if events[-1].value != Status.SEARCHING:
            return None
    return attempt.cut_short()


def is_right_in_the_end(attempt: Attempt) -> bool:
    truth = Status.EXIT_FOUND if attempt.board.solvable else Status.NO_EXIT_FOUND
    return attempt.last_answer(Action.RETURN) == truth


def _never_ends(attempt: Attempt, line: int | None) -> Violation:
    """Of a mouse that stands still for ever, only the first such step is worth showing."""
    steps = attempt.steps
    while len(steps) > 2 and steps[-2].start == steps[-2].end == steps[-1].end:
        steps.pop()
    return Violation(How.NEVER_ENDS, line, attempt.here)


def _calls(events: list[Event]) -> list[list[Event]]:
    """The events of each call. The last call is one that never returned, and may be empty."""
    calls: list[list[Event]] = [[]]
    for event in events:
        calls[-1].append(event)
        if event.action is Action.RETURN:
            calls.append([])
    return calls


def _judge_call(attempt: Attempt, events: list[Event]) -> Violation | None:
    forward = back = 0
    touched: dict[Location, int | None] = {attempt.here: None}
    for action, line, loc, value in events:
        if action is Action.PUT and loc in attempt.grid:
            attempt.grid[loc] = value
            touched[loc] = line
        elif action is Action.MOVE and loc != attempt.here:
            if attempt.route[-2:-1] == [loc]:
                violation = _judge_move_back(attempt, line)
                back += 1
            else:
                violation = _judge_move_forward(attempt, loc, line)
                forward += 1
            if violation:
                return violation
            if forward > MOST_FORWARD or (back and forward + back > 1):
                return Violation(How.TOO_MANY_MOVES, line, loc)
            if forward > 1:
                attempt.remarks.add("several-moves")
            touched.setdefault(attempt.here, line)
        elif action is Action.RETURN:
            if isinstance(value, str):
                return Violation(How.NOT_AN_ANSWER, line, detail=value)
            return _judge_grid(attempt, touched) or _judge_report(attempt, value, line)
    return None


def _judge_move_forward(
    attempt: Attempt, to: Location | None, line: int | None
) -> Violation | None:
    if attempt.board.is_exit(attempt.here):
        return Violation(How.LEAVES_THE_EXIT, line, attempt.here)
    if how := attempt.blocked(to):
        return Violation(how, line, to)
    if to is None or to in attempt.visited:
        return Violation(How.GOES_ROUND, line, to)
    attempt.advance(to)
    return None


def _judge_move_back(attempt: Attempt, line: int | None) -> Violation | None:
    if attempt.board.is_exit(attempt.here):
        return Violation(How.LEAVES_THE_EXIT, line, attempt.here)
    if untried := attempt.untried(attempt.here):
        return attempt.turning_back(line, untried[0])
    attempt.route.pop()
    return None


def _judge_grid(attempt: Attempt, touched: dict[Location, int | None]) -> Violation | None:
    for loc, line in touched.items():
        shown, wanted = attempt.grid[loc], _wanted(attempt, loc)
        if shown is not wanted:
            return Violation(How.WRONG_GRID, line, loc, f"{shown.phrase}, and not {wanted.phrase}")
    return None


def _wanted(attempt: Attempt, loc: Location) -> Cell:
    """What a cell must show after a call."""
    if loc == attempt.here:
        return Cell.MOUSE
    if loc in attempt.visited:
        return Cell.TRACK
    return attempt.board.cells[loc]


def _judge_report(attempt: Attempt, status: int, line: int | None) -> Violation | None:
    if status == Status.EXIT_FOUND and not attempt.exit_in_sight():
        return Violation(How.FALSE_EXIT, line, attempt.here, NONE_IN_SIGHT)
    if status == Status.NO_EXIT_FOUND:
        if untried := attempt.untried(attempt.here):
            return Violation(How.GIVES_UP, line, untried[0], f"with {untried[0]} still to try")
        if len(attempt.route) > 1:
            return Violation(How.GIVES_UP, line, attempt.here, "before it is back at the start")
    return None
