"""Finds which layout a text is in."""

from collections.abc import Iterable

import numpy as np

from mazemouse.core.errors import MazeError
from mazemouse.formats.hints import Hints
from mazemouse.formats.symbols import SymbolGrid
from mazemouse.formats.text.arrays import find_array, quoted_block
from mazemouse.formats.text.drawings import read_drawing
from mazemouse.formats.text.grids import read_grid
from mazemouse.formats.text.headed import read_moving_ai, read_pyamaze
from mazemouse.formats.text.margins import stated_size
from mazemouse.formats.text.posts import with_posts
from mazemouse.formats.text.rows import Line, SymbolTable, numbered
from mazemouse.formats.text.titles import without_titles

FULL_WIDTH = {0xFF01 + offset: ord("!") + offset for offset in range(94)}
SPACES = dict.fromkeys(map(ord, "\u3000\xa0"), ord(" "))
UNSEEN = dict.fromkeys(map(ord, "\ufeff\ufe0e\ufe0f"))  # the last two choose an emoji's style
LOOKALIKES = FULL_WIDTH | SPACES | UNSEEN
"""For characters that look like others, or like nothing."""


def read_text(text: str, hints: Hints) -> SymbolGrid:
    """Each layout gives None for a file that is not its own. What is left is a plain grid."""
    if not text.isascii():
        text = text.translate(LOOKALIKES)
    lines = numbered(text.splitlines())
    if grid := read_moving_ai(lines) or read_pyamaze(lines):
        return grid
    if array := find_array(lines):
        if array.table is not None:
            return array.table.grid(array.rows)
        return _drawing(array.rows, hints) or read_grid(array.rows)
    lines = quoted_block(lines) or lines
    if grid := _drawing(lines, hints):
        return grid
    rows = without_titles(lines, hints)
    return read_grid(rows, stated_size(lines, rows))


def _drawing(lines: list[Line], hints: Hints) -> SymbolGrid | None:
    if hints.wall is None:  # with --wall "-|", each dash and bar is a cell of its own
        lines = with_posts(lines) or lines
    return read_drawing(lines)


def read_rows(rows: object, hints: Hints) -> SymbolGrid:
    """A program's own list or array: of strings, or of rows of cells."""
    if not isinstance(rows, list | tuple | np.ndarray) or not np.iterable(rows):
        raise MazeError(
            f"Give parse text, bytes or a list of rows. This is a {type(rows).__name__}."
        )
    if all(isinstance(row, str) for row in rows):
        return read_text("\n".join(row.rstrip("\r\n") for row in rows), hints)
    table = SymbolTable()
    return table.grid(numbered(table.row(_cells(row)) for row in rows))


def _cells(row: object) -> Iterable[str]:
    cells = row.tolist() if isinstance(row, np.ndarray) else row
    if isinstance(cells, list | tuple | str):
        kinds = set(map(type, cells))
        if all(issubclass(kind, str | int | float | np.number | np.bool_) for kind in kinds):
            return map(str, cells)
    raise MazeError("Each row must be a string, or a list of numbers or symbols.")
