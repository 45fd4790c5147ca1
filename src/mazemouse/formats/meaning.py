"""Settles which symbols are walls, start and exits. Where it could be read two ways, it asks."""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazemouse.core.errors import AmbiguousMazeError, MazeError
from mazemouse.core.maze import Maze
from mazemouse.core.words import Location, counted, listed
from mazemouse.formats.border import INSIDE, could_be_floor, openings, rim
from mazemouse.formats.dialects import DIALECTS, UNKNOWN, Dialect
from mazemouse.formats.hints import Hints
from mazemouse.formats.symbols import BLANK, SymbolGrid, count_symbols, fold, plain_word

BORDER_SHARE = 0.9
"""An outer wall has openings, so it is only this much of the outermost cells."""
MOST_EXITS_NAMED = 4
NO_VALUE = re.compile(r"NAN|-?INF(INITY)?|#?N/?A|#.+[!?]")


class Reading(NamedTuple):
    maze: Maze
    how: str
    """How the file was read, in one line."""


def interpret(grid: SymbolGrid, hints: Hints) -> Reading:
    if not grid.symbols.size:
        raise MazeError("The file has no maze in it.")
    named_walls = _wall_symbols(grid, hints.wall)
    starts, start_marks = _given(grid, hints.starts, "start")
    exits, exit_marks = _given(grid, hints.exits, "exit")
    marks = start_marks + exit_marks

    _refuse_lost_values(grid, named_walls + marks)
    dialect = grid.dialect or _dialect(grid, named_walls)
    symbols = named_walls or dialect.walls or _border_symbol(grid, marks + dialect.alphabet)
    if dialect.strict and not named_walls:
        _refuse_strays(grid, dialect, marks)
    walls = grid.holding(_without(symbols, marks))

    taken = symbols + marks
    if not starts:
        starts = [cell for cell in grid.find(_without(dialect.starts, taken)) if cell not in exits]
    if not exits:
        usual_marks = _without(dialect.exits, taken)
        _refuse_floor_as_exits(grid, dialect, usual_marks, walls)
        exits = [cell for cell in grid.find(usual_marks) if cell not in starts]
    if dialect.ends:
        rows, columns = walls.shape
        first, last = (Location(row % rows, column % columns) for row, column in dialect.ends)
        starts = starts or [first]
        exits = exits or [last]
    if not named_walls and not dialect.walls:
        _doubt_the_border(grid, symbols, starts + exits)
    if not starts and not exits and not dialect.strict:
        starts, exits = _ends_from_openings(grid, walls)
    _insist_on_ends(grid, dialect, starts, exits)

    maze = Maze(walls, starts[0], exits)
    return Reading(maze, f"Read as {dialect.name}: {', '.join(_facts(maze, grid, symbols))}.")


def _facts(maze: Maze, grid: SymbolGrid, wall_symbols: str) -> list[str]:
    rows, columns = maze.size
    facts = [f"{rows} x {columns}", *grid.details]
    if grid.lines:
        names = [grid.name(symbol) for symbol in wall_symbols if symbol in grid.counts]
        if names:
            facts.append(f"walls {listed(names)}")
    facts.append(f"start {maze.start}")
    exits = maze.exits
    if len(exits) > MOST_EXITS_NAMED:
        return [*facts, counted(len(exits), "exit")]
    return [*facts, f"exit {listed([str(exit) for exit in exits])}"]


def _without(symbols: str, others: str) -> str:
    return "".join(symbol for symbol in symbols if symbol not in others)


def _symbol(grid: SymbolGrid, text: str) -> str:
    word = plain_word(text) if len(text) > 1 else fold(text)
    return grid.words.get(word, word)


def _wall_symbols(grid: SymbolGrid, wall: str | None) -> str:
    if wall is None:
        return ""
    if grid.dialect and not grid.lines:  # a drawing or a picture has no symbols to choose from
        return ""
    words = [_symbol(grid, word) for word in wall.split(",")]
    symbols = "".join(words) if all(word in grid.counts for word in words) else fold(wall)
    if grid.counts.keys().isdisjoint(symbols):
        raise MazeError(f"--wall {wall} names no symbol of this file. {grid.inventory()}")
    return symbols


def _given(
    grid: SymbolGrid, places: list[Location | str], option: str
) -> tuple[list[Location], str]:
    """The cells that an option names, and the symbols that it names them by."""
    cells = []
    marks = ""
    for place in places:
        if isinstance(place, Location):
            cells.append(place)
            continue
        symbol = _symbol(grid, place)
        if symbol not in grid.counts:
            raise MazeError(
                f"--{option} {place} is neither ROW,COLUMN nor a mark in this file. "
                f"{grid.inventory()}"
            )
        cells += grid.find(symbol)
        marks += symbol
    return list(dict.fromkeys(cells)), marks


