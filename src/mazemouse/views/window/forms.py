"""Small parts that dialogs and panels share."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QLabel,
    QSizePolicy,
)

AT_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
AT_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
SCROLL_BAR = 8
SLIM = f"""
QScrollBar {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: {SCROLL_BAR}px; }}
QScrollBar:horizontal {{ height: {SCROLL_BAR}px; }}
QScrollBar::handle {{ background: rgba(140, 130, 115, 45%); border-radius: 4px; }}
QScrollBar::handle:vertical {{ min-height: 24px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; border: none; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


def make_quiet(panel: QAbstractScrollArea) -> None:
    """No frame, slim scroll bars, and no focus, so that every key always reaches the window."""
    panel.setFrameShape(QFrame.Shape.NoFrame)
    panel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    panel.verticalScrollBar().setStyleSheet(SLIM)
    panel.horizontalScrollBar().setStyleSheet(SLIM)


def plain_label(text: str = "") -> QLabel:
    """For text that is not ours: it is never taken for HTML, and never widens the window."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    label.setWordWrap(True)
    return label


def ok_and_cancel(dialog: QDialog) -> QDialogButtonBox:
    button = QDialogButtonBox.StandardButton
    box = QDialogButtonBox(button.Ok | button.Cancel)
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    return box
