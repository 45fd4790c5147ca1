"""The stack, standing on its floor with its top in view; or the queue, from its front."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QHBoxLayout, QLabel, QListView, QVBoxLayout, QWidget

from mazemouse.replay.replay import Replay
from mazemouse.views.window.forms import SCROLL_BAR, make_quiet
from mazemouse.views.window.memory_list import Index, Measures, MemoryModel, SlabPainter


class MemoryPanel(QWidget):
    pointed = Signal(object)
    """The location of the entry under the pointer, or None."""
    chosen = Signal(object)
    """The location of an entry that has been clicked."""

    def __init__(self) -> None:
        super().__init__()
        self.setAutoFillBackground(True)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.rows = MemoryModel()
        self.name = QLabel()
        self.count = QLabel()
        self.count.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self._painter = SlabPainter(self.rows)
        self.list = self._list_view()
        self._shown: tuple[object, ...] = ()

        heading = QHBoxLayout()
        heading.setContentsMargins(10, 4, 10, 0)
        heading.addWidget(self.name)
        heading.addWidget(self.count, 1, Qt.AlignmentFlag.AlignRight)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 6)
        self._column.setSpacing(0)
        self._column.addLayout(heading)
        self._column.addStretch(1)  # above a stack, which then grows upwards
        self._column.addWidget(self.list, 1000)

    def _list_view(self) -> QListView:
        view = QListView()
        view.setModel(self.rows)
        view.setItemDelegate(self._painter)
        view.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        view.setUniformItemSizes(True)
        make_quiet(view)
        view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        view.setMouseTracking(True)
        view.entered.connect(self._point)
        view.clicked.connect(self._point)
        view.clicked.connect(self._choose)
        return view

    def display(self, replay: Replay | None) -> None:
        """A step brings the top back into view. Anything else leaves the scrolling alone."""
        font = self.font()
        shown = (replay, replay.step, replay.lesson, font.pixelSize()) if replay else ()
        if shown == self._shown:
            return
        self._shown = shown
        if font != self._painter.measures.font:
            self._painter.measures = Measures(font)
            self.list.reset()  # it keeps the height of a row
        measures = self._painter.measures
        self.list.scrollToTop()
        self.rows.show(replay)
        self.pointed.emit(None)
        if not replay:
            return
        terms = replay.lesson.terms
        self.name.setText(f"<b>{replay.lesson.memory}</b>")
        self.count.setText(f"{terms.measure} {replay.depth:,}")
        self.count.setFont(measures.small)
        self.list.setAccessibleName(replay.lesson.memory)
        self.setFixedWidth(measures.width_for(replay.widest_entry) + SCROLL_BAR)
        pile = self.rows.rowCount() * measures.height
        self.list.setMaximumHeight(pile if terms.piles else self.maximumHeight())

    def _point(self, index: Index) -> None:
        row = self.rows.row(index.row())
        self.pointed.emit(row.entry.loc if row else None)

    def _choose(self, index: Index) -> None:
        if row := self.rows.row(index.row()):
            self.chosen.emit(row.entry.loc)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)
