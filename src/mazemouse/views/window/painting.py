"""Paints a maze, its numbers and its rings, in the screen's own pixels."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from mazemouse.core.words import Location
from mazemouse.drawing.palette import LOOK_OF
from mazemouse.drawing.raster import atlas, tiled
from mazemouse.drawing.themes import LIGHT
from mazemouse.drawing.tiles import DETAIL
from mazemouse.engine.grid import Array
from mazemouse.views.window.forms import AT_RIGHT
from mazemouse.views.window.viewport import Axis, Viewport

COLOURS = [QColor(*look.colour).rgb() for look in LOOK_OF]
NUMBER_GAPS = (1, 2, 5)


def room_of(view: Viewport) -> QRectF:
    return QRectF(0, 0, view.across.room, view.down.room)


def image_of(pixels: Array, kind: QImage.Format) -> QImage:
    """It borrows the pixels, which must be contiguous and must outlive it."""
    height, width, *_ = pixels.shape
    return QImage(pixels.data, width, height, pixels.strides[0], kind)


def paint_cells(painter: QPainter, view: Viewport, codes: Array) -> None:
    """The codes are those of the visible cells."""
    if view.side >= DETAIL:
        pixels = np.ascontiguousarray(tiled(codes, atlas(int(view.side))))
        image = image_of(pixels, QImage.Format.Format_RGB888)
    else:
        pixels = np.ascontiguousarray(codes)
        image = image_of(pixels, QImage.Format.Format_Indexed8)
        image.setColorTable(COLOURS)
    rows, columns = view.visible()
    left, top = view.point_of(rows.start, columns.start)
    side = view.side * rows.step
    painter.save()
    painter.setClipRect(room_of(view))
    painter.drawImage(QRectF(left, top, len(columns) * side, len(rows) * side), image)
    painter.restore()


def paint_numbers(painter: QPainter, view: Viewport) -> None:
    height = painter.fontMetrics().height()
    width = painter.fontMetrics().horizontalAdvance(str(max(view.size) - 1)) + 4
    left, top = view.point_of(0, 0)
    for row, y in _numbered(view.down, view.side, 0.85 * height):
        box = QRectF(max(left, 0) - width - 5, y - height / 2, width, height)
        painter.drawText(box, AT_RIGHT, str(row))
    for column, x in _numbered(view.across, view.side, width):
        box = QRectF(x - width / 2, max(top, 0) - height - 2, width, height)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(column))


def _numbered(axis: Axis, side: float, needed: float) -> list[tuple[int, float]]:
    """Each number with its pixel: all if there is room, or else every second or fifth, or none."""
    gaps = [gap for gap in NUMBER_GAPS if gap * side >= needed]
    if not gaps:
        return []
    numbered = []
    for number in axis.visible(side):
        pixel = axis.pixel_of(number + 0.5, side)
        if number % gaps[0] == 0 and 0 <= pixel <= axis.room:
            numbered.append((number, pixel))
    return numbered


def paint_name(painter: QPainter, view: Viewport, loc: Location, name: str) -> None:
    """A tag at the foot of a cell. It shrinks with the cell, so as not to hide the mouse."""
    foot = QPointF(*view.point_of(loc.row + 1, loc.column + 0.5))
    if not view.contains(loc) or not room_of(view).contains(foot):
        return
    font = painter.font()
    font.setPixelSize(max(min(font.pixelSize(), round(view.side / 3.5)), 1))
    painter.setFont(font)
    box = QRectF(painter.fontMetrics().boundingRect(f"_{name}"))
    box.moveCenter(foot)
    box.moveBottom(foot.y() - 1)
    painter.fillRect(box, QColor(LIGHT.ink))
    painter.setPen(QColor(LIGHT.paper))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)


def paint_ring(painter: QPainter, view: Viewport, loc: Location, colour: str, rim: float) -> None:
    """A cell that is off the grid gets a small ring in the rim, just past the edge."""
    nearest = view.nearest(loc)
    middle = QPointF(*view.point_of(nearest.row + 0.5, nearest.column + 0.5))
    if not room_of(view).contains(middle):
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
