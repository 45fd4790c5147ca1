"""Makes a recording from events, for searches that are not step functions."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from mazemouse.core.events import Action, Event
from mazemouse.core.words import DIRECTIONS, Cell, Location, Status, listed
from mazemouse.engine.grid import CODE_OF, ROUTE, blank_grid, cell_at
from mazemouse.replay.recording import STILL_HELD, Changes, Memory, Recording

ENDINGS = Status.EXIT_FOUND, Status.NO_EXIT_FOUND
MOST_DEEDS = 8  # in a sentence
NOT_A_CELL = 0


class _Entry(NamedTuple):
    loc: Location | None
    number: int
    """Its place among all that the stack has ever held."""


class GuestRecorder:
    """Give it each step's events in turn, from step 0."""

    def __init__(self, grid: Sequence[Sequence[Cell]], start: Location) -> None:
        self.size = len(grid), len(grid[0])
        self.sentences: list[str] = []
        blank = blank_grid(*self.size)
        blank[1:-1, 1:-1] = [[CODE_OF[cell] for cell in row] for row in grid]
        self._blank = blank.ravel()
        self._codes = self._blank.tolist()
        self._grid = [list(row) for row in grid]
        self._route = [start]
        """The cells from the start to the mouse. Tracks on it are drawn as the live route."""
        self._ways: dict[Location, int] = {}
        """The way by which the mouse left each of those cells."""
        self._touched: set[Location] = set()
        self._changes: list[tuple[int, int, int]] = []
        self._ends: list[int] = []
        self._mouse: list[int] = []
        self._stack: list[_Entry] = []
        self._held: list[int] = []
        self._added: list[int] = []
        self._taken: list[int] = []

    def add_step(self, events: Iterable[Event]) -> None:
        deeds = []
        call = None
        for event in events:
            if event.action in (Action.ENTER, Action.LEAVE):
                call = self._call(event)
            elif deed := self._play(event):
                deeds.append(deed)
        self._note_changes()
        self.sentences.append(call or _sentence(deeds))

    def recording(self, status: Status, draws_own_mouse: bool = True) -> Recording:
        where, old, new = np.array(self._changes, np.int32).reshape(-1, 3).T
        held, added, taken = (
            np.array(part[::-1], np.int32) for part in (self._held, self._added, self._taken)
        )
        moves = 0
        if status is Status.EXIT_FOUND:
            is_on_exit = self._blank[self._mouse[-1]] == CODE_OF[Cell.EXIT]
            moves = len(self._route) - 1 if is_on_exit else len(self._route)
        return Recording(
            self.size,
            self._blank,
            Changes(where, old.astype(np.uint8), new.astype(np.uint8)),
            np.array(self._ends, np.int32),
            np.array(self._mouse, np.int32),
            Memory(held, added, taken),
            status,
            moves=moves,
            draws_own_mouse=draws_own_mouse,
        )

    def _play(self, event: Event) -> str | None:
        """Act on one event, and say what the mouse did in it, if anything."""
        action, _, loc, value = event
        if action is Action.PUT and loc and self._is_on_grid(loc):
            self._grid[loc.row][loc.column] = value
            self._touched.add(loc)
        elif action is Action.MOVE and loc:
            return self._move(loc)
        elif action is Action.PUSH:
            self._push(loc, value)
            return f"pushes {loc or 'something that is not a location'}"
        elif action is Action.POP:
            self._pop(value)
            return f"pops {loc or 'something that is not a location'}"
        elif action is Action.RETURN and value in ENDINGS:
            return f"reports {Status(value).name}"
        elif action is Action.RETURN and value != Status.SEARCHING:
            return f"reports {value}"
        return None

    def _call(self, event: Event) -> str:
        """In recursion the calls are the stack, and the mouse is wherever the newest is."""
        here = self._route[-1]
        if event.loc:
            self._move(event.loc)
        if event.action is Action.ENTER:
            self._push(event.loc, len(self._stack))
            return f"explore({here}) calls explore({event.loc})."
        self._pop(len(self._stack) - 1)
        return f"explore({here}) returns {event.value}."

    def _move(self, to: Location) -> str | None:
        here = self._route[-1]
        if to == here:
            return None
        if not self._is_on_grid(to):
            return f"steps off the grid to {to}"
        self._touched |= {here, to}
        way = here.way_to(to)
        if to in self._ways:
            while self._route[-1] != to:
                self._route.pop()
                self._touched.add(self._route[-1])
                del self._ways[self._route[-1]]
            return f"backs up to {to}" if way else f"jumps back to {to}"
        self._ways[here] = DIRECTIONS.index(way or "west")
        self._route.append(to)
        return f"goes {way}" if way else f"jumps to {to}"

    def _push(self, loc: Location | None, index: int) -> None:
        """Entries are shown newest first, so any above the new one are entered again."""
        above = [entry.loc for entry in self._stack[index:]]
        for _ in above:
            self._pop(len(self._stack) - 1)
        for each in [loc, *above]:
            self._stack.append(_Entry(each, len(self._held)))
            self._held.append(self._cell(each) if each and self._is_on_grid(each) else NOT_A_CELL)
            self._added.append(len(self._ends))
            self._taken.append(STILL_HELD)

    def _pop(self, index: int) -> None:
        if 0 <= index < len(self._stack):
            self._taken[self._stack.pop(index).number] = len(self._ends)

    def _note_changes(self) -> None:
        for loc in sorted(self._touched):
            cell = self._cell(loc)
            shown = self._grid[loc.row][loc.column]
            is_live = shown is Cell.TRACK and loc in self._ways
            code = ROUTE + self._ways[loc] if is_live else CODE_OF[shown]
            if code != self._codes[cell]:
                self._changes.append((cell, self._codes[cell], code))
                self._codes[cell] = code
        self._touched.clear()
        self._ends.append(len(self._changes))
        self._mouse.append(self._cell(self._route[-1]))

    def _is_on_grid(self, loc: Location) -> bool:
        rows, columns = self.size
        return 0 <= loc.row < rows and 0 <= loc.column < columns

    def _cell(self, loc: Location) -> int:
        _, columns = self.size
        return cell_at(loc.row, loc.column, columns)


def _sentence(deeds: list[str]) -> str:
    if len(deeds) > MOST_DEEDS:
        deeds = [*deeds[: MOST_DEEDS - 1], "much more"]
    return f"The mouse {listed(deeds) or 'stays where it is'}."
