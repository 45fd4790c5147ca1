"""Makes a recording from steps of events, for searches that are not step functions."""

from collections.abc import Iterable, Mapping
from itertools import pairwise

import numpy as np

from mazemouse.core.events import ADDS, TAKES, Action, Event, Step
from mazemouse.core.words import DIRECTIONS, Cell, Location, Status
from mazemouse.engine.grid import (
    CODE_OF,
    QUEUED,
    ROUTE,
    TRAIL,
    VISITED,
    blank_grid,
    cell_at,
    way_of,
)
from mazemouse.replay.recording import STILL_HELD, Changes, Memory, Recording

NOT_A_CELL = 0


class GuestRecorder:
    """It makes one recording. The grid is as before step 0, with its cells in reading order."""

    def __init__(self, grid: Mapping[Location, Cell], start: Location, is_stack: bool) -> None:
        rows, columns = max(grid)
        self.size = rows + 1, columns + 1
        blank = blank_grid(*self.size)
        blank[1:-1, 1:-1] = np.reshape([CODE_OF[cell] for cell in grid.values()], self.size)
        self._blank = blank.ravel()
        self._codes = self._blank.tolist()
        self._grid = dict(grid)
        self._is_stack = is_stack
        self._route = [start]
        """The cells from the start to the mouse."""
        self._marks: dict[Location, int] = {}
        """What to draw in the place of a cell's track: an arrow, or that it is in the queue."""
        self._touched: set[Location] = set()
        self._changes: list[tuple[int, int, int]] = []
        self._ends: list[int] = []
        self._mouse: list[int] = []
        self._entries: list[int] = []
        """What the stack or queue holds now, as indexes into all that it has ever held."""
        self._held: list[int] = []
        self._added: list[int] = []
        self._taken: list[int] = []

    def record(self, steps: Iterable[Step], status: Status, draws_own_mouse: bool) -> Recording:
        for step in steps:
            for event in step.events:
                self._play(event)
            self._note_changes()
        where, old, new = np.array(self._changes, np.int32).reshape(-1, 3).T
        order = -1 if self._is_stack else 1
        held, added, taken = (
            np.array(part[::order], np.int32) for part in (self._held, self._added, self._taken)
        )
        moves = 0
        if status is Status.EXIT_FOUND:
            is_on_exit = self._blank[self._mouse[-1]] == CODE_OF[Cell.EXIT]
            moves = len(self._route) - 1 if is_on_exit else len(self._route)
        changes = Changes(where, old.astype(np.uint8), new.astype(np.uint8))
        ends = np.array(self._ends, np.int32)
        mouse = np.array(self._mouse, np.int32)
        memory = Memory(held, added, taken, is_stack=self._is_stack)
        return Recording(
            self.size, self._blank, changes, ends, mouse, memory, status, moves, draws_own_mouse
        )

    def _play(self, event: Event) -> None:
        """In recursion the calls are the stack, and the mouse is wherever the newest is."""
        action, _, loc, value = event
        if action in (*ADDS, Action.ENTER):
            self._add(loc)
        elif action in TAKES:
            self._take(value)
        elif action is Action.LEAVE:
            self._take(len(self._entries) - 1)
        elif action is Action.ROUTE:
            self._lay_trail(value)
        if not loc or loc not in self._grid:
            return
        if action is Action.PUT:
            self._grid[loc] = value
            self._touched.add(loc)
        elif action in (Action.MOVE, Action.ENTER, Action.LEAVE):
            self._walk(loc)
        elif action is Action.JOIN:
            self._mark(loc, QUEUED + self._way_to(loc))
        elif action is Action.TAKE:
            self._mark(loc, VISITED + way_of(self._marks.get(loc, QUEUED)))
            self._route = [loc]

    def _walk(self, to: Location) -> None:
        here = self._route[-1]
        if to in self._marks:
            while self._route[-1] != to:
                self._route.pop()
                self._touched.add(self._route[-1])
                del self._marks[self._route[-1]]
        elif to != here:
            self._mark(here, ROUTE + self._way_to(to))
            self._route.append(to)

    def _way_to(self, loc: Location) -> int:
        return DIRECTIONS.index(self._route[-1].way_to(loc) or "west")

    def _lay_trail(self, route: list[Location]) -> None:
        """As far as its cells are on the grid, and beside each other."""
        for here, there in pairwise(route):
            if here in self._grid and (way := here.way_to(there)):
                self._mark(here, TRAIL + DIRECTIONS.index(way))
        self._route = [loc for loc in route[:-1] if loc in self._grid] or self._route

    def _mark(self, loc: Location, code: int) -> None:
        self._marks[loc] = code
        self._touched.add(loc)

    def _add(self, loc: Location | None) -> None:
        self._entries.append(len(self._held))
        self._held.append(self._cell(loc) if loc and loc in self._grid else NOT_A_CELL)
        self._added.append(len(self._ends))
        self._taken.append(STILL_HELD)

    def _take(self, index: int) -> None:
        if 0 <= index < len(self._entries):
            self._taken[self._entries.pop(index)] = len(self._ends)

    def _note_changes(self) -> None:
        for loc in sorted(self._touched):
            cell = self._cell(loc)
            code = self._code_at(loc)
            if code != self._codes[cell]:
                self._changes.append((cell, self._codes[cell], code))
                self._codes[cell] = code
        self._touched.clear()
        self._ends.append(len(self._changes))
        self._mouse.append(self._cell(self._route[-1]))

    def _code_at(self, loc: Location) -> int:
        """A walking mouse must leave a track to get a mark. A queue's cells need none."""
        shown = self._grid[loc]
        is_marked = shown is Cell.TRACK or (shown is Cell.PATH and not self._is_stack)
        return self._marks.get(loc, CODE_OF[shown]) if is_marked else CODE_OF[shown]

    def _cell(self, loc: Location) -> int:
        _, columns = self.size
        return cell_at(loc.row, loc.column, columns)
