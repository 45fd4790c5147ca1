"""Layouts that announce themselves in a header: Moving AI's maps and pyamaze's CSV."""

import re
from dataclasses import replace

from mazemouse.core.errors import MazeError
from mazemouse.core.limits import ANY_MAZE
from mazemouse.core.words import Location, counted
from mazemouse.formats.dialects import MOVING_AI, PYAMAZE
from mazemouse.formats.symbols import BLANK, SymbolGrid, plain_word
from mazemouse.formats.text.rows import HEADER_LINES, Line, grid_of, rooms, same_width

DOOR_COLUMNS = "W", "N", "E", "S"
PYAMAZE_HEADER = "".join(rf"(?=.*\b{name}\b)" for name in ("CELL", *DOOR_COLUMNS)) + ".*"
ROOM = re.compile(r"([1-9]\d{0,18}):([1-9]\d{0,18})")


def _find(pattern: str, lines: list[Line]) -> Line | None:
    for number, text in lines[:HEADER_LINES]:
        if re.fullmatch(pattern, text[:300].strip(), re.IGNORECASE):
            return Line(number, text[:300])
    return None


def _below(header: Line, lines: list[Line]) -> list[Line]:
    return [Line(number, text.strip()) for number, text in lines[header.number :] if text.strip()]


def read_moving_ai(lines: list[Line]) -> SymbolGrid | None:
    height_line = _find(r"height\s+\d{1,20}", lines)
    width_line = _find(r"width\s+\d{1,20}", lines)
    map_line = _find("map", lines)
    if not (height_line and width_line and map_line):
        return None
    height = int(height_line.text.split()[1])
    width = int(width_line.text.split()[1])
    ANY_MAZE.check(height, width)
    rows = _below(map_line, lines)
    if len(rows) != height:
        raise _disagreement(height_line, counted(len(rows), "row"))
    if rows and (found := same_width(rows, pitch=1)) != width:
        raise _disagreement(width_line, counted(found, "column"))
    return replace(grid_of(rows, width), dialect=MOVING_AI, pitch=1)


def _disagreement(header: Line, found: str) -> MazeError:
    return MazeError(
        f"Line {header.number} says {header.text.strip()}, but the map has {found}. "
        "Get the whole file, or correct that line."
    )


def read_pyamaze(lines: list[Line]) -> SymbolGrid | None:
    """Each line is a room, counted from 1, and a 1 for each side that is open."""
    header = _find(PYAMAZE_HEADER, lines)
    if header is None:
        return None
    names = _fields(header.text)
    sides_of = {}
    for number, text in _below(header, lines):
        values = _fields(text)
        if not any(values):
            continue
        record = dict(zip(names, values, strict=False))
        room = ROOM.fullmatch(record.get("CELL", ""))
        sides = [record.get(side) for side in DOOR_COLUMNS]
        if not room or not set(sides) <= {"0", "1"}:
            raise MazeError(f'Line {number} should be like "(2, 1)",0,1,1,0.')
        sides_of[int(room[1]), int(room[2])] = sides
    rows = max((row for row, _ in sides_of), default=1)
    columns = max((column for _, column in sides_of), default=1)
    ANY_MAZE.check(2 * rows + 1, 2 * columns + 1)
    if len(sides_of) != rows * columns:
        raise MazeError(f"The file lists {len(sides_of):,} of its {rows:,} x {columns:,} rooms.")
    symbols = rooms(rows, columns)
    for (row, column), sides in sides_of.items():
        doors = Location(2 * row - 1, 2 * column - 1).neighbours()
        for door, side in zip(doors, sides, strict=True):
            if side == "1":
                symbols[door] = ord(BLANK)
    return SymbolGrid(symbols, PYAMAZE)


def _fields(text: str) -> list[str]:
    """A line's values, with a room such as "(2, 1)" as 2:1."""
    text = re.sub(r"\(\s*(\d+)\s*[,;\t]\s*(\d+)\s*\)", r"\1:\2", text)
    return [plain_word(field).strip() for field in re.split(r"[,;\t|]", text)]
