"""Records a built-in search or generator, from what it declares and what it does to the grid.

Step functions hold no recording code: after each step, the cells near the mouse are compared with
what they were. In return, a step changes only cells that are in line with the mouse and at most two
from it, and marks the cells that it holds as ROUTE, QUEUED or FRONTIER.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from mazemouse.core import limits
from mazemouse.core.errors import MazeError
from mazemouse.core.maze import Maze
from mazemouse.core.words import Status
from mazemouse.engine.algorithms import Algorithm, Order
from mazemouse.engine.grid import (
    EXIT,
    FRONTIER,
    KIND,
    NO_EXIT_FOUND,
    PATH,
    QUEUED,
    ROUTE,
    Array,
    cell_at,
    location_of,
    offsets_for,
)
from mazemouse.engine.kernel import kernel
from mazemouse.engine.run import Run, Watcher
from mazemouse.generators.corridors import CARVERS, start_carving
from mazemouse.generators.recipe import Recipe
from mazemouse.replay.marks import trail
from mazemouse.replay.recording import STILL_HELD, Changes, Memory, Recording
from mazemouse.searches.solver import start_search

MOST_STEPS = 3 * limits.PLAYING.cells
NEWEST_FIRST = slice(None, None, -1)
IS_HELD = np.isin(KIND, [ROUTE, QUEUED, FRONTIER])


def record_search(maze: Maze, search: str) -> Recording:
    limits.PLAYING.check(*maze.size)
    _, columns = maze.size
    run = start_search(maze, search)
    recorder = Recorder(run.search, run, maze.size, "Searching")
    route = run.route()
    if not run.search.marks_route:
        recorder.add_marks(route[:-1], trail(route, columns))
    return recorder.recording(moves=max(len(route) - 1, 0))


def record_carving(recipe: Recipe, maze: Maze) -> Recording:
    """The making of `maze`, which is the recipe's. The last step puts in the mouse and the exit."""
    limits.PLAYING.check(*maze.size)
    _, columns = maze.size
    run = start_carving(recipe.generator, recipe.size, recipe.seed)
    recorder = Recorder(CARVERS[recipe.generator], run, maze.size, "Carving")
    start = cell_at(*maze.start, columns)
    exit = cell_at(*maze.exits[0], columns)
    recorder.add_marks(np.array([start, exit]), np.array([PATH, EXIT]))
    recorder.mouse[-1] = start
    return recorder.recording()


class Notes(NamedTuple):
    """What is noted of some steps."""

    where: Array
    old: Array
    new: Array
    earlier: Array
    """For each change, the number of the one before it to the same cell."""
    total: Array
    """For each change that leaves a cell waiting, its total."""
    mouse: Array
    ends: Array
    """For each step, how many changes have been made by its end."""

    @classmethod
    def blank(cls, steps: int, changes: int) -> "Notes":
        return cls(
            where=np.empty(changes, np.int32),
            old=np.empty(changes, np.uint8),
            new=np.empty(changes, np.uint8),
            earlier=np.empty(changes, np.int32),
            total=np.empty(changes, np.int32),
            mouse=np.empty(steps, np.int32),
            ends=np.empty(steps, np.int32),
        )

    def filled(self, steps: int, changes: int) -> "Notes":
        *of_changes, mouse, ends = self
        copies = [column[:changes].copy() for column in of_changes]
        return Notes._make([*copies, mouse[:steps], ends[:steps]])


@kernel
def no_total(cells: Array, cell: int, counters: Any) -> int:
    return 0


@cache
def watcher(total_of: Callable[..., int]) -> Watcher:
    @kernel
    def watch(kit: Any, cells: Array, here: int, counters: Any, count: int) -> None:
        """`seen` is the grid as noted, and `latest` numbers each cell's last change.

        `before` is how many changes were noted before this slice.
        """
        notes, seen, latest, near, before = kit
        where, old, new, earlier, total, mouse, ends = notes
        used = ends[count - 1] - before if count > 0 else 0
        for offset in near:
            cell = here + offset
            if 0 <= cell < len(cells) and cells[cell] != seen[cell]:
                where[used] = cell
                old[used] = seen[cell]
                new[used] = cells[cell]
                earlier[used] = latest[cell]
                total[used] = total_of(cells, cell, counters)
                seen[cell] = cells[cell]
                latest[cell] = before + used
                used += 1
        mouse[count] = here
        ends[count] = before + used

    return watch


