"""A check is a name and some mazes. These are the makings of every exercise's checks."""

from random import Random
from typing import NamedTuple

from mazemouse.checker.board import Board
from mazemouse.core.words import Cell, Location


class Check(NamedTuple):
    name: str
    boards: list[Board]
    decoy: Board | None = None
    """A maze on which it asks only that the code does not claim an exit without looking."""


LOADS = "The file runs and has a search"


def every_way(*shorts: str, walled: bool = True) -> list[Board]:
    """Early checks are walled in, so that a missing bounds test does not fail them."""
    boards: list[Board] = []
    for short in shorts:
        board = Board.of(short).walled() if walled else Board.of(short)
        boards += board.orientations()
    return list(dict.fromkeys(boards))


def _random(seed: int, sizes: list[tuple[int, int]], walls: float) -> list[Board]:
    draw = Random(seed).random  # the one method whose numbers Python promises to keep

    def random_row(columns: int) -> str:
        return "".join("W" if draw() < walls else "P" for _ in range(columns))

    boards = []
    for rows, columns in sizes:
        board = Board(tuple(random_row(columns) for _ in range(rows)))
        places = list(board.cells)
        start = places.pop(int(draw() * len(places)))
        exit = places.pop(int(draw() * len(places)))
        boards.append(board.put(start, Cell.MOUSE).put(exit, Cell.EXIT))
    return boards


def _hall() -> Board:
    """The longest search: an open room of the classic size, with its exit walled off."""
    room = Board(("P" * 20,) * 20)
    room = room.put(Location(0, 1), Cell.WALL).put(Location(1, 0), Cell.WALL)
    return room.put(Location(0, 0), Cell.EXIT).put(Location(19, 19), Cell.MOUSE)


def on_any_maze() -> list[Check]:
    """The checks with which every exercise ends."""
    small = [(rows, columns) for rows in range(2, 7) for columns in range(2, 7)]
    return [
        Check(
            "Stays on the grid",
            every_way("PPP/PWM/XWP", "XWP/WPP/PPM", "PXW/PPW/PMP", walled=False),
        ),
        Check(
            "Copes with a maze that is not square",
            every_way("XM", "XPM", "XWPM", "XPPP/WWPM", walled=False),
        ),
        Check("Small random mazes", _random(1, small * 2 + [(4, 4), (5, 5)] * 5, 0.3)),
        Check("Large mazes", [*_random(2, [(9, 14), (23, 5), (5, 23)], 0.3), _hall()]),
    ]
