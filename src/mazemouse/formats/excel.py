"""The layout of an Excel sheet: a grid of values, or of cells filled with a colour."""

import io
import warnings
import zipfile
from collections import Counter
from dataclasses import replace
from typing import Any, NamedTuple

import openpyxl

from mazemouse.core.errors import MazeError
from mazemouse.core.limits import Limit
from mazemouse.formats.hints import Hints
from mazemouse.formats.symbols import SymbolGrid
from mazemouse.formats.text.grids import read_grid
from mazemouse.formats.text.rows import numbered
from mazemouse.formats.text.titles import without_titles

MOST_UNPACKED_BYTES = 2**28
WHITE_FILLS = ("FFFFFFFF", "00FFFFFF", 0)  # the last is the theme's background


class Content(NamedTuple):
    text: str
    fill: object
    """None for a cell with no colour."""


def read_workbook(data: bytes, hints: Hints, limit: Limit) -> SymbolGrid:
    try:
        with warnings.catch_warnings(action="ignore"):  # they are about styles and extensions
            name, rows = _first_sheet(data, limit)
    except MazeError:
        raise
    except Exception:  # what openpyxl raises depends on which part of the file is at fault
        raise MazeError(
            "This zip file is not an Excel workbook, or is damaged. Save the maze as .xlsx or .csv."
        ) from None
    details = [f"sheet {name!r}"]
    wall = _painted_wall(rows)
    if wall:
        details.append("filled cells as '#'")
    width = max(map(len, rows))
    lines = []
    for row in rows:
        texts = ["#" if entry == wall else entry.text for entry in row]
        lines.append("\t".join(texts + [""] * (width - len(row))))
    return replace(read_grid(without_titles(numbered(lines), hints)), details=details)


def _first_sheet(data: bytes, limit: Limit) -> tuple[str, list[list[Content]]]:
    """The sheet that was on show when the file was saved, or else the first that has anything."""
    parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
        raise MazeError(
            f"The workbook is too large: the limit is {MOST_UNPACKED_BYTES:,} bytes, unpacked."
        )
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    for sheet in sorted(book.worksheets, key=lambda sheet: sheet is not book.active):
        if rows := _rows(sheet, limit):
            return sheet.title, rows
    raise MazeError("The workbook is empty. Walls must be values or filled cells, not borders.")


def _rows(sheet: Any, limit: Limit) -> list[list[Content]]:
    sheet.reset_dimensions()  # some programs write them wrongly
    rows = []
    height = 0
    width = 0
    for cells in sheet.iter_rows():
        row = [_entry(cell) for cell in cells]
        while row and row[-1] == Content("", None):
            row.pop()
        rows.append(row)
        if row:
            height = len(rows)
            width = max(width, len(row))
            limit.check(height, width)
    return rows[:height]


def _entry(cell: Any) -> Content:
    words = [] if cell.value is None else str(cell.value).split()
    text = " ".join(words)
    if getattr(cell.fill, "patternType", None) != "solid":
        return Content(text, None)
    colour = cell.fill.fgColor
    if colour.value in WHITE_FILLS and not colour.tint:
        return Content(text, None)
    return Content(text, (colour.value, colour.tint))


def _painted_wall(rows: list[list[Content]]) -> Content | None:
    """What each wall holds, where a maze is painted and not typed."""
    entries = [entry for row in rows for entry in row]
    fills = Counter(entry for entry in entries if entry.fill and not entry.text)
    typed = sum(1 for entry in entries if entry.text)
    if fills.total() <= typed:
        return None
    ((wall, count),) = fills.most_common(1)
    if fills.total() - count > 2:  # more than a start and an exit
        raise MazeError(
            "The sheet's cells are filled with several colours, so the walls are not clear. "
            "Fill only the walls, or type # in them."
        )
    return wall
