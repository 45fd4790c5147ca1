"""Learns any model's events by asking it questions, however it stores its cells."""

from collections.abc import Iterator

from mazemouse.core.events import Action, Event
from mazemouse.core.splice import gone_and_new
from mazemouse.core.words import Cell, Location
from mazemouse.models.questions import Model

TOP_ENTRIES = 8
"""Only the top of a deep stack is compared, so that a step costs the same at any depth."""


def grid_of(model: Model) -> dict[Location, Cell]:
    rows, columns = model.size
    places = (Location(row, column) for row in range(rows) for column in range(columns))
    return {loc: model[loc] for loc in places}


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
        waiting = [before, self.mouse, *before.neighbours(), *self.mouse.neighbours()]
        for loc in waiting:
            if loc not in self.grid:
                continue
            cell = self._model[loc]
            if cell is not self.grid[loc]:
                self.grid[loc] = cell
                waiting += loc.neighbours()
                yield Event(Action.PUT, loc=loc, value=cell)

    def _pops_and_pushes(self) -> Iterator[Event]:
        stack = getattr(self._model, "stack", [])
        below = max(min(len(self._stack), len(stack)) - TOP_ENTRIES, 0)
        top = [Location(*stack[index]) for index in range(below, len(stack))]
        gone, new = gone_and_new(self._stack[below:], top)
        for index in reversed(gone):
            yield Event(Action.POP, loc=self._stack[below + index], value=below + index)
        for index in new:
            yield Event(Action.PUSH, loc=top[index])
        self._stack[below:] = top
