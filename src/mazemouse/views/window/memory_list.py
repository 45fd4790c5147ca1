"""The rows of the stack or queue, for Qt's list view: what they say, and how each is painted."""

from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QStandardItemModel
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from mazemouse.replay.replay import HINTS, Entry, Replay
from mazemouse.views.window.forms import AT_LEFT, AT_RIGHT

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
FIRST_BATCH = 2048
"""Qt lays out every row that it is told of, so it is told of more only as the user scrolls."""
PAGE = 24
"""Entries are fetched from the replay so many at a time."""
GONE = 0
"""The row of the entry that this step took off. Those that are still held come after it."""


class Row(NamedTuple):
    entry: Entry
    tag: str = ""


class MemoryModel(QStandardItemModel):
    """It stores no items. Its base class just counts the rows, far faster than Python can."""

    def __init__(self) -> None:
        super().__init__(0, 1)
        self._replay: Replay | None = None
        self._pages: dict[int, list[Entry]] = {}

    def show(self, replay: Replay | None) -> None:
        self._replay = replay
        self._pages = {}
        self.setRowCount(min(self._all_rows, FIRST_BATCH))
        if replay:
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, 0))

    @property
    def _all_rows(self) -> int:
        return self._replay.depth + 1 if self._replay else 0

    def row(self, number: int) -> Row | None:
        replay = self._replay
        if not replay or not 0 <= number < self._all_rows:
            return None
        if number == GONE:
            taken = replay.just_taken
            return Row(taken) if taken else None
        position = number - 1
        page, place = divmod(position, PAGE)
        if page not in self._pages:
            self._pages[page] = replay.entries(page * PAGE, PAGE)
        return Row(self._pages[page][place], replay.end_at(position))

    def canFetchMore(self, parent: Index) -> bool:
        return self.rowCount() < self._all_rows

    def fetchMore(self, parent: Index) -> None:
        self.setRowCount(min(self._all_rows, 16 * self.rowCount()))

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        row = self.row(index.row())
        if row and role == Role.DisplayRole:
            return f"{row.tag} {row.entry.text} {row.entry.note}".strip()
        if row and role == Role.ToolTipRole:
            return HINTS.get(row.entry.note)
        return None


class Measures:
    """The fonts and sizes of a row, which all follow from the window's font."""

    def __init__(self, font: QFont) -> None:
        self.font = QFont(font)
        self.struck = QFont(font)
        self.struck.setStrikeOut(True)
        self.small = QFont(font)
        self.small.setPixelSize(max(round(0.7 * font.pixelSize()), 10))
        self.small_bold = QFont(self.small)
        self.small_bold.setBold(True)
        self.height = round(1.4 * QFontMetrics(font).height())
        self.gap = self.height // 5
        self.tag_width = QFontMetrics(self.small).horizontalAdvance("front00")

    def width_for(self, text: str) -> int:
        text_width = QFontMetrics(self.font).horizontalAdvance(text)
        note_width = QFontMetrics(self.small).horizontalAdvance("total 0000")
        return self.tag_width + text_width + note_width + 3 * self.gap


class SlabPainter(QStyledItemDelegate):
    """Each entry is a slab, with the name of its end of the stack or queue to its left."""

    def __init__(self, model: MemoryModel) -> None:
        super().__init__()
        self._model = model
        self.measures = Measures(QFont())

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self.measures.height)

    def paint(self, painter: QPainter, item: QStyleOptionViewItem, index: Index) -> None:
        row = self._model.row(index.row())
        if not row:
            return
        option: Any = item  # PySide's stubs leave out its fields
        colours = option.palette
        ink = colours.text().color()
        soft = colours.placeholderText().color()
        measures = self.measures
        gap = measures.gap
        slab = QRectF(option.rect).adjusted(measures.tag_width, 1.5, -gap, -1.5)
        inside = slab.adjusted(gap, 0, -gap, 0)

        def write(text: str, box: QRectF, side: Qt.AlignmentFlag, font: QFont, ink: QColor) -> None:
            if text:
                painter.setFont(font)
                painter.setPen(ink)
                painter.drawText(box, side, text)

        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == GONE:
            painter.setPen(QPen(soft, 1, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(slab, gap, gap)
            write(row.entry.text, inside, AT_LEFT, measures.struck, soft)
        else:
            painter.setPen(colours.mid().color())
            painter.setBrush(colours.alternateBase() if row.entry.is_new else colours.window())
            painter.drawRoundedRect(slab, gap, gap)
            write(row.entry.text, inside, AT_LEFT, measures.font, ink)
        write(row.entry.note, inside, AT_RIGHT, measures.small, soft)
        beside = QRectF(0, slab.top(), slab.left() - gap, slab.height())
        write(row.tag, beside, AT_RIGHT, measures.small_bold, ink)
        painter.restore()
