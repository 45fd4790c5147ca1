"""Help: what the cells mean, and every key."""

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QDialog, QFormLayout, QGridLayout, QLabel, QPushButton, QWidget

from mazemouse.drawing.palette import LEGEND
from mazemouse.drawing.raster import atlas
from mazemouse.drawing.themes import RINGS
from mazemouse.replay.replay import HINTS, SENTINEL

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
        note = QLabel(f"{HINTS[SENTINEL]}\n\n{GUESSING}")
        note.setWordWrap(True)
        close = QPushButton("Close")
        close.clicked.connect(self.reject)
        page = QGridLayout(self)
        page.setContentsMargins(24, 20, 24, 16)
        page.setHorizontalSpacing(36)
        for column, form in enumerate([_legend(), _table(keys[:half]), _table(keys[half:])]):
            page.addLayout(form, 0, column)
        page.addWidget(note, 1, 0, 1, 3)
        page.addWidget(close, 2, 2, Qt.AlignmentFlag.AlignRight)


def _legend() -> QFormLayout:
    form = QFormLayout()
    form.setSpacing(8)
    for code, meaning in LEGEND.items():
        _add_tile(form, meaning).setPixmap(Image.fromarray(atlas(2 * TILE)[code]).toqpixmap())
    for colour, meaning in RINGS.items():
        _add_tile(form, meaning).setStyleSheet(f"border: 3px solid {colour}; border-radius: 7px")
    return form


def _add_tile(form: QFormLayout, meaning: str) -> QLabel:
    tile = QLabel()
    tile.setFixedSize(TILE, TILE)
    tile.setScaledContents(True)
    form.addRow(tile, QLabel(meaning))
    return tile


def _table(keys: list[tuple[str, str]]) -> QFormLayout:
    form = QFormLayout()
    form.setVerticalSpacing(5)
    form.setHorizontalSpacing(14)
    for key, meaning in keys:
        label = QLabel(meaning)
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        form.addRow(f"<b>{key}</b>", label)
    return form
