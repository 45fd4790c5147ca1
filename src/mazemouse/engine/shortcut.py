"""A small search in one call of machine code: a `SearchRun`'s calls would cost more than its steps.

It runs the same `begin`, `step` and `route`, in arrays that each thread makes once.
"""

import sys
from functools import cache
from threading import local
from typing import Any

import numpy as np

from mazemouse.core.maze import Maze
from mazemouse.engine.algorithms import Algorithm
from mazemouse.engine.grid import BORDER, EXIT, EXIT_FOUND, PATH, WALL, Array, cell_at, offsets_for
from mazemouse.engine.kernel import Kernel, kernel
from mazemouse.engine.run import driver
from mazemouse.engine.searching import fill_path, with_border
from mazemouse.engine.switch import Engine

SMALL = 2**19
"""Up to so many cells, border and all, a search is over too soon to need progress or cancelling."""

FIELDS = 6
ROWS, COLUMNS, START, GOAL, STEPS, LENGTH = range(FIELDS)
"""The form that goes with the walls. The search fills in the last two."""

NO_BUDGET = sys.maxsize


class Workspace:
    """The arrays for one thread's searches of one kind. Most of their memory is never touched."""

    def __init__(self, search: Algorithm) -> None:
        form = np.empty(FIELDS, np.int64)
        walls = np.empty(SMALL, np.uint8)
        cells = np.empty(SMALL, np.uint8)
        memory = np.empty(search.slots_per_cell * SMALL, np.int32)
        self.path = np.empty((SMALL, 2), np.int32)
        self.form = form.data
        self.walls = walls.data
        self.call = Engine.compiled(_whole_search(search), form, walls, cells, memory, self.path)


_this_thread = local()


def search_at_once(search: Algorithm, maze: Maze) -> tuple[int, Array] | None:
    """The steps and the path of a small maze with one exit, once there is machine code for it."""
    walls, rows, columns, start, exits = maze.packed
    if (rows + 2) * (columns + 2) > SMALL or len(exits) > 1:
        return None
    if not Engine.loads():
        Engine.expect(len(walls) // 4)  # a search is likely to cover much of its maze
        if not Engine.loads():
            return None
    workspaces: dict[Any, Workspace] = _this_thread.__dict__
    space = workspaces.get(search.step)
    if space is None or space.call is None:
        space = workspaces[search.step] = Workspace(search)
    if space.call is None:
        return None
    form = space.form
    form[ROWS] = rows
    form[COLUMNS] = columns
    form[START] = start
    form[GOAL] = exits[0]
    space.walls[: len(walls)] = walls
    space.call.make()
    return form[STEPS], space.path[: form[LENGTH]].copy()


@cache
def _whole_search(search: Algorithm) -> Kernel:
    begin = search.begin
    drive = driver(search.step)
    route = search.route

    @kernel
    def search_whole(form: Array, walls: Array, cells: Array, memory: Array, path: Array) -> None:
        columns = form[COLUMNS]
        offsets = offsets_for(columns)
        start = with_border(form[START], columns)
        exit = with_border(form[GOAL], columns)
        _lay_out(walls, form[ROWS], columns, cells)
        cells[exit] = EXIT

        work, counters = begin(cells, memory, offsets, start, (exit,))
        status, here, counters, steps = drive(work, start, counters, NO_BUDGET, None, None)
        form[STEPS] = steps
        form[LENGTH] = 0
        if status == EXIT_FOUND:
            first, last = route(cells, memory, offsets, start, here, counters)
            fill_path(path, memory[first:last], columns)
            form[LENGTH] = last - first

    return search_whole


@kernel
def _lay_out(walls: Array, rows: int, columns: int, cells: Array) -> None:
    for column in range(-1, columns + 1):
        cells[cell_at(-1, column, columns)] = BORDER
        cells[cell_at(rows, column, columns)] = BORDER
    for row in range(rows):
        cells[cell_at(row, -1, columns)] = BORDER
        cells[cell_at(row, columns, columns)] = BORDER
        source = walls[row * columns :]
        target = cells[cell_at(row, 0, columns) :]
        for column in range(columns):
            target[column] = WALL if source[column] else PATH
