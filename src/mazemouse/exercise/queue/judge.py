"""Holds the queue exercise to the rules. Only the route is judged, however it was found."""

from itertools import pairwise

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.board import Board
from mazemouse.checker.rules import CALLS_A_CELL, How, Violation
from mazemouse.core.events import Action, Step
from mazemouse.core.words import Location, counted
from mazemouse.exercise.queue.rules import Flaw

ANSWERS = (Action.ROUTE, Action.RETURN)


def judge(attempt: Attempt) -> Violation | None:
    steps = attempt.steps
    for event in attempt.search_events():
        if event.action is Action.TAKE or (event.action in ANSWERS and len(steps) == 1):
            steps.append(Step(len(steps), event.loc or steps[-1].start))
        steps[-1].events.append(event)
    if attempt.trace.stop:
        del steps[CALLS_A_CELL * len(attempt.grid) :]  # the rest of a search that never ends
    for action, line, _, value in steps[-1].of(*ANSWERS):
        if action is Action.RETURN:
            return Violation(How.NOT_AN_ANSWER, line, detail=value)
        return _judge_route(attempt.board, value, line)
    return attempt.cut_short()


def is_right_in_the_end(attempt: Attempt) -> bool:
    route = attempt.last_answer(Action.ROUTE)
    return route is not None and bool(route) == attempt.board.solvable


def _judge_route(board: Board, route: list[Location], line: int | None) -> Violation | None:
    shortest = board.shortest_route
    if not route:
        return Violation(Flaw.NO_ROUTE, line, shortest[-1]) if shortest else None
    if route[0] != board.start:
        return Violation(Flaw.WRONG_START, line, route[0], f"and the start is {board.start}")
    for here, there in pairwise(route):
        if there not in here.neighbours():
            return Violation(Flaw.GAP_IN_THE_ROUTE, line, there, str(here))
        if not board.is_open(there):
            what = "a wall" if there in board.cells else "off the grid"
            return Violation(Flaw.BLOCKED_ROUTE, line, there, what)
    if not board.is_exit(route[-1]):
        return Violation(Flaw.WRONG_END, line, route[-1])
    if len(route) > len(shortest):
        theirs, best = counted(len(route) - 1, "move"), counted(len(shortest) - 1, "move")
        routes = {f"Yours: {theirs}": route, f"Shortest: {best}": shortest}
        return Violation(
            Flaw.ROUTE_TOO_LONG, line, None, f"{theirs}, where {len(shortest) - 1} will do", routes
        )
    return None
