"""A*: take the cell with the lowest *total*, moves made plus an estimate of the moves left.

It finds a shortest route. Time: at most one step a cell. Space: four bytes a waiting cell.
"""

from mazemouse.engine.algorithms import Algorithm, Exits, Order, Work
from mazemouse.engine.grid import (
    EXIT,
    EXIT_FOUND,
    NO_EXIT_FOUND,
    PATH,
    SEARCHING,
    WAYS,
    WEST,
    Array,
    Offsets,
    mark_visited,
)
from mazemouse.engine.kernel import kernel
from mazemouse.searches.buckets import (
    BUCKETS,
    add,
    clear,
    is_empty,
    is_waiting,
    move_up,
    take_lowest,
    total_of,
)
from mazemouse.searches.estimate import Goals, beside, estimate, goals_for, spot_of
from mazemouse.searches.routes import retrace


@kernel
def step(
    cells: Array, queue: Array, goals: Goals, offsets: Offsets, here: int, lowest: int
) -> tuple[int, int, int]:
    here, lowest = take_lowest(cells, queue, lowest)
    mark_visited(cells, here)
    spot = spot_of(here, offsets)
    moves = lowest - estimate(spot, goals)  # the cost so far
    for way in range(WAYS):
        there = here + offsets[way]
        if cells[there] == PATH:
            total = moves + 1 + estimate(beside(spot, way), goals)
            add(cells, queue, there, way, total)
        elif is_waiting(cells, there):
            total = moves + 1 + estimate(beside(spot, way), goals)
            if total < total_of(cells, there, lowest):  # a shorter way to it
                move_up(cells, queue, there, way, total)
        elif cells[there] == EXIT:
            return EXIT_FOUND, here, lowest
    if is_empty(queue):
        return NO_EXIT_FOUND, here, lowest
    return SEARCHING, here, lowest


@kernel
def begin(
    cells: Array, memory: Array, offsets: Offsets, start: int, exits: Exits
) -> tuple[Work, int]:
    goals, queue = goals_for(exits, offsets, memory)
    total = estimate(spot_of(start, offsets), goals)
    clear(queue)
    add(cells, queue, start, WEST, total)
    return (cells, queue, goals, offsets), total


SEARCH = Algorithm(
    begin,
    step,
    Order.LOWEST_TOTAL,
    total_of,
    route=retrace,
    goes_shortest=True,
    slots_per_cell=BUCKETS,
)
