"""Code or printed text, with this step's lines lit."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit

from mazemouse.views.listing import Listing
from mazemouse.views.window.forms import make_quiet

MARGIN = 8
SMALLEST_PRINT = 10
MOST_COLUMNS = 64
"""Print that does not wrap shrinks to fit the longest line, up to this length."""
MOST_LINES = 10
"""It shrinks to fit all the lines too, up to this many. More of them scroll."""


class ListingPanel(QPlainTextEdit):
    def __init__(self, name: str, wraps: bool) -> None:
        super().__init__()
        self.setReadOnly(True)
        make_quiet(self)
        if not wraps:
            self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.document().setDocumentMargin(MARGIN)
        self.setAccessibleName(name)
        self.listing = Listing([""], [], [])
        self._wraps = wraps

    def display(self, listing: Listing) -> None:
        """It scrolls only when the step has moved, so as not to undo the user's own scrolling."""
        before = self.listing
        self.listing = listing
        if listing.lines != before.lines:
            self._write(self._fitting_font())
        if listing != before:
            self._follow()

    def _write(self, font: QFont) -> None:
        """A new font needs this too, or Qt goes on scrolling by the old font's widths."""
        self.setFont(font)
        self.setPlainText("\n".join(self.listing.lines))

    def _follow(self) -> None:
        for line in self.listing.in_view:
            self.setTextCursor(QTextCursor(self.document().findBlockByNumber(line)))
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            block = self.firstVisibleBlock()
            top = self.contentOffset().y()
            while block.isValid() and top < self.height():
                height = self.blockBoundingRect(block).height()  # the last has the margin too
                if block.blockNumber() in self.listing.lit:
                    band = QRectF(0, top, self.width(), block.layout().boundingRect().height())
                    painter.fillRect(band, self.palette().alternateBase())
                top += height
                block = block.next()
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        font = self._fitting_font()
        if font.pixelSize() != self.font().pixelSize():
            self._write(font)
        self._follow()

    def _fitting_font(self) -> QFont:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setStyleHint(font.StyleHint.Monospace)
        if self._wraps:
            font.setPixelSize(max(self.window().height() // 50, 13))
            return font
        longest = "0" * min(max(map(len, self.listing.lines)), MOST_COLUMNS)
        largest = max(self.window().height() // 30, SMALLEST_PRINT)
        for size in range(largest, SMALLEST_PRINT - 1, -1):
            font.setPixelSize(size)
            metrics = QFontMetricsF(font)
            fits_across = metrics.horizontalAdvance(longest) < self.width() - 4 * MARGIN
            fits_down = metrics.lineSpacing() * MOST_LINES < self.height() - 3 * MARGIN
            if fits_across and fits_down:
                break
        return font
