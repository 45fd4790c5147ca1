"""Which part of a maze is in view, and how large. Lengths are in the screen's own pixels."""

from math import floor

from PySide6.QtCore import QPointF, QRectF, QSizeF

from mazemouse.core.words import Location
from mazemouse.drawing.raster import odd
from mazemouse.drawing.tiles import DETAIL

LARGEST = 192
EDGE = 0.15
"""The share of the room at each edge, in which a cell does not count as well in view."""


class Viewport:
    def __init__(self, size: tuple[int, int]) -> None:
        self.rows, self.columns = self.size = size
        self.room = QRectF(0, 0, 1, 1)
        self.zoom = 0.0
        """The side of a cell that the user asked for. At 0, it fits the whole maze."""
        self.centre = QPointF()
        """The column and row, with their fractions, in the middle of a maze that does not fit."""

    @property
    def fitted(self) -> float:
        return min(self.room.height() / self.rows, self.room.width() / self.columns, LARGEST)

    @property
    def side(self) -> float:
        """Whole pixels where there are tiles to draw, so that they are crisp."""
        side = max(self.zoom, self.fitted)
        return floor(side) if side >= DETAIL else side

    @property
    def corner(self) -> QPointF:
        """Where the maze's top left corner is."""
        side = self.side
        x = _start(self.room.width(), self.columns * side, self.centre.x() * side)
        y = _start(self.room.height(), self.rows * side, self.centre.y() * side)
        return self.room.topLeft() + QPointF(x, y)

    def box_of(self, row: int, column: int) -> QRectF:
        side = self.side
        return QRectF(self.corner + QPointF(column, row) * side, QSizeF(side, side))

    def location_at(self, point: QPointF) -> Location:
        """It may be off the grid."""
        place = self._place_at(point)
        return Location(floor(place.y()), floor(place.x()))

    def _place_at(self, point: QPointF) -> QPointF:
        return (point - self.corner) * (1 / self.side)

    def nearest(self, loc: Location) -> Location:
        row = min(max(loc.row, 0), self.rows - 1)
        return Location(row, min(max(loc.column, 0), self.columns - 1))

    def visible(self) -> tuple[range, range]:
        """The rows and columns. Where a pixel holds several cells, they are every nth."""
        every = odd(max(floor(1 / self.side) - 1, 0))
        top, left = self.nearest(self.location_at(self.room.topLeft()))
        bottom, right = self.nearest(self.location_at(self.room.bottomRight()))
        rows = range(top - top % every, bottom + 1, every)
        return rows, range(left - left % every, right + 1, every)

    def pan(self, by: QPointF) -> None:
        self.centre = self._place_at(self.room.center() - by)

    def zoom_by(self, factor: float, point: QPointF) -> None:
        """Keeps what is at the point where it is."""
        kept = self._place_at(point)
        zoom = min(max(self.zoom, self.fitted) * factor, LARGEST)
        self.zoom = zoom if zoom > self.fitted else 0
        self.centre = kept + (self.room.center() - point) * (1 / self.side)

    def keep_in_view(self, loc: Location) -> None:
        x = EDGE * self.room.width()
        y = EDGE * self.room.height()
        if not self.room.adjusted(x, y, -x, -y).contains(self.box_of(*loc).center()):
            self.centre = QPointF(loc.column + 0.5, loc.row + 0.5)


def _start(room: float, length: float, centre: float) -> int:
    """A length that fits is in the middle of its room. One that does not leaves no gap."""
    spare = room - length
    return round(spare / 2 if spare >= 0 else min(max(room / 2 - centre, spare), 0))
