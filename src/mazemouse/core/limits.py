"""How large a maze may be. Everything that allocates by size asks here first."""

from mazemouse.core.errors import MazeError

MOST_CELLS = 2**28
"""Any maze. With its border, a cell's index then still fits in 32 bits."""

MOST_RECORDED_CELLS = 10_000_000
"""A search that is played or exported step by step."""

MOST_STUDENT_CELLS = 12_000
"""A student's search, of which every line is followed."""


def check_size(rows: int, columns: int, most: int = MOST_CELLS, what: str = "a maze") -> None:
    if rows * columns > most:
        raise MazeError(
            f"{rows:,} x {columns:,} is too large: the limit for {what} is {most:,} cells."
        )
