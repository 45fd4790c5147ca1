"""Paints a maze, its numbers and its rings, in the screen's own pixels."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from mazemouse.core.words import Location
from mazemouse.drawing.palette import LOOK_OF
from mazemouse.drawing.raster import atlas, tiled
from mazemouse.drawing.themes import LIGHT
from mazemouse.drawing.tiles import DETAIL
from mazemouse.engine.grid import Array
from mazemouse.views.window.forms import AT_RIGHT
from mazemouse.views.window.viewport import Viewport

COLOURS = [QColor(*look.colour).rgb() for look in LOOK_OF]
NUMBER_GAPS = (1, 2, 5)


def paint_cells(painter: QPainter, view: Viewport, codes: Array) -> None:
    """The codes are those of the visible cells."""
    if view.side >= DETAIL:
        pixels = tiled(codes, atlas(int(view.side)))
        kind = QImage.Format.Format_RGB888
    else:
        pixels = codes
        kind = QImage.Format.Format_Indexed8
    pixels = np.ascontiguousarray(pixels)  # the image only borrows them
    height, width, *_ = pixels.shape
    image = QImage(pixels.data, width, height, pixels.strides[0], kind)
    image.setColorTable(COLOURS)
    rows, columns = view.visible()
    box = view.box_of(rows.start, columns.start)
    box.setSize(QSizeF(len(columns), len(rows)) * view.side * rows.step)
    painter.save()
    painter.setClipRect(view.room)
    painter.drawImage(box, image)
    painter.restore()


def paint_numbers(painter: QPainter, view: Viewport) -> None:
    height = painter.fontMetrics().height()
    width = painter.fontMetrics().horizontalAdvance(str(max(view.size) - 1)) + 4
    side = view.side
    corner = view.corner
    left = max(corner.x(), view.room.left())
    top = max(corner.y(), view.room.top())
    rows, columns = view.visible()
    for row in _numbered(rows, 0.85 * height / side):
        y = corner.y() + (row + 0.5) * side
        if top <= y <= view.room.bottom():
            painter.drawText(QRectF(0, y - height / 2, left - 5, height), AT_RIGHT, str(row))
    for column in _numbered(columns, width / side):
        x = corner.x() + (column + 0.5) * side
        if left <= x <= view.room.right():
            box = QRectF(x - width / 2, top - height - 2, width, height)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(column))


def _numbered(numbers: range, cells_each: float) -> list[int]:
    """All if there is room, or else every second or fifth, or none."""
    gaps = [gap for gap in NUMBER_GAPS if gap >= cells_each]
    return [number for number in numbers if number % gaps[0] == 0] if gaps else []


def paint_name(painter: QPainter, view: Viewport, loc: Location, name: str) -> None:
    """A tag at the foot of a cell. It shrinks with the cell, so as not to hide the mouse."""
    cell = view.box_of(*loc)
    if view.nearest(loc) != loc or not view.room.contains(cell.center()):
        return
    font = painter.font()
    font.setPixelSize(max(min(font.pixelSize(), round(view.side / 3.5)), 1))
    painter.setFont(font)
    box = QRectF(painter.fontMetrics().boundingRect(f"_{name}"))
    box.moveCenter(cell.center())
    box.moveBottom(cell.bottom() - 1)
    painter.fillRect(box, QColor(LIGHT.ink))
    painter.setPen(QColor(LIGHT.paper))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)


def paint_ring(painter: QPainter, view: Viewport, loc: Location, colour: str, rim: float) -> None:
    """A cell that is off the grid gets a small ring in the rim, just past the edge."""
    nearest = view.nearest(loc)
    middle = view.box_of(*nearest).center()
    if not view.room.contains(middle):
        return
    span = 0.8 * rim
    if loc == nearest:
        span = max(span, view.side)
    else:
        outward = QPointF(np.sign(loc.column - nearest.column), np.sign(loc.row - nearest.row))
        middle += outward * ((view.side + rim) / 2)
    box = QRectF(0, 0, span, span)
    box.moveCenter(middle)
    width = 0.2 * span**0.85
    painter.setPen(QPen(QColor("white"), 1.5 * width))
    painter.drawRoundedRect(box, span / 5, span / 5)
    painter.setPen(QPen(QColor(colour), width))
    painter.drawRoundedRect(box, span / 5, span / 5)
