"""The named checks, and the mazes that each one tries."""

from functools import cache
from random import Random
from typing import NamedTuple

from mazemouse.checker.board import Board
from mazemouse.core.words import Cell, Location


class Check(NamedTuple):
    name: str
    boards: list[Board]


LOADS = "The file runs and has a search"
VERDICTS = "Gives the right answer on every maze"


def _every_way(*shorts: str, walled: bool = True) -> list[Board]:
    boards = [Board.of(short).walled() if walled else Board.of(short) for short in shorts]
    return list(dict.fromkeys(turned for board in boards for turned in board.turns()))


def _random(seed: int, sizes: list[tuple[int, int]], walls: float) -> list[Board]:
    draw = Random(seed).random  # the one method whose numbers Python promises to keep
    boards = []
    for rows, columns in sizes:
        grid = ["".join("PW"[draw() < walls] for _ in range(columns)) for _ in range(rows)]
        places = [Location(row, column) for row in range(rows) for column in range(columns)]
        start, exit = (places.pop(int(draw() * len(places))) for _ in range(2))
        boards.append(Board(tuple(grid)).put(start, Cell.MOUSE).put(exit, Cell.EXIT))
    return boards


@cache
def corner_checks() -> list[Check]:
    """Chosen mazes. Most are walled in, so that a missing bounds test fails only its own check."""
    return [
        Check("Sees an exit beside it", _every_way("XM")),
        Check("Follows a corridor", _every_way("XPPM", "XPP/WWM")),
        Check("Backs out of a dead end", _every_way("PPPPX/WWPWW/WWMWW", "PPW/WPM/XPW")),
        Check("Tries every way from the start", _every_way("PMPX", "WPW/PMP/WPX")),
        Check("Does not go round in circles", _every_way("PPPW/PWPW/PPMW/WPWX")),
        Check("Says when there is no way out", _every_way("XWM", "XWPPM")),
        Check(
            "Stays on the grid",
            _every_way("PPP/PWM/XWP", "XWP/WPP/PPM", "PXW/PPW/PMP", walled=False),
        ),
        Check(
            "Copes with a maze that is not square",
            _every_way("XM", "XPM", "XWPM", "XPPP/WWPM", walled=False),
        ),
    ]


@cache
def random_checks() -> list[Check]:
    small = [(rows, columns) for rows in range(2, 7) for columns in range(2, 7)]
    hall = Board(("XW" + "P" * 18, "W" + "P" * 19, *["P" * 20] * 17, "P" * 19 + "M"))  # the longest
    return [
        Check("Small random mazes", _random(1, small * 2 + [(4, 4), (5, 5)] * 5, 0.3)),
        Check("Large mazes", [*_random(2, [(9, 14), (23, 5), (5, 23)], 0.3), hall]),
    ]


def check_names() -> list[str]:
    return [LOADS, *(check.name for check in corner_checks() + random_checks()), VERDICTS]
