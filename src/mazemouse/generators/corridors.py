"""Runs a corridor generator, and cuts the start and the exit into its outer wall.

The seed's first three dice choose the start's row, the exit's row and the first room. Each step
then takes the next die, whether it uses it or not.
"""

from functools import lru_cache

import numpy as np

from mazemouse.core.maze import Maze
from mazemouse.core.words import Location
from mazemouse.engine.grid import WALL, Array, blank_grid, inside, offsets_for
from mazemouse.engine.run import Run
from mazemouse.engine.switch import Engine
from mazemouse.generators import backtracker, kruskal, prim, wilson
from mazemouse.generators.dice import choose, dice
from mazemouse.generators.rooms import room_at

CARVERS = {
    "backtracker": backtracker.CARVER,
    "prim": prim.CARVER,
    "kruskal": kruskal.CARVER,
    "wilson": wilson.CARVER,
}
OPENING_DICE = 3


@lru_cache(maxsize=1)  # each maze asks twice
def _opening_dice(seed: int) -> tuple[int, ...]:
    return tuple(dice(seed, 0, OPENING_DICE).tolist())


def start_carving(generator: str, size: tuple[int, int], seed: int) -> Run:
    rows, columns = size
    grid = blank_grid(rows, columns)
    grid[1:-1, 1:-1] = WALL
    rooms = (rows // 2) * (columns // 2)
    offsets = np.array(offsets_for(columns))  # quicker than a tuple, when the way is random
    Engine.expect(2 * rooms)
    _, _, die = _opening_dice(seed)
    first = int(room_at(choose(die, rooms), offsets))
    carver = CARVERS[generator]
    work, counters = carver.begin(grid.reshape(-1), offsets, rooms, first)

    def roll(step: int, count: int) -> Array:
        return dice(seed, OPENING_DICE + step, count)

    return Run(carver.step, work, first, counters, roll)


def carve(generator: str, size: tuple[int, int], seed: int) -> Maze:
    rows, columns = size
    run = start_carving(generator, size, seed)
    run.finish("Carving")
    start_die, exit_die, _ = _opening_dice(seed)
    start = Location(2 * choose(start_die, rows // 2) + 1, columns - 1)
    exit = Location(2 * choose(exit_die, rows // 2) + 1, 0)
    walls = inside(run.cells, columns).view(bool)  # only PATH and WALL are left: 0 and 1
    walls[start] = walls[exit] = False
    return Maze(walls, start, [exit], seed=seed)