def _dialect(grid: SymbolGrid, named_walls: str) -> Dialect:
    for dialect in DIALECTS:
        if named_walls and set(named_walls).isdisjoint(dialect.walls):
            continue
        if dialect.fits(grid.counts):
            return dialect
    return UNKNOWN


def _border_symbol(grid: SymbolGrid, marks: str) -> str:
    border = count_symbols(grid.symbols[rim(grid.symbols.shape)])
    ((symbol, count),) = border.most_common(1)
    others = sum(border[other] for other in border if other not in symbol + marks)
    is_most = count >= BORDER_SHARE * (count + others) and 2 * count > border.total()
    if symbol == BLANK or not is_most:
        raise AmbiguousMazeError(
            f"It is not clear which symbol is the wall: none makes up 90% of the border. "
            f"{grid.inventory()}",
            "wall",
        )
    return symbol


def _doubt_the_border(grid: SymbolGrid, symbol: str, ends: list[Location]) -> None:
    walls = grid.holding(symbol)
    others = set(grid.counts) - {symbol, *UNKNOWN.alphabet}
    is_only_a_frame = not walls[INSIDE].any() and sum(grid.counts[o] > 2 for o in others) > 1
    if is_only_a_frame or could_be_floor(walls, ends):
        raise AmbiguousMazeError(
            f"It is not clear which symbol is the wall: {grid.name(symbol)} makes up the border, "
            f"but could be the floor. {grid.inventory()}",
            "wall",
        )


def _refuse_strays(grid: SymbolGrid, dialect: Dialect, marks: str) -> None:
    if strays := _without("".join(grid.counts), dialect.alphabet + marks):
        _, columns = grid.symbols.shape
        row, column = divmod(int(grid.holding(strays).argmax()), columns)
        stray = chr(grid.symbols[row, column])
        raise MazeError(
            f"Unknown letter {grid.name(stray)} at {grid.place(row, column)}: "
            f"{dialect.name} has only {listed(list(dialect.alphabet))}."
        )


def _refuse_lost_values(grid: SymbolGrid, named: str) -> None:
    """A stray NaN or #REF! would be floor, though it may once have been a wall."""
    for word, symbol in grid.words.items():
        is_stray = 0 < grid.counts[symbol] < grid.symbols.size / 10
        if is_stray and symbol not in named and NO_VALUE.fullmatch(word):
            where = grid.place(*grid.find(symbol)[0])
            raise MazeError(f"The cell at {where} is {word}. Make it a wall or floor.")


def _refuse_floor_as_exits(
    grid: SymbolGrid, dialect: Dialect, marks: str, walls: NDArray[np.bool_]
) -> None:
    """F may stand for "free" and E for "empty", where a file has no other floor to speak of."""
    if dialect.exits != UNKNOWN.exits:
        return
    floor = walls.size - np.count_nonzero(walls)
    for mark in marks:
        if grid.counts[mark] > max(4, floor / 2):
            seen = f"{grid.name(mark)} could mark exits or be the floor. {grid.inventory()}"
            raise AmbiguousMazeError(seen, "exit")


def _ends_from_openings(
    grid: SymbolGrid, walls: NDArray[np.bool_]
) -> tuple[list[Location], list[Location]]:
    """Two openings in the outer wall are the start and the exit, in reading order."""
    gaps = openings(walls)
    if gaps is None:
        outside = "it has no outer wall"
    elif len(gaps) != 2:
        outside = f"the outer wall has {counted(len(gaps), 'opening')}"
    else:
        way_in, way_out = gaps
        return way_in[:1], way_out
    seen = f"No start or exit is marked, and {outside}. {grid.inventory()}"
    raise AmbiguousMazeError(seen, "start", "exit")


def _insist_on_ends(
    grid: SymbolGrid, dialect: Dialect, starts: list[Location], exits: list[Location]
) -> None:
    if len(starts) > 1:
        number = "two" if len(starts) == 2 else f"{len(starts):,}"
        things = "mice" if dialect.strict else "starts"
        where = listed([grid.place(*cell) for cell in starts[:2]])
        raise AmbiguousMazeError(f"There are {number} {things}, at {where}.", "start")
    if not starts:
        thing = "mouse" if dialect.strict else "start"
        raise AmbiguousMazeError(_missing(thing, dialect.starts, grid), "start")
    if not exits:
        raise AmbiguousMazeError(_missing("exit cell", dialect.exits, grid), "exit")


def _missing(thing: str, marks: str, grid: SymbolGrid) -> str:
    usual = f" ({' or '.join(marks)})" if marks else ""
    return f"There is no {thing}{usual}. {grid.inventory()}"
