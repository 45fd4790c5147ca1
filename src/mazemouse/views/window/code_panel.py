"""The pseudocode, or a student's own file, with the lines that this step took highlighted."""

from collections.abc import Collection
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QFontMetricsF, QResizeEvent, QTextCursor, QTextFormat
from PySide6.QtWidgets import QApplication, QFrame, QPlainTextEdit, QTextEdit

COLUMNS = 34  # the widest line of pseudocode, and a margin
MOST_COLUMNS = 64


class CodePanel(QPlainTextEdit):
    def __init__(self) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.document().setDocumentMargin(10)
        self.setAccessibleName("Pseudocode")
        self._code, self._lines, self._columns = "", set[int](), COLUMNS

    def display(self, code: str, lines: Collection[int], is_numbered: bool) -> None:
        if code != self._code:
            self._code, self._lines = code, {0}
            rows = code.expandtabs(4).split("\n")
            self.setPlainText(
                "\n".join(f"{n:>2} " * is_numbered + row for n, row in enumerate(rows, 1))
            )
            self._columns = MOST_COLUMNS if is_numbered else COLUMNS
            self._fit()
            self.setTextCursor(QTextCursor(self.document().lastBlock()))
        marks = [self._mark(line) for line in sorted(lines)]
        self.setExtraSelections(marks)
        if marks and set(lines) != self._lines:
            self.setTextCursor(QTextCursor(self.document().findBlockByNumber(max(lines) - 1)))
        self._lines = set(lines)

    def _mark(self, line: int) -> Any:
        mark: Any = QTextEdit.ExtraSelection()  # PySide's stubs leave out its fields
        mark.cursor = QTextCursor(self.document().findBlockByNumber(line - 1))
        mark.format.setBackground(QApplication.palette().alternateBase())
        mark.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        return mark

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
        self.ensureCursorVisible()

    def _fit(self) -> None:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        font.setStyleHint(font.StyleHint.Monospace)
        font.setPixelSize(100)
        fitting = (
            100 * (self.width() - 24) / QFontMetricsF(font).horizontalAdvance("0" * self._columns)
        )
        font.setPixelSize(max(8, min(int(fitting), self.window().height() // 28)))
        self.setFont(font)
