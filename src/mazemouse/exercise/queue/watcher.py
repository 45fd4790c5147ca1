"""Calls `find_route` once, and follows its queue."""

from collections import deque
from collections.abc import Iterator
from numbers import Integral
from typing import Any

from mazemouse.checker.watching.lists import ListWatcher
from mazemouse.checker.watching.probe import Probe
from mazemouse.checker.watching.values import as_location, is_data, is_pair, tidy, variables_of
from mazemouse.core.events import Action
from mazemouse.core.words import Location

LARGEST_CHECKED = 400  # cells
SEQUENCES = (list, tuple, deque)
LONGEST_RECORD = 5
"""An entry with more parts than this is a route, and only its ends can be the cell that waits."""


class QueueWatcher(ListWatcher):
    given = "self.queue"
    add = Action.JOIN
    take = Action.TAKE
    has_locals = True

    def __init__(self, probe: Probe) -> None:
        super().__init__(probe)
        # One call is the whole search, and right code may scan every cell for each that it takes.
        probe.allow(20_000 + 400 * probe.cells + 8 * min(probe.cells, LARGEST_CHECKED) ** 2)
        self.most_events *= 100
        self._beside: tuple[Location, ...] = ()
        """The cells that the next entries are likely to be for."""
        self._taken: set[Location] = set()

    def search(self, model: Any, start: Location) -> None:
        probe = self.probe
        self._beside = (start,)
        self.begin()
        answer = model.find_route(start)
        probe.line = probe.line or probe.method_line
        self.compare()
        probe.end_step()
        route = _as_route(answer, probe.cells)
        if route is None:
            probe.note(Action.RETURN, value=tidy(repr(answer))[:60])
        else:
            probe.note(Action.ROUTE, value=route)

    def location_of(self, entry: Any) -> Location | None:
        """An entry may hold a cost, a route or a parent too. Its cell is the one just reached."""
        found = list(_locations_in(entry, depth=2))
        beside = [loc for loc in found if loc in self._beside]
        new = [loc for loc in beside if loc not in self._taken]
        return next(iter(new + beside[::-1] + found), None)

    def taking(self, loc: Location | None) -> None:
        self.probe.begin_steps_here()
        if loc:
            self._beside = loc.neighbours()
            self._taken.add(loc)


def _locations_in(entry: Any, depth: int) -> Iterator[Location]:
    if is_pair(entry):
        yield Location(int(entry[0]), int(entry[1]))
    elif depth and isinstance(entry, SEQUENCES):
        parts = list(entry) if len(entry) <= LONGEST_RECORD else [entry[0], entry[-1]]
        for part in parts:
            yield from _locations_in(part, depth - 1)
        numbers = [part for part in parts if isinstance(part, Integral)]
        for index in range(len(numbers) - 1):  # a row and a column, among other things
            yield from _locations_in(numbers[index : index + 2], 0)
    elif depth and is_data(entry):
        named = entry if type(entry) is dict else variables_of(entry)
        yield from _locations_in(list(named.values())[:LONGEST_RECORD], depth - 1)


def _as_route(answer: Any, cells: int) -> list[Location] | None:
    """None for what is no route, and an empty list for the answer that there is no way out."""
    if answer is None:
        return []
    if not isinstance(answer, SEQUENCES) or len(answer) > 4 * cells:
        return None
    route = [as_location(entry) for entry in answer]
    return list(filter(None, route)) if all(map(is_pair, answer)) else None
