"""The timeline: the stack's depth over the search, with a handle to drag."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from mazemouse.player.player import Player

REPLAY_COLOURS = ("#22963e", "#3d7fe0")
INSET = 6


class Timeline(QWidget):
    """It ends at the last step that the user may know of."""

    sought = Signal(int)

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setMinimumWidth(40)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip("The depth of the stack at each step. Drag to rewind.")
        self.setAccessibleName("Timeline")
        self._player = player
        self._plotted: tuple[object, ...] = ()
        self._curves: list[QPolygonF] = []

    def _plot(self) -> None:
        """Each curve in a unit square, drawn again only when there is more to show."""
        replays = self._player.replays
        last_known = self._player.last_known
        if self._plotted == (replays, last_known):
            return
        self._plotted = replays, last_known
        recordings = [replay.recording for replay in replays]
        plots = [each.peaks(min(last_known, each.steps)) for each in recordings]
        deepest = max([1, *(depth for peaks in plots for _, depth in peaks)])
        self._curves = [_curve(peaks, max(last_known, 1), deepest) for peaks in plots]

    def paintEvent(self, event: QPaintEvent) -> None:
        self._plot()
        box = QRectF(self.rect()).adjusted(INSET, 4, -INSET, -4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.palette().mid().color())
            painter.setBrush(self.palette().base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            painter.save()
            painter.translate(box.topLeft())
            painter.scale(box.width(), box.height())
            for curve, name in zip(self._curves, REPLAY_COLOURS, strict=False):
                colour = QColor(name)
                painter.setPen(QPen(colour, 0))
                colour.setAlphaF(0.45)
                painter.setBrush(colour)
                painter.drawPolygon(curve)
            painter.restore()
            x = box.left() + box.width() * self._player.step / max(self._player.last_known, 1)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().text())
            painter.drawRoundedRect(QRectF(x - 2, 1, 4, self.height() - 2), 2, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - INSET) / (self.width() - 2 * INSET)
        self.sought.emit(round(share * self._player.last_known))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


def _curve(peaks: list[tuple[int, int]], last_step: int, deepest: int) -> QPolygonF:
    points = [QPointF(0, 1)]
    for step, peak in peaks:
        points.append(QPointF(step / last_step, 1 - peak / deepest))
    points.append(QPointF(points[-1].x(), 1))
    return QPolygonF(points)
