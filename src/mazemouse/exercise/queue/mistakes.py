"""A search with a queue that is not all there yet."""

import ast

from mazemouse.checker.mistakes.evidence import GO_ON_FROM_HERE, Evidence, Finding, Row, Rows
from mazemouse.checker.mistakes.unfinished import not_written_yet, where_it_ends
from mazemouse.exercise.queue.rules import Flaw

ROWS = Rows()
ROWS.append(
    Row(
        "not-written-yet",
        "Not written yet",
        "Your search does nothing yet. Start with the exit: look at the cells west, north, east "
        "and south of `start`, and if one of them is the exit, return a list of those two cells.",
        not_written_yet,
        GO_ON_FROM_HERE,
    )
)


@ROWS.row(
    "no-loop-yet",
    "Looks only beside the start",
    "The exit at {cell} is further away, and nothing in your code takes cells from a queue. Next: "
    "add the start to the queue, and while the queue is not empty, take a cell and look round it.",
    GO_ON_FROM_HERE,
)
def no_loop_yet(evidence: Evidence) -> Finding | None:
    attempt, code = evidence.attempt, evidence.code
    takes = code.find(ast.While) or code.names & {"pop", "popleft", "heappop", "get", "append"}
    is_far = len(attempt.board.shortest_route) > 2
    if evidence.how is not Flaw.NO_ROUTE or takes or not is_far:
        return None
    return evidence.finding(line=where_it_ends(evidence))
