"""Layouts that announce themselves in a header: Moving AI's maps and pyamaze's CSV."""

import re

from mazemouse.core.errors import MazeError
from mazemouse.core.limits import check_size
from mazemouse.core.words import Location
from mazemouse.formats.dialects import MOVING_AI, PYAMAZE
from mazemouse.formats.sheet import BLANK, Line, Sheet, as_array, rooms, same_width

HEADER_LINES = 30


def _find(pattern: str, lines: list[Line]) -> tuple[int, re.Match[str]] | None:
    for index, line in enumerate(lines[:HEADER_LINES]):
        if match := re.fullmatch(pattern, line.text.strip(), re.IGNORECASE):
            return index, match
    return None


def read_moving_ai(lines: list[Line]) -> Sheet | None:
    height = _find(r"height\s+(\d{1,20})", lines)
    width = _find(r"width\s+(\d{1,20})", lines)
    start = _find("map", lines)
    if not (height and width and start):
        return None
    (_, rows), (_, columns), (index, _) = height, width, start
    size = int(rows[1]), int(columns[1])
    check_size(*size)
    body = [line for line in lines[index + 1 :] if line.text.strip()]
    if not body:
        raise MazeError("The map has a header but no rows.")
    texts, numbers = [line.text.strip() for line in body], [line.number for line in body]
    return Sheet(as_array(texts, same_width(texts, numbers, 1)), MOVING_AI, numbers, pitch=1)


def read_pyamaze(lines: list[Line]) -> Sheet | None:
    """Each line is a room, counted from 1, then a 1 for each side that is open."""
    if not (header := _find(r"\W*cell\W+([EWNS])\W+([EWNS])\W+([EWNS])\W+([EWNS])\W*", lines)):
        return None
    index, match = header
    sides = ["WNES".index(letter.upper()) for letter in match.groups()]
    table = {}
    for number, text in lines[index + 1 :]:
        if values := [int(value) for value in re.findall(r"(\d{1,20})(?:\.0+)?", text)]:
            if len(values) != 6 or min(values[:2]) < 1 or max(values[2:]) > 1:
                raise MazeError(f'Line {number} should be like "(2, 1)",0,1,1,0.')
            row, column, *table[row, column] = values
    rows, columns = (max((room[axis] for room in table), default=1) for axis in (0, 1))
    check_size(2 * rows + 1, 2 * columns + 1)
    if len(table) != rows * columns:
        raise MazeError(f"The file lists {len(table):,} of its {rows:,} x {columns:,} rooms.")
    symbols = rooms(rows, columns)
    for (row, column), opens in table.items():
        doors = Location(2 * row - 1, 2 * column - 1).neighbours()
        for side, is_open in zip(sides, opens, strict=True):
            if is_open:
                symbols[doors[side]] = ord(BLANK)
    return Sheet(symbols, PYAMAZE)
