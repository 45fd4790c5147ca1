"""A grid of walls that matches a picture, and the error for one that does not."""

from typing import NamedTuple

import numpy as np

from mazemouse.formats.pictures.colours import Ink
from mazemouse.formats.pictures.decode import Mask, Numbers

COST = 5  # cells, for each that is wrong: a grid that has a fifth wrong did not come near
THIN = 0.36  # of the way from room to room: a wall that takes less is plainly a line


class MisfitError(Exception):
    def __init__(self, what: str, matched: float = 0) -> None:
        super().__init__(what)
        self.matched = matched
        """How many cells did match. The user is told of the reading that came nearest."""


class Tracing(NamedTuple):
    walls: Mask
    ink: Ink
    down: Numbers
    """Where in the picture each row begins, and where the last ends."""
    across: Numbers

    @property
    def colours(self) -> Numbers:
        """The index of each cell's middle pixel."""
        indexes = self.ink.picture.indexes
        for axis, bounds in enumerate((self.down, self.across)):
            middles = (bounds[:-1] + bounds[1:]) // 2
            indexes = indexes.take(middles.astype(int), axis, mode="clip")
        return indexes

    @property
    def wall_share(self) -> float:
        """How much of the way from one room to the next is wall: a half, where walls are blocks."""
        return float(np.ptp(self.down[:2]) / np.ptp(self.down[:3]))

    @property
    def is_of_lines(self) -> bool:
        return len(self.walls) > 2 and not np.isclose(self.wall_share, 0.5)

    def refuse(self, wrong: Mask, what: str) -> None:
        if wrong.any():
            row, column = np.argwhere(wrong)[0]
            x = self.across[column : column + 2].mean()
            y = self.down[row : row + 2].mean()
            where = f"{x:.0f} pixels from the left and {y:.0f} from the top"
            raise MisfitError(f"{where}, {what}", wrong.size - COST * int(wrong.sum()))
