"""A*'s estimate of the moves left: rows plus columns to the nearest exit, as if no wall stood.

Many exits are gathered into a few boxes, so that a step costs the same however many there are.
The distance to a box is never more than that to an exit in it, so routes stay shortest.
"""

import numpy as np

from mazemouse.engine.grid import Array
from mazemouse.engine.kernel import array_kernel, kernel

MOST_BOXES = 8
TOP, BOTTOM, LEFT, RIGHT = range(4)

Goals = tuple[int, int, Array]
"""The first exit's row and column, and boxes round the others. Most mazes have no others."""


@kernel
def estimate(row: int, column: int, goals: Goals) -> int:
    exit_row, exit_column, boxes = goals
    nearest = abs(row - exit_row) + abs(column - exit_column)
    box = 0
    while box < len(boxes):
        down = max(boxes[box, TOP] - row, row - boxes[box, BOTTOM], 0)
        across = max(boxes[box, LEFT] - column, column - boxes[box, RIGHT], 0)
        nearest = min(nearest, max(down + across, 1))  # 1: a box holds more than exits
        box += 1
    return nearest


@array_kernel
def goals_for(exits: Array, width: int) -> Goals:
    others = len(exits) - 1
    boxes = np.zeros((min(others, MOST_BOXES), 4), np.int64)
    for number in range(others):
        row, column = divmod(exits[number + 1], width)
        box = boxes[number * len(boxes) // others]
        box[TOP], box[BOTTOM] = min(box[TOP] or row, row), max(box[BOTTOM], row)
        box[LEFT], box[RIGHT] = min(box[LEFT] or column, column), max(box[RIGHT], column)
    return int(exits[0] // width), int(exits[0] % width), boxes
