"""Learns any model's events by asking it questions, however it stores its cells."""

from collections.abc import Iterator

from mazemouse.core.events import Action, Event
from mazemouse.core.splice import pops_and_pushes
from mazemouse.core.words import Cell, Location
from mazemouse.models.questions import Model

TOP_ENTRIES = 8
"""Only the top of a deep stack is compared, so that a step costs the same at any depth."""


def grid_of(model: Model) -> list[list[Cell]]:
    rows, columns = model.size
    return [[model[Location(row, column)] for column in range(columns)] for row in range(rows)]


class Observer:
    def __init__(self, model: Model) -> None:
        self._model = model
        self.grid = grid_of(model)
        self.mouse = Location(*model.mouse_loc)
        self._stack: list[Location] = []

    def events(self) -> list[Event]:
        """What has changed since the last asking."""
        before = self.mouse
        self.mouse = Location(*self._model.mouse_loc)
        move = Event(Action.MOVE, loc=self.mouse)
        return [*self._puts(before), move, *self._pops_and_pushes()]

    def _puts(self, before: Location) -> Iterator[Event]:
        """Spread out from the mouse's old and new cells, for as long as cells have changed."""
        rows, columns = self._model.size
        waiting = [before, self.mouse, *before.neighbours(), *self.mouse.neighbours()]
        for loc in waiting:
            if not (0 <= loc.row < rows and 0 <= loc.column < columns):
                continue
            cell = self._model[loc]
            if cell is not self.grid[loc.row][loc.column]:
                self.grid[loc.row][loc.column] = cell
                waiting += loc.neighbours()
                yield Event(Action.PUT, loc=loc, value=cell)

    def _pops_and_pushes(self) -> Iterator[Event]:
        stack = getattr(self._model, "stack", [])
        below = max(min(len(self._stack), len(stack)) - TOP_ENTRIES, 0)
        top = [Location(*stack[index]) for index in range(below, len(stack))]
        for action, loc, index in pops_and_pushes(self._stack[below:], top):
            yield Event(action, loc=loc, value=below + index)
        self._stack[below:] = top
