"""What the tests share: random mazes, an independent reference, and the command."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import strategies as st

from mazemouse import Cell, Location, Maze, Status
from mazemouse.checker.submission import Submission
from mazemouse.engine import switch
from mazemouse.exercise import choosing
from mazemouse.runners.here import run_here
from mazemouse.runners.process import ChildProcess

ROOT = Path(__file__).parent.parent
CORPUS = ROOT / "tests" / "checker" / "corpus"
RIGHT = (ROOT / "examples" / "stack.py").read_text()
RECURSIVE = (ROOT / "examples" / "recursion.py").read_text()
SHORTEST = (ROOT / "examples" / "shortest.py").read_text()
COMMAND = [sys.executable, "-m", "mazemouse"]
NO_DISPLAY = {
    name: value
    for name, value in os.environ.items()
    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
}
MOST_SECONDS = 120
HAS_NUMBA = switch.HAS_NUMBA
needs_numba = pytest.mark.skipif(not HAS_NUMBA, reason="there is no Numba for this system")


def eventually(question):
    """Asks again and again until the answer is true, and gives that answer."""
    deadline = time.monotonic() + MOST_SECONDS
    while not (answer := question()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return answer


def run(*arguments, **options):
    options = {"env": NO_DISPLAY, "input": "", "timeout": 120, **options}
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def check_here(source, **details):
    """In this interpreter, which is quicker. Only for code that is known to be harmless."""
    return choosing.check(Submission("mine.py", source, **details), run_here)


def check(submission):
    with ChildProcess() as runner:
        return choosing.check(submission, runner)


@contextmanager
def engine(compiled):
    """Holds kernels to one way of running."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(switch, "HAS_NUMBA", HAS_NUMBA and compiled)
        patch.setattr(switch.Engine, "spent", switch.COMPILE_AFTER if compiled else 0)
        yield


@st.composite
def mazes(draw, side=9, exits=3):
    rows = draw(st.integers(1, side))
    columns = draw(st.integers(2 if rows == 1 else 1, side))
    random, share = (
        draw(st.randoms(use_true_random=True)),
        draw(st.sampled_from([0, 0.2, 0.35, 0.5])),
    )
    places = [(row, column) for row in range(rows) for column in range(columns)]
    ends = random.sample(places, min(len(places), 1 + draw(st.integers(1, exits))))
    walls = [
        [(r, c) not in ends and random.random() < share for c in range(columns)]
        for r in range(rows)
    ]
    return Maze(walls, ends[0], ends[1:])


def distances(maze):
    """The moves to every cell that can be reached, found with sets and nothing of the product's."""
    rows, columns = maze.size
    walls, found, edge = maze.walls.tolist(), {}, {tuple(maze.start)}
    for moves in range(rows * columns):
        found |= dict.fromkeys(edge, moves)
        near = {(r + dr, c + dc) for r, c in edge for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        edge = {(r, c) for r, c in near if 0 <= r < rows and 0 <= c < columns and not walls[r][c]}
        edge -= found.keys()
    return found


def shortest(maze):
    found = distances(maze)
    return min((found[exit] for exit in maze.exits if exit in found), default=None)


def assert_is_route(maze, path):
    cells = [tuple(cell) for cell in path.tolist()]
    assert cells[0] == maze.start
    assert cells[-1] in maze.exits
    assert len(set(cells)) == len(cells)
    assert all(min(cell) >= 0 and not maze.walls[cell] for cell in cells)
    assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(cells))


class DictModel:
    """A model that shares no code with ours."""

    def __init__(self, text="X P P M\nW P W P"):
        self.text = text
        self.create_maze()

    def create_maze(self):
        rows = [line.split() for line in self.text.splitlines()]
        self.size = len(rows), len(rows[0])
        self.cells = {
            (r, c): Cell(letter) for r, row in enumerate(rows) for c, letter in enumerate(row)
        }
        self.mouse_loc = next(
            Location(*at) for at, cell in self.cells.items() if cell is Cell.MOUSE
        )
        self.stack = [self.mouse_loc]

    def __getitem__(self, loc):
        return self.cells[loc]

    def search_maze(self):
        here = self.mouse_loc
        for there in (here.west(), here.north(), here.east(), here.south()):
            if self.cells.get(there) is Cell.EXIT:
                return Status.EXIT_FOUND
            if self.cells.get(there) is Cell.PATH:
                self.stack.append(here)
                break
        else:
            there = self.stack.pop()
        self.cells[here], self.cells[there], self.mouse_loc = Cell.TRACK, Cell.MOUSE, there
        return Status.SEARCHING if self.stack else Status.NO_EXIT_FOUND
