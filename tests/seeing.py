"""What the tests of the views share: replays to show, and the reading of a picture of a maze."""

import io
from functools import cache

import numpy as np
from PIL import Image
from support import ROOT

from mazemouse import generate
from mazemouse.drawing.raster import atlas
from mazemouse.drawing.tiles import tile
from mazemouse.engine.grid import CODES
from mazemouse.lessons.backtrack import AS_RECURSION
from mazemouse.player.guests import StudentFile
from mazemouse.player.replays import search_replay

MAZE = generate(seed=5, solvable=True)
SIDE = 10
TILES = atlas(5 * SIDE).reshape(CODES, SIDE, 5, SIDE, 5, 3).mean(axis=(2, 4))
ALIKE = np.array([[tile(each) for each in range(CODES)].index(tile(code)) for code in range(CODES)])
"""For each code, the first that has the same tile."""


@cache
def _students_replay(name):
    return StudentFile(ROOT / "examples" / name).replay(MAZE)


def replay_of(kind, maze=MAZE):
    """A kind is a search's name, "recursion", or the name of an example file."""
    if kind.endswith(".py"):
        return _students_replay(kind).copy()
    if kind != "recursion":
        return search_replay(maze, kind)
    replay = search_replay(maze, "backtrack")
    replay.lesson = AS_RECURSION
    return replay


def tiles_in(image, size):
    """The code of the tile that each cell looks most like, away from its edge, where rings are."""
    rows, columns = size
    pixels = np.asarray(
        image.convert("RGB").resize((columns * SIDE, rows * SIDE), Image.BOX), float
    )
    cells = pixels.reshape(rows, SIDE, columns, SIDE, 3).transpose(0, 2, 1, 3, 4)
    middle = slice(2, SIDE - 2)
    differences = cells[:, :, None, middle, middle] - TILES[:, middle, middle]
    return ALIKE[(differences**2).sum(axis=(3, 4, 5)).argmin(axis=2)]


def screenshot(locator):
    return Image.open(io.BytesIO(locator.screenshot()))


PRINTED_LINES = ["long " * 40 + "<b", *(f"line {number}." for number in range(24))]


def printing_student(folder):
    """A right search that prints PRINTED_LINES at each step."""
    source = (ROOT / "examples" / "stack.py").read_text()
    first = "        here = self.mouse_loc\n"
    printing = f"        print(*{PRINTED_LINES}, sep='\\n')\n"
    (folder / "printing.py").write_text(source.replace(first, printing + first, 1))
    return folder / "printing.py"
