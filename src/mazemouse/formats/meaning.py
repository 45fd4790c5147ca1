"""Settles a sheet's walls, start and exits. Where it could be read two ways, it asks."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazemouse.core.errors import AmbiguousMazeError, MazeError
from mazemouse.core.maze import Maze
from mazemouse.core.words import listed
from mazemouse.formats.dialects import DIALECTS, PICTURE, UNKNOWN, Dialect
from mazemouse.formats.grids import plain_word
from mazemouse.formats.sheet import Sheet, count_symbols, fold

Place = str | int | Sequence[int] | None
"""A (row, column) pair, "ROW,COLUMN", or the symbol that marks the cell."""
Spots = list[tuple[int, int]]

BORDER_SHARE = 0.9


class Reading(NamedTuple):
    maze: Maze
    how: str
    """How the file was read, in one line."""


def reading(maze: Maze, kind: str, *details: str) -> Reading:
    rows, columns = maze.size
    exits = [str(place) for place in maze.exits[:5]]
    goals = f"exit {listed(exits)}" if len(exits) < 5 else f"{len(maze.exits):,} exits"
    facts = [f"{rows} x {columns}", *details, f"start {maze.start}", goals]
    return Reading(maze, f"Read as {kind}: {', '.join(facts)}.")


def interpret(sheet: Sheet, wall: str | None, start: Place, exit: Place) -> Reading:
    if not sheet.symbols.size:
        raise MazeError("The file has no maze in it.")
    given = _wall_symbols(sheet, wall) if wall is not None else None
    (starts, start_mark), (exits, exit_mark) = (
        _given(sheet, start, "start"),
        _given(sheet, exit, "exit"),
    )
    dialect = sheet.dialect or _dialect(sheet, given)
    own_marks = start_mark + exit_mark
    symbols = given or dialect.walls or _border_symbol(sheet, own_marks + dialect.alphabet)
    if dialect.strict and given is None:
        _refuse_strays(sheet, dialect, own_marks)
    walls = sheet.holding(_without(symbols, own_marks))

    taken = symbols + own_marks
    starts = starts or [at for at in sheet.find(_without(dialect.starts, taken)) if at not in exits]
    if not exits:
        marks = _without(dialect.exits, taken)
        _refuse_floor_as_exits(sheet, dialect, marks, walls)
        exits = [at for at in sheet.find(marks) if at not in starts]
    if dialect.ends:
        rows, columns = walls.shape
        first, last = ((row % rows, column % columns) for row, column in dialect.ends)
        starts, exits = starts or [first], exits or [last]
    if not starts and not exits and not dialect.strict:
        starts, exits = _ends_from_openings(sheet, dialect, walls)
    _insist_on_ends(sheet, dialect, starts, exits)

    shown = listed([sheet.name(symbol) for symbol in symbols if symbol in sheet.counts])
    details = [f"walls {shown}"] if shown and sheet.lines else []
    return reading(Maze(walls, starts[0], exits), dialect.name, *details)


def _without(symbols: str, others: str) -> str:
    return "".join(symbol for symbol in symbols if symbol not in others)


def _symbol(sheet: Sheet, text: str) -> str:
    word = plain_word(text) if len(text) > 1 else fold(text)
    return sheet.words.get(word, word)


def _wall_symbols(sheet: Sheet, wall: str) -> str | None:
    if sheet.dialect and not sheet.lines:  # a drawing or a picture has no symbols to choose from
        return None
    whole = [_symbol(sheet, word) for word in wall.split(",")]
    symbols = "".join(whole) if all(word in sheet.counts for word in whole) else fold(wall)
    if sheet.counts.keys().isdisjoint(symbols):
        raise MazeError(f"--wall {wall} names no symbol of this file. {_inventory(sheet)}")
    return symbols


def _given(sheet: Sheet, place: Place, option: str) -> tuple[Spots, str]:
    """The cells that an option names, and their symbol if it names them by one."""
    if place is None:
        return [], ""
    if not isinstance(place, str | int):
        return [tuple(place)], ""  # type: ignore[list-item]
    if pair := re.fullmatch(r"[\s\[(]*(-?\d{1,20})\s*[, ]\s*(-?\d{1,20})[\s\])]*", str(place)):
        return [(int(pair[1]), int(pair[2]))], ""
    symbol = _symbol(sheet, str(place))
    if symbol not in sheet.counts:
        raise MazeError(
            f"--{option} {place} is neither ROW,COLUMN nor a symbol of this file. "
            f"{_inventory(sheet)}"
        )
    return sheet.find(symbol), symbol


def _dialect(sheet: Sheet, given: str | None) -> Dialect:
    allowed = [known for known in DIALECTS if not given or set(given) & set(known.walls)]
    return next((known for known in allowed if known.fits(sheet.counts)), UNKNOWN)


def _inventory(sheet: Sheet) -> str:
    names = [f"{sheet.name(symbol)} ({count:,})" for symbol, count in sheet.counts.most_common(8)]
    return f"It has {listed(names + ['more'] * (len(sheet.counts) > 8))}."


def _rim(size: tuple[int, ...]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The rows and columns of the outermost cells, clockwise from the top left."""
    rows, columns = size
    cell = (
        np.arange(rows * columns)
        if min(size) == 1
        else np.concatenate(
            [
                np.arange(columns - 1),
                np.arange(rows - 1) * columns + columns - 1,
                rows * columns - 1 - np.arange(columns - 1),
                np.arange(rows - 1, 0, -1) * columns,
            ]
        )
    )
    return cell // columns, cell % columns


