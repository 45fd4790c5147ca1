"""Help: what the cells mean, and every key."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPalette, QPixmap
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from mazemouse.drawing.legend import LEGEND, RINGS
from mazemouse.drawing.raster import atlas
from mazemouse.replay.replay import HINTS, SENTINEL
from mazemouse.views.window.painting import image_of

TILE = 32
GUESSING = (
    "In “Where next?”, guess each step with an arrow key or a click. Enter chooses the ringed "
    "cell, or the mouse's own. Page Down shows the step without a guess."
)


class HelpDialog(QDialog):
    def __init__(self, parent: QWidget, keys: list[tuple[str, str]]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Keys and legend")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        font = self.font()
        font.setPixelSize(max(min(parent.width() // 85, parent.height() // 48), 12))
        self.setFont(font)
        half = (len(keys) + 1) // 2
        columns = QHBoxLayout()
        columns.setSpacing(36)
        for form in (_legend(), _table(keys[:half]), _table(keys[half:])):
            columns.addLayout(form)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        page = QVBoxLayout(self)
        page.setContentsMargins(24, 20, 24, 16)
        page.setSpacing(12)
        page.addLayout(columns)
        for text in (HINTS[SENTINEL], GUESSING):
            note = QLabel(text)
            note.setWordWrap(True)
            page.addWidget(note)
        page.addWidget(close)


def _legend() -> QFormLayout:
    form = QFormLayout()
    form.setVerticalSpacing(6)
    for code, meaning in LEGEND.items():
        picture = QPixmap.fromImage(image_of(atlas(2 * TILE)[code], QImage.Format.Format_RGB888))
        picture.setDevicePixelRatio(2)
        tile = QLabel()
        tile.setPixmap(picture)
        form.addRow(tile, _beside_tile(meaning))
    for colour, meaning in RINGS.items():
        ring = QLabel()
        ring.setFixedSize(TILE, TILE)
        ring.setStyleSheet(f"border: 3px solid {colour}; border-radius: 7px")
        form.addRow(ring, _beside_tile(meaning))
    return form


def _beside_tile(text: str) -> QLabel:
    label = QLabel(text)
    label.setMinimumHeight(TILE)
    return label


def _table(keys: list[tuple[str, str]]) -> QFormLayout:
    form = QFormLayout()
    form.setVerticalSpacing(5)
    form.setHorizontalSpacing(14)
    for key, meaning in keys:
        label = QLabel(meaning)
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        form.addRow(f"<b>{key}</b>", label)
    return form
