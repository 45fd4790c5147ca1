"""One search: its maze, its stack, its code and its sentence."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from mazemouse.core.maze import Maze
from mazemouse.core.words import Location
from mazemouse.player.quiz import WRONG, Quiz
from mazemouse.player.session import Session
from mazemouse.replay.replay import Replay
from mazemouse.views.listing import code_listing, printed_listing
from mazemouse.views.window.canvas import Canvas
from mazemouse.views.window.forms import plain_label
from mazemouse.views.window.listing_panel import ListingPanel
from mazemouse.views.window.memory_panel import MemoryPanel


class ReplayView(QWidget):
    """The code is beside the stack. When two searches share the window, it goes under the maze."""

    def __init__(self, maze: Maze, colour: str) -> None:
        super().__init__()
        self._colour = colour
        self.canvas = Canvas(maze)
        self.memory = MemoryPanel()
        self.memory.pointed.connect(self._light)
        self._quiz: Quiz | None = None
        self.code = ListingPanel("Code", wraps=False)
        self.printed = ListingPanel("Printed", wraps=True)
        self.heading = plain_label()
        self.heading.setTextFormat(Qt.TextFormat.RichText)
        self.figures = plain_label()
        self.figures.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.sentence = plain_label()
        self._lay_out()
        self.memory.hide()
        self._texts.hide()

    def _lay_out(self) -> None:
        self._texts = QWidget()
        self._texts.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        texts = QVBoxLayout(self._texts)
        texts.setContentsMargins(0, 0, 0, 0)
        texts.addWidget(self.code, 5)
        texts.addWidget(self.printed, 2)
        self._upper = QHBoxLayout()
        self._upper.addWidget(self.canvas, 10)
        self._upper.addWidget(self.memory)
        words = QVBoxLayout()
        words.addWidget(self.sentence, 1)
        words.addWidget(self.figures)
        self._lower = QHBoxLayout()
        self._lower.setSpacing(12)
        self._lower.addLayout(words, 10)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.heading)
        column.addLayout(self._upper, 1)
        column.addLayout(self._lower)
        # Last, because PySide goes on holding what a layout had when it was added to another.
        # This widget moves, and the freed place would later be mistaken for some new object.
        self._upper.addWidget(self._texts)

    def refresh(self, session: Session, replay: Replay | None) -> None:
        """While a drawing is being recorded there is no replay, and the panels keep their room."""
        quiz = session.player.quiz
        self._quiz = quiz if quiz and quiz.replay is replay else None
        self._show_maze(session.setup.maze, replay)
        self.memory.setEnabled(replay is not None)
        if not replay:
            self.sentence.clear()
            return
        self.memory.display(replay)
        self.memory.setVisible(bool(replay.lesson.memory))
        self._show_texts(replay, session.shows_code)
        self._say(replay, self._quiz)
        self._arrange(session, replay)
        if len(session.player.replays) > 1:
            title = escape(replay.lesson.title)
            self.heading.setText(f'<span style="color:{self._colour}">■</span> <b>{title}</b>')
            figures = [f"{name} {value}" for name, value in replay.figures.items()]
            unbroken = [figure.replace(" ", "\N{NO-BREAK SPACE}") for figure in figures]
            self.figures.setText("   ".join(unbroken))

    def _light(self, loc: Location | None) -> None:
        """In a quiz the ring is the cursor, so an entry moves it only when it is clicked."""
        self.canvas.light(None if self._quiz else loc)

    def _say(self, replay: Replay, quiz: Quiz | None) -> None:
        if not quiz or replay.at_end:
            self.sentence.setTextFormat(Qt.TextFormat.PlainText)
            values = "    ".join(replay.caption.values)
            self.sentence.setText(f"{replay.caption.sentence}\n{values}".strip())
            return
        self.sentence.setTextFormat(Qt.TextFormat.RichText)
        if quiz.miss:
            red = self.palette().brightText().color().name()
            self.sentence.setText(f'<b style="color:{red}">{WRONG}</b> {escape(quiz.miss.reason)}')
        else:
            prompt = escape(quiz.prompt)
            self.sentence.setText(f"{escape(replay.caption.sentence)} <b>{prompt}</b>")

    def _show_maze(self, maze: Maze, replay: Replay | None) -> None:
        quiz = self._quiz
        self.canvas.marked = replay.marked if replay else None
        self.canvas.names = replay.caption.labels if replay else {}
        if quiz and quiz.miss:
            self.canvas.marked = quiz.miss.loc
        if not self.canvas.editing:
            self.canvas.pen = quiz.ring if quiz else None
        self.canvas.display(maze, replay)

    def _show_texts(self, replay: Replay, shows_code: bool) -> None:
        has_code = shows_code and bool(replay.lesson.code)
        has_printed = bool(replay.printout)
        self._texts.setVisible(has_code or has_printed)
        self.code.setVisible(has_code)
        self.printed.setVisible(has_printed)
        if has_code:
            self.code.display(code_listing(replay))
        if has_printed:
            self.printed.display(printed_listing(replay))

    def _arrange(self, session: Session, replay: Replay) -> None:
        """Sizes do not depend on the step, so that the maze keeps still."""
        is_compared = len(session.player.replays) > 1
        self.heading.setVisible(is_compared)
        self.figures.setVisible(is_compared)
        home = self._lower if is_compared else self._upper
        if home.indexOf(self._texts) < 0:
            home.insertWidget(0 if is_compared else -1, self._texts)
        is_wide = replay.lesson.is_students and session.shows_code
        home.setStretchFactor(self._texts, 13 if is_wide else 9)
        lines = 3 if session.player.quiz or session.setup.code else 2
        if is_compared:
            lines = 7 if session.shows_code else 4
        self.sentence.setMinimumHeight(lines * self.fontMetrics().lineSpacing() + 4)
