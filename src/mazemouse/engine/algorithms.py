"""What a search or a generator declares about itself. Nothing else knows one by its name.

A step function is `step(*work, here, counters) -> (status, here, counters)`. `work` is its arrays
and constants, with the cells first. `here` is the mouse's cell. `counters` is the number, or tuple
of numbers, that it needs next time. A generator's step takes a die too, as its last argument.
"""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

from mazemouse.engine.grid import Array

StepFunction: TypeAlias = Callable[..., tuple[int, int, Any]]
Exits: TypeAlias = Array | tuple[int]
Work: TypeAlias = tuple[Any, ...]


class Order(Enum):
    """Which of the cells that are held comes off next."""

    STACK = auto()
    """The newest."""
    QUEUE = auto()
    """The oldest."""
    LOWEST_TOTAL = auto()
    """The one with the lowest total, and of equals the newest."""
    RANDOM = auto()
    """Any. They are shown newest first."""


class Algorithm(NamedTuple):
    begin: Callable[..., tuple[Work, Any]]
    """Gives the `work` and the first `counters`. A search's takes `(cells, memory, offsets, start,
    exits)`, and keeps its stack or queue in `memory`."""
    step: StepFunction
    order: Order
    total: Callable[..., int] | None = None
    """For LOWEST_TOTAL: `total(cells, cell, counters)` gives the total of a waiting cell."""
    has_sentinel: bool = False
    """Whether it begins by holding an extra copy of the start, which comes off last."""

    # The rest is for searches.
    route: Callable[..., tuple[int, int]] = lambda *_: (0, 0)
    """`route(cells, memory, offsets, start, here, counters)` gives the slice that it filled."""
    goes_shortest: bool = False
    marks_route: bool = False
    """Whether its route is on the grid already when it ends."""
    slots_per_cell: int = 1
    """How long `memory` must be."""
