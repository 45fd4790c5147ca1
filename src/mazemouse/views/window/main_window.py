"""Puts the widgets together, and redraws them whenever the session changes."""

from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path

from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QFont, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from mazemouse.core.errors import MazeError
from mazemouse.core.words import Location
from mazemouse.drawing.themes import DARK, LIGHT
from mazemouse.engine.grid import EAST, NORTH, SOUTH, WEST
from mazemouse.player.editing import Draft
from mazemouse.player.quiz import Quiz
from mazemouse.player.session import Session
from mazemouse.player.setup import Setup
from mazemouse.views.keys import WINDOW_KEYS
from mazemouse.views.window.banner import Banner
from mazemouse.views.window.controls import Controls
from mazemouse.views.window.document import Document
from mazemouse.views.window.replay_view import ReplayView
from mazemouse.views.window.theme import palette_of
from mazemouse.views.window.timeline import REPLAY_COLOURS

FRAME_MS = 16
GUESSES: dict[int, Callable[[Quiz], bool]] = {
    Qt.Key.Key_Left: lambda quiz: quiz.steer(WEST),
    Qt.Key.Key_Up: lambda quiz: quiz.steer(NORTH),
    Qt.Key.Key_Right: lambda quiz: quiz.steer(EAST),
    Qt.Key.Key_Down: lambda quiz: quiz.steer(SOUTH),
    Qt.Key.Key_Return: Quiz.choose,
    Qt.Key.Key_Enter: Quiz.choose,
    Qt.Key.Key_Space: Quiz.choose,
}
"""During a quiz, these keys are taken from the menus."""


class MainWindow(QMainWindow):
    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.session = Session(setup)
        self.document = Document(self, self.session)
        self.is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.banner = Banner()
        self.controls = Controls(self.session)
        self.views = [ReplayView(setup.maze, colour) for colour in REPLAY_COLOURS]
        self.canvas = self.views[0].canvas
        self._lay_out()
        self._connect()
        self.setWindowTitle("mazemouse[*]")
        self.setAcceptDrops(True)
        self.setMinimumSize(640, 420)
        screen = self.screen().availableGeometry()
        height = max(round(0.8 * screen.height()), 420)
        shape = 1.75 if setup.code or setup.rival else 1.45
        self.resize(min(round(height * shape), screen.width()), height)
        self._dress()

    def _lay_out(self) -> None:
        searches = QHBoxLayout()
        searches.setSpacing(24)
        for view in self.views:
            searches.addWidget(view, 1)
        self.setCentralWidget(QWidget())
        column = QVBoxLayout(self.centralWidget())
        column.setContentsMargins(14, 6, 14, 12)
        column.addWidget(self.banner)
        column.addLayout(searches, 1)
        column.addWidget(self.controls)

    def _connect(self) -> None:
        player = self.session.player
        self.controls.pressed.connect(lambda name: self.do(lambda: self.press(name)))
        self.controls.timeline.sought.connect(lambda step: self.do(lambda: player.seek(step)))
        self.controls.speed.valueChanged.connect(lambda ms: self.do(lambda: player.set_delay(ms)))
        self.banner.cancel.clicked.connect(lambda: self.do(self.session.cancel))
        self.canvas.chosen.connect(lambda loc: self._answer(lambda quiz: quiz.guess(loc)))
        self.views[0].memory.chosen.connect(lambda loc: self._answer(lambda quiz: quiz.aim(loc)))
        for view in self.views:
            view.canvas.drawn.connect(lambda maze: self.do(lambda: self.document.draw(maze)))
            for other in self.views:
                view.canvas.moved.connect(other.canvas.match)
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._timer.start(FRAME_MS)

    def _tick(self) -> None:
        if self.session.tick():
            self.refresh()

    def do(self, act: Callable[[], object]) -> None:
        """Every click and key comes through here."""
        try:
            act()
        except MazeError as error:
            self.session.player.say(str(error))
        self.refresh()

    def refresh(self) -> None:
        replays = self.session.player.replays
        is_compared = len(replays) > 1
        self.views[1].setVisible(is_compared)
        size = min(self._size, self.width() // 75) if is_compared else self._size
        self.centralWidget().setFont(self._font(size))
        for view, replay in zip_longest(self.views, replays):
            view.refresh(self.session, replay)
        self.banner.refresh(self.session, self.canvas.editing)
        self.controls.refresh()
        self.setWindowModified(not self.document.history.isClean())

    def press(self, name: str) -> None:
        if name == "new" and not self.document.may_leave():
            return
        if name == "quiz":
            self._set_editing(False)
        WINDOW_KEYS[name].press(self.session)

    def _answer(self, guess: Callable[[Quiz], bool]) -> None:
        self.session.player.notice = ""
        self.do(lambda: self.session.player.answer(guess))

    def toggle_editing(self) -> None:
        self.session.player.quiz = None
        self.session.player.to_start()
        self._set_editing(not self.canvas.editing)

    def _set_editing(self, editing: bool) -> None:
        for view in self.views:
            view.canvas.set_editing(editing)

    def move_pen(self, way: int) -> None:
        if not self.canvas.editing:
            self.toggle_editing()
        pen = self.canvas.pen or self.session.setup.maze.start
        self.canvas.pen = self.canvas.view.nearest(pen.neighbours()[way])
        self.canvas.view.keep_in_view(self.canvas.pen)

    def draw_at_pen(self, held: Location | None) -> None:
        """Bring the mouse or an exit to the pen, or with None turn its cell to a wall or a path."""
        pen = self.canvas.pen
        if self.canvas.editing and pen:
            draft = Draft(self.session.setup.maze)
            draft.press(held or pen)
            draft.drag(pen)
            self.document.draw(draft.maze())

    def pan(self, way: int) -> None:
        down, across = Location(0, 0).neighbours()[way]
        self.canvas.pan(QPointF(-across, -down) * (self.height() / 4))

    def toggle_theme(self) -> None:
        self.is_dark = not self.is_dark
        self._dress()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    @property
    def _size(self) -> int:
        """Text grows with the window, so that a projected one reads from the back of the room."""
        return min(self.height() // 34, self.width() // 52)

    def _font(self, size: float) -> QFont:
        font = QFont(self.font())
        font.setPixelSize(max(round(size), 13))
        return font

    def _dress(self) -> None:
        theme = DARK if self.is_dark else LIGHT
        QApplication.setPalette(palette_of(theme))
        self.menuBar().setFont(self._font(0.7 * self._size))
        self.controls.dress(theme, max(round(0.9 * self._size), 11))
        self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._dress()

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and self._is_guess(event)):
            return super().event(event)
        event.accept()  # which keeps a key from the menus, when Qt first offers it
        if event.type() == QEvent.Type.KeyPress:
            self._answer(GUESSES[event.key()])
        return True

    def _is_guess(self, event: QKeyEvent) -> bool:
        # macOS reports the arrow keys as being on the keypad.
        is_bare = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        return self.session.player.quiz is not None and is_bare and event.key() in GUESSES

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = _files_in(event)[0]
        # Later: a question asked now would hold up the program that the file came from.
        QTimer.singleShot(0, lambda: self.do(lambda: self.document.open(path, {})))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.document.may_leave():
            self._timer.stop()
            self.session.cancel()
        else:
            event.ignore()
            self.refresh()


def _files_in(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