class Recorder:
    """It takes a run to its end. Then add any marks to the last step, and take the `recording`."""

    def __init__(self, algorithm: Algorithm, run: Run, size: tuple[int, int], task: str) -> None:
        self.run = run
        self.size = size
        self.blank = np.where(IS_HELD[run.cells], np.uint8(PATH), run.cells)
        notes = self._take_notes(task, watcher(algorithm.total or no_total))
        self.changes = Changes(notes.where, notes.old, notes.new)
        self.mouse = notes.mouse
        self.ends = notes.ends
        memory = _entries(notes)
        if algorithm.has_sentinel:
            memory = self._with_sentinel(memory)
        self.memory = _in_order(memory, algorithm.order)

    def add_marks(self, where: Array, codes: Array) -> None:
        self.changes = Changes(
            np.append(self.changes.where, where.astype(np.int32)),
            np.append(self.changes.old, self.run.cells[where]),
            np.append(self.changes.new, codes.astype(np.uint8)),
        )
        self.ends[-1] += len(where)

    def recording(self, moves: int = 0) -> Recording:
        status = Status(self.run.status)
        return Recording(
            self.size, self.blank, self.changes, self.ends, self.mouse, self.memory, status, moves
        )

    def _take_notes(self, task: str, watch: Watcher) -> Notes:
        run = self.run
        _, columns = self.size
        offsets = np.array(offsets_for(columns))
        near = np.concatenate([[0], offsets, 2 * offsets])
        seen = self.blank.copy()
        latest = np.zeros(len(seen), np.int32)

        notes = Notes.blank(1, len(near))  # step 0: what is held before the first step
        watch((notes, seen, latest, near, 0), run.cells, run.here, run.counters, 0)
        changes = int(notes.ends[0])
        parts = [notes.filled(1, changes)]
        for most in run.slices(task):
            if run.steps > MOST_STEPS:
                raise MazeError(f"This run is too long to play: the limit is {MOST_STEPS:,} steps.")
            # Slices start short, or the mouse could come upon a stray mark before it is checked.
            budget = min(most, run.steps + 1)
            notes = Notes.blank(budget, budget * len(near))
            steps = run.advance(budget, watch, (notes, seen, latest, near, changes))
            self._check(seen)
            made = int(notes.ends[steps - 1]) - changes
            parts.append(notes.filled(steps, made))
            changes += made
        columns_of_parts = zip(*parts, strict=True)
        return Notes._make(np.concatenate(column) for column in columns_of_parts)

    def _check(self, seen: Array) -> None:
        if np.array_equal(seen, self.run.cells):
            return
        _, columns = self.size
        missed = location_of(int(np.argmax(seen != self.run.cells)), columns)
        raise RuntimeError(
            f"By step {self.run.steps:,}, {self.run.step.__module__} had changed {missed} out of "
            "the recorder's sight. A step may change only cells that are in line with the mouse, "
            "and at most two from it."
        )

    def _with_sentinel(self, memory: Memory) -> Memory:
        """The sentinel is the one entry that marks no cell: the start holds it twice."""
        taken = self.run.steps if self.run.status == NO_EXIT_FOUND else STILL_HELD
        return Memory(
            np.insert(memory.cell, 0, self.mouse[0]),
            np.insert(memory.added, 0, 0),
            np.insert(memory.taken, 0, taken),
        )


def _entries(notes: Notes) -> Memory:
    """Oldest first. A change to a held code adds an entry, and that cell's next change takes it."""
    changes_per_step = np.diff(notes.ends, prepend=0)
    step_of = np.repeat(np.arange(len(notes.ends), dtype=np.int32), changes_per_step)
    adds = np.flatnonzero(IS_HELD[notes.new])
    takes = np.flatnonzero(IS_HELD[notes.old])
    taken = np.full(len(notes.where), STILL_HELD, np.int32)
    taken[notes.earlier[takes]] = step_of[takes]
    return Memory(notes.where[adds], step_of[adds], taken[adds], notes.total[adds])


def _in_order(memory: Memory, order: Order) -> Memory:
    """From oldest first, to the order in which the entries would come off."""
    ranked: slice | Array = slice(None) if order is Order.QUEUE else NEWEST_FIRST
    total = None
    if order is Order.LOWEST_TOTAL:
        assert memory.total is not None
        newest_first = np.arange(len(memory.cell))[NEWEST_FIRST]
        ranked = newest_first[np.argsort(memory.total[NEWEST_FIRST], kind="stable")]
        total = memory.total[ranked]
    is_stack = order is Order.STACK
    return Memory(memory.cell[ranked], memory.added[ranked], memory.taken[ranked], total, is_stack)
