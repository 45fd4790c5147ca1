"""Searches many of a seed's classic mazes: to count those with a way out, or to find the first."""

import os
from collections.abc import Iterator
from math import sqrt
from numbers import Integral
from typing import NamedTuple

import numpy as np

from mazemouse.core import progress
from mazemouse.core.errors import MazeError
from mazemouse.engine.grid import EXIT_FOUND, Array, Offsets, offsets_for
from mazemouse.engine.kernel import kernel
from mazemouse.engine.run import driver
from mazemouse.engine.switch import Engine
from mazemouse.generators.classic import classic_maze, lay
from mazemouse.generators.dice import settle_seed
from mazemouse.generators.options import SIZE, WALLS, Size, settle_size, settle_walls
from mazemouse.searches import backtrack
from mazemouse.searches.solver import solve

BATCH_CELLS = 2**19
HUGE = 2**25
"""Larger mazes are searched one at a time: that bounds memory, and lets Ctrl-C in."""

MOST_CELLS_TRIED = 2**29
FEWEST_TRIES = 20
MOST_TRIES = 1_000_000
Z_95 = 1.959964
_begin = backtrack.SEARCH.begin
_drive = driver(backtrack.step)


class Summary(NamedTuple):
    size: tuple[int, int]
    walls: float
    seed: int
    count: int  # type: ignore[assignment]
    solvable: float
    """The share of mazes with a way out, from 0 to 1."""
    mean_steps: float

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson score interval for `solvable`."""
        spread = Z_95**2 / self.count
        middle = self.solvable + spread / 2
        half = sqrt(spread * (self.solvable * (1 - self.solvable) + spread / 4))
        low = (middle - half) / (1 + spread)
        high = (middle + half) / (1 + spread)
        return max(0.0, low), min(1.0, high)


def trials(
    count: int = 10_000, size: Size = SIZE, walls: float = WALLS, seed: int | None = None
) -> Summary:
    """Backtrack through `count` classic mazes. A seed gives one result on any number of cores."""
    if not isinstance(count, Integral) or count < 1:
        raise MazeError(f"The count must be a whole number from 1 up, not {count!r}.")
    size = settle_size(size)
    walls = settle_walls(walls)
    seed = settle_seed(seed)
    rows, columns = size
    Engine.expect(count * (rows + columns) * 2)
    done = found = steps = 0
    for ways_out, taken in _in_batches(size, walls, seed, count):
        done += len(ways_out)
        found += np.count_nonzero(ways_out)
        steps += taken
        progress.report(f"{rows} x {columns}, {walls:.1%} walls", done, count)
    return Summary(size, walls, seed, count, int(found) / count, steps / count)


def first_solvable(size: tuple[int, int], walls: float, seed: int) -> int:
    """The number of the seed's first maze that has a way out."""
    rows, columns = size
    affordable = MOST_CELLS_TRIED // (rows * columns)
    tries = min(max(affordable, FEWEST_TRIES), MOST_TRIES)
    fullest_batch = BATCH_CELLS // (rows * columns)
    done = 0
    while done < tries:
        batch = min(done, fullest_batch, tries - done)  # it doubles: the first is often enough
        batch = max(batch, 1)
        ways_out, _ = _survey(size, walls, seed, done, batch)
        if ways_out.any():
            return done + int(ways_out.argmax())
        done += batch
        progress.report("Looking for a maze with a way out", done, tries)
    raise MazeError(
        f"None of {tries:,} mazes of {rows} x {columns} with {walls * 100:g}% walls had a way "
        "out. Use fewer walls: large mazes almost never have one above 40.7%."
    )


def _in_batches(
    size: tuple[int, int], walls: float, seed: int, count: int
) -> Iterator[tuple[Array, int]]:
    """`_survey` of each batch in turn, with a thread for each core where that helps."""
    rows, columns = size
    batch = max(1, BATCH_CELLS // (rows * columns))
    firsts = range(0, count, batch)

    def survey(first: int) -> tuple[Array, int]:
        return _survey(size, walls, seed, first, min(batch, count - first))

    # Interpreted threads gain nothing, and a browser has none.
    if len(firsts) == 1 or rows * columns > HUGE or not Engine.compiles():
        yield from map(survey, firsts)
        return
    from concurrent.futures import ThreadPoolExecutor

    cores = os.cpu_count() or 1
    at_a_time = 64 * cores
    with ThreadPoolExecutor(cores) as pool:
        for done in range(0, len(firsts), at_a_time):
            yield from pool.map(survey, firsts[done : done + at_a_time])


def _survey(
    size: tuple[int, int], walls: float, seed: int, first: int, count: int
) -> tuple[Array, int]:
    """Whether each of some mazes has a way out, and the steps that they took in all."""
    rows, columns = size
    if rows * columns > HUGE:
        result = solve(classic_maze(size, walls, seed, first))
        return np.array([result.found]), result.steps
    Engine.expect(rows * columns // 2)
    grids, starts, _ = lay(size, walls, seed, first, count)
    _, length = grids.shape
    ways_out = np.empty(count, np.bool_)
    stack = np.empty(length, np.int32)
    arguments = grids.ravel(), stack, offsets_for(columns), starts, ways_out
    return ways_out, Engine.call(_search_each, *arguments, returns=0)


@kernel
def _search_each(grids: Array, stack: Array, offsets: Offsets, starts: Array, found: Array) -> int:
    length = len(stack)
    total = 0
    for maze in range(len(starts)):
        cells = grids[maze * length :]
        start = starts[maze]
        work, depth = _begin(cells, stack, offsets, start, None)
        status, _, _, steps = _drive(work, start, depth, 2 * length, None, None)
        found[maze] = status == EXIT_FOUND
        total += steps
    return total