def _border_symbol(sheet: Sheet, marks: str) -> str:
    border = count_symbols(sheet.symbols[_rim(sheet.symbols.shape)])
    ((symbol, count),) = border.most_common(1)
    others = sum(n for other, n in border.items() if other != symbol and other not in marks)
    if count < BORDER_SHARE * (count + others) or 2 * count <= border.total():
        raise AmbiguousMazeError(
            f"It is not clear which symbol is the wall: none makes up 90% of the border. "
            f"{_inventory(sheet)}",
            "wall",
        )
    return symbol


def _refuse_strays(sheet: Sheet, dialect: Dialect, marks: str) -> None:
    if strays := _without("".join(sheet.counts), dialect.alphabet + marks):
        at = np.unravel_index(sheet.holding(strays).argmax(), sheet.symbols.shape)
        raise MazeError(
            f"Unknown letter {sheet.name(chr(sheet.symbols[at]))} at {sheet.place(*map(int, at))}: "
            f"{dialect.name} has only {listed(list(dialect.alphabet))}."
        )


def _refuse_floor_as_exits(
    sheet: Sheet, dialect: Dialect, marks: str, walls: NDArray[np.bool_]
) -> None:
    """F may stand for "free" and E for "empty", where a file has no other floor to speak of."""
    for mark in marks if dialect.exits == UNKNOWN.exits else "":
        if sheet.counts[mark] > max(4, (walls.size - np.count_nonzero(walls)) / 2):
            seen = f"{sheet.name(mark)} could mark exits or be the floor. {_inventory(sheet)}"
            raise AmbiguousMazeError(seen, "exit")


def _ends_from_openings(
    sheet: Sheet, dialect: Dialect, walls: NDArray[np.bool_]
) -> tuple[Spots, Spots]:
    """Two openings in the outer wall are the start and the exit, in reading order."""
    rows, columns = _rim(walls.shape)
    is_open = ~walls[rows, columns]
    begins = is_open & ~np.roll(is_open, 1)
    count = int(np.count_nonzero(begins))
    if count != 2 or is_open.mean() > 0.5:
        outside = (
            f"the outer wall has {count} openings"
            if is_open.mean() <= 0.5
            else "it has no outer wall"
        )
        extra = (
            "If its walls are white, add --wall white." if dialect is PICTURE else _inventory(sheet)
        )
        seen = f"No start or exit is marked, and {outside}. {extra}".replace(
            "1 openings", "1 opening"
        )
        raise AmbiguousMazeError(seen, "start", "exit")
    opening = np.cumsum(begins) % 2
    first, second = sorted(
        sorted(zip(rows[cells].tolist(), columns[cells].tolist(), strict=True))
        for cells in (is_open & (opening == 0), is_open & (opening == 1))
    )
    return first[:1], second


def _insist_on_ends(sheet: Sheet, dialect: Dialect, starts: Spots, exits: Spots) -> None:
    mouse, mice = ("mouse", "mice") if dialect.strict else ("start", "starts")
    if len(starts) > 1:
        where = listed([sheet.place(*at) for at in starts[:2]])
        number = "two" if len(starts) == 2 else f"{len(starts):,}"
        raise AmbiguousMazeError(f"There are {number} {mice}, at {where}.", "start")
    for option, thing, marks, found in (
        ("start", mouse, dialect.starts, starts),
        ("exit", "exit cell", dialect.exits, exits),
    ):
        if not found:
            hint = f" ({' or '.join(marks)})" if marks else ""
            raise AmbiguousMazeError(f"There is no {thing}{hint}. {_inventory(sheet)}", option)
