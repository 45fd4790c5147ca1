"""The stack, standing on its floor with its top in view; or the queue, from its front.

It may hold millions of entries, so only those in view are fetched. It scrolls a row at a time.
"""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from mazemouse.replay.replay import HINTS, Entry, Replay
from mazemouse.views.window.forms import AT_LEFT, AT_RIGHT, SCROLL_BAR, make_quiet

SMALL = 0.7
"""The size of a tag or a note, as a share of an entry's."""


class Slab(NamedTuple):
    box: QRectF
    entry: Entry
    tag: str
    """The name of the end that it is at."""
    is_taken: bool


class MemoryPanel(QAbstractScrollArea):
    """Its first row is for the entry that this step took off. Those still held come after it."""

    pointed = Signal(object)
    """The location of the entry under the pointer, or None."""
    chosen = Signal(object)
    """The location of an entry that has been clicked."""

    def __init__(self) -> None:
        super().__init__()
        make_quiet(self)
        self.setMouseTracking(True)
        self.verticalScrollBar().valueChanged.connect(self._lay_out)
        self.slabs: list[Slab] = []
        self._replay: Replay | None = None
        self._step = 0

    def display(self, replay: Replay) -> None:
        """A step brings the top back into view. Anything else leaves the scrolling alone."""
        if (replay, replay.step) != (self._replay, self._step):
            self._replay = replay
            self._step = replay.step
            self.verticalScrollBar().setValue(0)
            self.pointed.emit(None)
        width_of = self.fontMetrics().horizontalAdvance
        words = width_of(replay.widest_entry) + round(SMALL * width_of("total 0000"))
        self.setFixedWidth(2 * self._row_height + words + SCROLL_BAR)
        self.setAccessibleName(replay.lesson.memory)
        self._lay_out()

    @property
    def _row_height(self) -> int:
        return round(1.4 * self.fontMetrics().height())

    def _lay_out(self) -> None:
        if not (replay := self._replay):
            return
        height = self._row_height
        floor = self.height() - 4
        room = max(floor // height - 1, 1)  # rows, under the heading
        bar = self.verticalScrollBar()
        bar.setRange(0, max(replay.depth + 1 - room, 0))
        bar.setPageStep(room)
        rows = [] if bar.value() else [(-1, replay.just_taken)]
        first = max(bar.value() - 1, 0)
        rows += enumerate(replay.entries(first, room - len(rows)), first)
        top = floor - len(rows) * height if replay.lesson.terms.piles else height
        left = 1.4 * height
        box = QRectF(left, top, self.width() - left - SCROLL_BAR - 2, height - 3)
        self.slabs = [
            Slab(box.translated(0, row * height), entry, replay.end_at(position), position < 0)
            for row, (position, entry) in enumerate(rows)
            if entry
        ]
        spoken = (f"{slab.tag} {slab.entry.text} {slab.entry.note}".strip() for slab in self.slabs)
        self.setAccessibleDescription("\n".join(spoken))
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (replay := self._replay):
            return
        colours = self.palette()
        ink = colours.text().color()
        soft = colours.placeholderText().color()
        plain, bold, struck, small = (QFont(self.font()) for _ in range(4))
        bold.setBold(True)
        struck.setStrikeOut(True)
        small.setPixelSize(max(round(SMALL * plain.pixelSize()), 10))
        gap = self._row_height // 5

        def write(text: str, box: QRectF, side: Qt.AlignmentFlag, font: QFont, pen: QColor) -> None:
            painter.setFont(font)
            painter.setPen(pen)
            painter.drawText(box.adjusted(gap, 0, -gap, 0), side, text)

        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            heading = QRectF(gap, 0, self.width() - gap - SCROLL_BAR, self._row_height)
            write(replay.lesson.memory, heading, AT_LEFT, bold, ink)
            write(f"{replay.lesson.terms.measure} {replay.depth:,}", heading, AT_RIGHT, small, soft)
            for box, entry, tag, is_taken in self.slabs:
                dashed = QPen(soft, 1, Qt.PenStyle.DashLine)
                painter.setPen(dashed if is_taken else colours.mid().color())
                painter.setBrush(colours.alternateBase() if entry.is_new else colours.window())
                painter.drawRoundedRect(box, gap, gap)
                write(entry.text, box, AT_LEFT, *((struck, soft) if is_taken else (plain, ink)))
                write(entry.note, box, AT_RIGHT, small, soft)
                write(tag, box.translated(-box.width(), 0), AT_RIGHT, small, ink)

    def _entry_at(self, event: QMouseEvent) -> Entry | None:
        under = (slab.entry for slab in self.slabs if slab.box.contains(event.position()))
        return next(under, None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        entry = self._entry_at(event)
        self.pointed.emit(entry.loc if entry else None)
        self.setToolTip(HINTS.get(entry.note, "") if entry else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        entry = self._entry_at(event)
        if entry and event.type() != QEvent.Type.MouseButtonDblClick:  # which is one guess
            self.chosen.emit(entry.loc)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)
