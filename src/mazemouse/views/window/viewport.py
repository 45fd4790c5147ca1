"""Which part of a maze is in view, and how large. Lengths are in the screen's own pixels."""

from dataclasses import dataclass
from math import ceil, floor

from mazemouse.core.words import Location
from mazemouse.drawing.raster import odd
from mazemouse.drawing.tiles import DETAIL

LARGEST = 192
EDGE = 0.15
"""The share of the view at each edge, in which a cell does not count as well in view."""


@dataclass
class Axis:
    """The rows, or the columns. Its methods are told the side of a cell."""

    cells: int
    room: float = 1
    centre: float = 0
    """The cell, with its fraction, that is in the middle when they do not all fit."""

    def start(self, side: float) -> int:
        """Where the first cell begins. A maze that fits is in the middle."""
        spare = self.room - self.cells * side
        if spare >= 0:
            return round(spare / 2)
        wanted = self.room / 2 - self.centre * side
        return round(min(max(wanted, spare), 0))

    def pixel_of(self, cell: float, side: float) -> float:
        return self.start(side) + cell * side

    def cell_at(self, pixel: float, side: float) -> float:
        return (pixel - self.start(side)) / side

    def nearest(self, cell: int) -> int:
        return min(max(cell, 0), self.cells - 1)

    def visible(self, side: float) -> range:
        """Where a pixel holds several cells, it is every nth."""
        every = odd(max(floor(1 / side) - 1, 0))
        first = max(floor(self.cell_at(0, side)), 0)
        end = min(ceil(self.cell_at(self.room, side)), self.cells)
        return range(first - first % every, end, every)

    def shows_well(self, cell: int, side: float) -> bool:
        return EDGE < self.pixel_of(cell + 0.5, side) / self.room < 1 - EDGE


class Viewport:
    def __init__(self, size: tuple[int, int]) -> None:
        rows, columns = self.size = size
        self.down = Axis(rows)
        self.across = Axis(columns)
        self.zoom = 0.0
        """The side of a cell that the user asked for. At 0, it fits the whole maze."""

    @property
    def fitted(self) -> float:
        return min(self.down.room / self.down.cells, self.across.room / self.across.cells, LARGEST)

    @property
    def side(self) -> float:
        """Whole pixels where there are tiles to draw, so that they are crisp."""
        side = max(self.zoom, self.fitted)
        return floor(side) if side >= DETAIL else side

    def visible(self) -> tuple[range, range]:
        return self.down.visible(self.side), self.across.visible(self.side)

    def point_of(self, row: float, column: float) -> tuple[float, float]:
        """The x and y of a place, which is a cell's top left corner if it is in whole numbers."""
        return self.across.pixel_of(column, self.side), self.down.pixel_of(row, self.side)

    def location_at(self, x: float, y: float) -> Location:
        """It may be off the grid."""
        row = self.down.cell_at(y, self.side)
        column = self.across.cell_at(x, self.side)
        return Location(floor(row), floor(column))

    def nearest(self, loc: Location) -> Location:
        return Location(self.down.nearest(loc.row), self.across.nearest(loc.column))

    def contains(self, loc: Location) -> bool:
        return self.nearest(loc) == loc

    def pan(self, x: float, y: float) -> None:
        for axis, pixels in ((self.across, x), (self.down, y)):
            axis.centre = axis.cell_at(axis.room / 2 - pixels, self.side)

    def zoom_by(self, factor: float, x: float, y: float) -> None:
        """Keeps what is at the point where it is."""
        old_side = self.side
        zoom = min(max(self.zoom, self.fitted) * factor, LARGEST)
        self.zoom = zoom if zoom > self.fitted else 0
        for axis, pixel in ((self.across, x), (self.down, y)):
            kept = axis.cell_at(pixel, old_side)
            axis.centre = kept + (axis.room / 2 - pixel) / self.side

    def match(self, other: "Viewport") -> None:
        self.zoom = other.zoom
        self.down.centre = other.down.centre
        self.across.centre = other.across.centre

    def keep_in_view(self, loc: Location) -> None:
        shows_row = self.down.shows_well(loc.row, self.side)
        shows_column = self.across.shows_well(loc.column, self.side)
        if not (shows_row and shows_column):
            self.down.centre = loc.row + 0.5
            self.across.centre = loc.column + 0.5
