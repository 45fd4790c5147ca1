"""The order in which rows are tried. An exercise's own come after those that all share."""

from mazemouse.checker.mistakes import beginners, errors, spelling, stopping
from mazemouse.checker.mistakes.evidence import Evidence, Finding, Row

TABLE = [*spelling.ROWS, *stopping.ROWS, *beginners.ROWS, *errors.ROWS]


def certain(own: list[Row], evidence: Evidence) -> tuple[Row, Finding] | None:
    """A mistake whose line is known, so that no repair need be sought."""
    return _first([row for row in TABLE + own if row.about_line], evidence)


def last_resort(own: list[Row], evidence: Evidence) -> tuple[Row, Finding] | None:
    """What was seen in the last step, which may be only the effect of an earlier one."""
    return _first([row for row in TABLE + own if not row.about_line], evidence)


def _first(rows: list[Row], evidence: Evidence) -> tuple[Row, Finding] | None:
    for row in rows:
        if finding := row.recognise(evidence):
            return row, finding
    return None
