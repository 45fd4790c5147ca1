"""The line above the maze: its title, a message, or the progress of work. It blocks nothing."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton, QWidget

from mazemouse.player.session import Session
from mazemouse.views.window.forms import AT_LEFT, plain_label
from mazemouse.views.window.theme import BANNERS

EDITING = "Drag to draw or erase walls, or to move the mouse or an exit. E ends editing."
LONG = 70
"""A message of so many characters is prose, and is set as such."""
SHORT = 36
"""A message of fewer characters leaves room for the title."""


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = plain_label()
        self.message = plain_label()
        self.bar = QProgressBar()
        self.bar.setTextVisible(False)
        self.cancel = QPushButton("Cancel")
        self.cancel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.title, self.message, self.bar):
            row.addWidget(widget, 1)
        row.addWidget(self.cancel)

    def refresh(self, session: Session, editing: bool) -> None:
        is_working = session.job is not None
        message = "" if is_working else session.player.message
        self.title.setText(_title(session, editing))
        self.title.setVisible(len(message) < SHORT)
        self._show_message(message, session.player.mood)
        self.setMinimumHeight(round(1.6 * self.fontMetrics().height()))
        self.bar.setVisible(is_working)
        self.cancel.setVisible(is_working)
        if session.job:
            share = session.job.share
            self.bar.setRange(0, 0 if share is None else 1000)
            self.bar.setValue(round(1000 * (share or 0)))

    def _show_message(self, message: str, mood: str) -> None:
        self.message.setText(message)
        self.message.setVisible(bool(message))
        size = self.font().pixelSize()
        if len(message) < LONG:
            self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
            font = f"font-size: {size}px; font-weight: 600"
        else:
            self.message.setAlignment(AT_LEFT)
            font = f"font-size: {max(round(0.8 * size), 13)}px"
        box = f"background: {BANNERS[mood]}; color: white; border-radius: 6px; padding: 3px 10px"
        style = f"{box}; {font}"
        if style != self.message.styleSheet():
            self.message.setStyleSheet(style)


def _title(session: Session, editing: bool) -> str:
    if session.job:
        return f"{session.job.task}…"
    if editing:
        return EDITING
    player = session.player
    if len(player.replays) != 1 or session.player.message:  # a message needs the room
        return session.setup.title
    return f"{session.setup.title}  ·  {player.replays[0].lesson.title}, step {player.step:,}"
