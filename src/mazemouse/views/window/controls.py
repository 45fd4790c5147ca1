"""The one row of controls. None takes the keyboard's focus, so that every key always works."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSlider, QWidget

from mazemouse.drawing.themes import Theme
from mazemouse.player.player import SLOWEST
from mazemouse.player.session import Session
from mazemouse.views.keys import WINDOW_KEYS
from mazemouse.views.window.theme import style_of_controls
from mazemouse.views.window.timeline import Timeline

ICONS = {
    "forward": "M25 12 L85 50 L25 88",
    "end": "M10 12 L70 50 L10 88 M72 12 H88 V88 H72",
    "back": "M75 12 L15 50 L75 88",
    "start": "M90 12 L30 50 L90 88 M28 12 H12 V88 H28",
}
"""SVG paths, in a square of 100."""
BEFORE_TIMELINE = ("new", "start", "back", "toggle", "forward", "end")
SWITCHES = ("mended", "quiz", "code")


class Controls(QWidget):
    pressed = Signal(str)
    """The name of a key in WINDOW_KEYS."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.buttons = {name: self._button(name) for name in (*BEFORE_TIMELINE, *SWITCHES)}
        self.timeline = Timeline(session.player)
        self.speed = self._slider()
        self._delay = QLabel()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for name in BEFORE_TIMELINE:
            row.addWidget(self.buttons[name])
        for widget in (self.timeline, self.speed, self._delay):
            row.addWidget(widget)
        for name in SWITCHES:
            row.addWidget(self.buttons[name])

    def _button(self, name: str) -> QPushButton:
        key = WINDOW_KEYS[name]
        button = QPushButton("" if name in ICONS else key.label)
        button.setObjectName(name)
        button.setToolTip(f"{key.label} ({', '.join(key.qt)})")
        button.setAccessibleName(key.label)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setCheckable(name in SWITCHES)
        button.setAutoRepeat(name in ("back", "forward"))
        button.clicked.connect(lambda: self.pressed.emit(name))
        return button

    def _slider(self) -> QSlider:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(0, SLOWEST)
        slider.setPageStep(100)
        slider.setInvertedAppearance(True)  # the value is the delay, and right is faster
        slider.setInvertedControls(True)
        slider.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        slider.setToolTip("The delay between steps (Up and Down)")
        slider.setAccessibleName("Delay between steps")
        slider.setValue(self._session.player.delay)
        return slider

    def dress(self, theme: Theme, size: int) -> None:
        self.setStyleSheet(style_of_controls(theme, size))
        self.buttons["toggle"].setFixedWidth(5 * size)
        self.speed.setFixedWidth(5 * size)
        self._delay.setFixedWidth(round(3.9 * size))
        for name, path in ICONS.items():
            self.buttons[name].setIcon(_icon(path, theme.ink))
            self.buttons[name].setIconSize(QSize(size, size))

    def refresh(self) -> None:
        player = self._session.player
        is_guessing = player.quiz is not None
        self.buttons["toggle"].setText("Pause" if player.playing else "Start")
        self.buttons["toggle"].setDisabled(is_guessing)
        self.buttons["quiz"].setChecked(is_guessing)
        if player.replays:
            self.buttons["quiz"].setVisible(player.can_ask)
        is_mended = any(replay.is_mended for replay in player.replays)
        has_mended = any(replay.mended for replay in player.replays)
        self.buttons["mended"].setVisible(is_mended or has_mended)
        self.buttons["mended"].setChecked(is_mended)
        self.buttons["code"].setChecked(self._session.shows_code)
        self.speed.setValue(player.delay)
        self._delay.setText(f"{player.delay} ms" if player.delay else "fastest")
        self.timeline.update()


def _icon(path: str, colour: str) -> QPixmap:
    svg = f'<svg width="100" height="100"><path d="{path}" fill="{colour}"/></svg>'
    return QPixmap.fromImage(QImage.fromData(svg.encode()))
