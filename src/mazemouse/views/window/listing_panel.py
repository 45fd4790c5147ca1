"""Code or printed text, with this step's lines lit."""

from typing import Any

from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QFontMetricsF,
    QResizeEvent,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QTextEdit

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
        self._listing: Listing | None = None
        self._wraps = wraps
        self._followed: list[int] = []

    def display(self, listing: Listing) -> None:
        """It scrolls only when the step has moved, so as not to undo the user's own scrolling."""
        if listing is not self._listing:
            self._listing = listing
            self._write(listing)
        lit = listing.lit
        self.setExtraSelections([mark for run in _runs_of(lit) for mark in self._marks(run)])
        wanted = [*lit[:1], *lit[-1:], listing.focus]
        if wanted != self._followed:
            self._followed = wanted
            self._follow()

    def _write(self, listing: Listing) -> None:
        """A new font needs this too, or Qt goes on scrolling by the old font's widths."""
        self.setFont(self._fitting_font(listing))
        self.setPlainText("\n".join(listing.lines))
        self._followed = []

    def _follow(self) -> None:
        """Shows as many of the lit lines as fit, and last of all the one that matters most."""
        for line in self._followed:
            self.setTextCursor(self._cursor_at(line))

    def _cursor_at(self, line: int) -> QTextCursor:
        return QTextCursor(self.document().findBlockByNumber(line))

    def _marks(self, run: range) -> list[Any]:
        """A band across the panel behind the run's last row, and another behind the rest."""
        band: Any = QTextEdit.ExtraSelection()  # PySide's stubs leave out its fields
        band.cursor = self._cursor_at(run[-1])
        band.cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        text: Any = QTextEdit.ExtraSelection()
        text.cursor = QTextCursor(band.cursor)
        start = self._cursor_at(run[0]).position()
        text.cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
        for mark in (band, text):
            mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
            mark.format.setBackground(QApplication.palette().alternateBase())
        return [band, text]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        listing = self._listing
        if listing and self._fitting_font(listing).pixelSize() != self.font().pixelSize():
            self._write(listing)
            self.display(listing)
        self._follow()

    def _fitting_font(self, listing: Listing) -> QFont:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setStyleHint(font.StyleHint.Monospace)
        if self._wraps:
            font.setPixelSize(max(self.window().height() // 50, 13))
            return font
        longest = "0" * min(max(map(len, listing.lines)), MOST_COLUMNS)
        largest = max(self.window().height() // 30, SMALLEST_PRINT)
        for size in range(largest, SMALLEST_PRINT - 1, -1):
            font.setPixelSize(size)
            metrics = QFontMetricsF(font)
            fits_across = metrics.horizontalAdvance(longest) < self.width() - 4 * MARGIN
            fits_down = metrics.lineSpacing() * MOST_LINES < self.height() - 3 * MARGIN
            if fits_across and fits_down:
                break
        return font


def _runs_of(lines: list[int]) -> list[range]:
    """Neighbouring lines, put together.

    >>> _runs_of([1, 2, 3, 7])
    [range(1, 4), range(7, 8)]
    """
    runs: list[range] = []
    for line in lines:
        if runs and runs[-1].stop == line:
            runs[-1] = range(runs[-1].start, line + 1)
        else:
            runs.append(range(line, line + 1))
    return runs
