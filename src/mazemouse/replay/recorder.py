"""Records a built-in search or generator, with its stack or queue in the order that it is shown."""

import numpy as np

from mazemouse.core import limits
from mazemouse.core.maze import Maze
from mazemouse.core.words import Status
from mazemouse.engine.grid import (
    EXIT,
    KIND,
    PATH,
    QUEUED,
    VISITED,
    WAYS,
    cell_at,
    place_of,
)
from mazemouse.engine.run import Run
from mazemouse.generators.corridors import start_carving
from mazemouse.generators.recipe import Recipe
from mazemouse.replay.marks import trail
from mazemouse.replay.recording import NEVER, Memory, Recording
from mazemouse.replay.tape import Tape
from mazemouse.searches import astar
from mazemouse.searches.estimate import estimate, goals_for
from mazemouse.searches.solver import route_of, start_search


def record_search(maze: Maze, search: str) -> Recording:
    limits.PLAYING.check(*maze.size)
    _, columns = maze.size
    run = start_search(maze, search)
    tape = Tape(run, maze.size, "Searching")
    route = route_of(run, search)
    if search == "backtrack":
        memory = _newest_first(_with_sentinel(tape, run))
    else:
        memory = _by_total(tape, maze) if search == "astar" else tape.memory
        tape.finish(route[:-1], trail(route, columns), run.cells)
    return tape.recording(memory, run.status, max(len(route) - 1, 0))


def record_carving(recipe: Recipe, maze: Maze) -> Recording:
    """The making of `maze`, which is the recipe's. The last step puts in the mouse and the exit."""
    limits.PLAYING.check(*maze.size)
    _, columns = maze.size
    run = start_carving(recipe.generator, recipe.size, recipe.seed)
    tape = Tape(run, maze.size, "Carving")
    start, exit = (cell_at(*place, columns) for place in (maze.start, *maze.exits))
    tape.finish(np.array([start, exit]), np.array([PATH, EXIT]), run.cells)
    tape.mouse[-1] = start
    return tape.recording(_newest_first(tape.memory), run.status)


def _newest_first(memory: Memory) -> Memory:
    return Memory(memory.cell[::-1], memory.added[::-1], memory.taken[::-1])


def _with_sentinel(tape: Tape, run: Run) -> Memory:
    """The sentinel is the one entry that marks no cell: the start holds it twice."""
    taken = run.steps if run.status == Status.NO_EXIT_FOUND else NEVER
    return Memory(
        np.insert(tape.memory.cell, 0, tape.mouse[0]),
        np.insert(tape.memory.added, 0, 0),
        np.insert(tape.memory.taken, 0, taken),
    )


def _by_total(tape: Tape, maze: Maze) -> Memory:
    """A cell's code holds its bucket, and each turn of the buckets adds one to the total."""
    _, columns = maze.size
    _, old, new = tape.changes
    buckets = np.insert((old[KIND[new] == VISITED] - QUEUED) // WAYS, 0, 0)  # one for each step
    exits = np.array([cell_at(*place, columns) for place in maze.exits])
    row, column = place_of(int(tape.mouse[0]), columns)
    first = estimate(row + 1, column + 1, goals_for(exits, columns + 2))
    lowest = first + np.cumsum(
        np.diff(buckets, prepend=buckets[:1]) % astar.BUCKETS, dtype=np.int32
    )
    added = tape.memory.added
    total = (lowest[added] + astar.lateness(new[tape.pushes], buckets[added]))[::-1]
    memory, order = _newest_first(tape.memory), np.argsort(total, kind="stable")
    return Memory(memory.cell[order], memory.added[order], memory.taken[order], total[order])
