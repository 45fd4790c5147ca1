"""The one order in which mistakes are looked for: what is certain first, plain rules last."""

from mazemouse.checker.mistakes import (
    beginners,
    grid,
    moves,
    overlooking,
    plain,
    spelling,
    stack,
    stopping,
    unfinished,
)
from mazemouse.checker.mistakes.evidence import Evidence, Finding, Row

TABLE = [
    *spelling.ROWS,
    *stopping.ROWS,
    *beginners.ROWS,
    *unfinished.ROWS,
    *moves.ROWS,
    *stack.ROWS,
    *grid.ROWS,
    *overlooking.ROWS,
    *plain.ROWS,
]


def recognise(own: list[Row], evidence: Evidence) -> tuple[Row, Finding]:
    for row in [*own, *TABLE]:
        if finding := row.recognise(evidence):
            return row, finding
    raise AssertionError(f"no row for {evidence.violation}")
