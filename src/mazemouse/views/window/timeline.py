"""The timeline: the stack's depth over the search, with a handle to drag."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from mazemouse.player.player import Player
from mazemouse.replay.recording import Recording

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

    def paintEvent(self, event: QPaintEvent) -> None:
        replays = self._player.replays
        last = self._player.last_known
        if self._plotted != (replays, last):
            self._plotted = replays, last
            self._curves = [_curve(replay.recording, last) for replay in replays]
        deepest = max([1, *(curve.boundingRect().height() for curve in self._curves)])
        box = QRectF(self.rect()).adjusted(INSET, 4, -INSET, -4)
        stride = box.width() / max(last, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self.palette().mid().color())
            painter.setBrush(self.palette().base())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            painter.save()
            painter.translate(box.bottomLeft())
            painter.scale(stride, -box.height() / deepest)
            for curve, name in zip(self._curves, REPLAY_COLOURS, strict=False):
                colour = QColor(name)
                painter.setPen(QPen(colour, 0))
                colour.setAlphaF(0.45)
                painter.setBrush(colour)
                painter.drawPolygon(curve)
            painter.restore()
            x = box.left() + stride * self._player.step
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().text())
            painter.drawRoundedRect(QRectF(x - 2, 1, 4, self.height() - 2), 2, 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - INSET) / (self.width() - 2 * INSET)
        self.sought.emit(round(share * self._player.last_known))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)


def _curve(recording: Recording, last: int) -> QPolygonF:
    """Depth against step, closed along the floor."""
    last = min(last, recording.steps)
    points = [(0, 0), *recording.peaks(last), (last, 0)]
    return QPolygonF([QPointF(step, depth) for step, depth in points])
