"""The maze: drawn crisply at any size, with zoom and pan, and drawn on when editing."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from mazemouse.core.maze import Maze
from mazemouse.core.words import Location
from mazemouse.drawing.palette import LOOKS, css
from mazemouse.drawing.themes import MARKED, POINTED
from mazemouse.drawing.tiles import DETAIL
from mazemouse.engine.grid import EXIT, MOUSE
from mazemouse.player.editing import Draft
from mazemouse.replay.replay import Replay
from mazemouse.views.window.painting import paint_cells, paint_name, paint_numbers, paint_ring
from mazemouse.views.window.viewport import Viewport

MOST_EXITS_RINGED = 20


class Canvas(QWidget):
    drawn = Signal(object)
    """A stroke has ended, and has made this maze."""
    moved = Signal(object)
    """The user has zoomed or panned this canvas."""
    chosen = Signal(object)
    """This location has been clicked."""

    def __init__(self, maze: Maze) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("The maze")
        self.view = Viewport(maze.size)
        self.maze = maze
        self.replay: Replay | None = None
        self.marked: Location | None = None
        self.names: dict[Location, str] = {}
        """The variables that hold a cell."""
        self.lit: Location | None = None
        """The cell of the entry that is being pointed at."""
        self.pen: Location | None = None
        """Where the keyboard is, when it draws or guesses."""
        self.editing = False
        self.follows = True
        self._draft: Draft | None = None
        self._pressed_at: QPointF | None = None
        self._grip: QPointF | None = None

    def display(self, maze: Maze, replay: Replay | None) -> None:
        if maze is not self.maze:
            self._let_go()  # a drag belongs to the maze that it began on
        if maze.size != self.view.size:
            self.view = Viewport(maze.size)
            self.pen = None
        self.maze = maze
        self.replay = replay
        self._measure()
        if replay and self.follows and not self.editing:
            self.view.keep_in_view(self.pen or replay.location(replay.mouse))
        self.update()

    def set_editing(self, editing: bool) -> None:
        self._let_go()
        self.editing = editing
        self.pen = None
        self.setCursor(Qt.CursorShape.CrossCursor if editing else Qt.CursorShape.ArrowCursor)

    def light(self, loc: Location | None) -> None:
        self.lit = loc
        self.update()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        """A factor of 0 fits the whole maze."""
        self.view.zoom_by(factor, self.view.room.center() if about is None else about)
        self.moved.emit(self)

    def pan(self, by: QPointF) -> None:
        self.follows = False
        self.view.pan(by)
        self.moved.emit(self)

    def toggle_following(self) -> None:
        self.follows = not self.follows
        self.moved.emit(self)

    def match(self, other: "Canvas") -> None:
        self.view.zoom = other.view.zoom
        self.view.centre = other.view.centre
        self.follows = other.follows
        self.update()

    @property
    def _rim(self) -> int:
        """Pixels round the maze, for its numbers and for a mark just off the grid."""
        return round(0.85 * self.fontMetrics().height() * self.devicePixelRatioF())

    def _measure(self) -> None:
        ratio = self.devicePixelRatioF()
        digits = len(str(max(self.view.size) - 1))
        left = round(self._rim * max(0.47 * digits + 0.35, 1))
        width = max(self.width() * ratio - left - self._rim, 1)
        height = max(self.height() * ratio - 2 * self._rim, 1)
        self.view.room = QRectF(left, self._rim, width, height)

    def _location(self, event: QMouseEvent) -> Location:
        return self.view.location_at(event.position() * self.devicePixelRatioF())

    def paintEvent(self, event: QPaintEvent) -> None:
        self._measure()
        rows, columns = self.view.visible()
        source = self._draft or self.replay or Draft(self.maze)
        codes = source.picture(_slice_of(rows), _slice_of(columns))
        font = QFont(self.font())
        font.setPixelSize(round(0.7 * self._rim))
        with QPainter(self) as painter:
            painter.scale(1 / self.devicePixelRatioF(), 1 / self.devicePixelRatioF())
            paint_cells(painter, self.view, codes)
            painter.setFont(font)
            painter.setPen(self.palette().placeholderText().color())
            paint_numbers(painter, self.view)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for loc, colour in self._rings():
                if loc:
                    paint_ring(painter, self.view, loc, colour, self._rim)
            for loc, name in self.names.items():
                paint_name(painter, self.view, loc, name)

    def _rings(self) -> list[tuple[Location | None, str]]:
        rings: list[tuple[Location | None, str]] = []
        if self.view.side < DETAIL:  # too small to find without help
            for loc in self.maze.exits[:MOST_EXITS_RINGED]:
                rings.append((loc, css(LOOKS[EXIT].colour)))
            mouse = self.replay.location(self.replay.mouse) if self.replay else self.maze.start
            rings.append((mouse, css(LOOKS[MOUSE].colour)))
        return [*rings, (self.marked, MARKED), (self.pen, POINTED), (self.lit, POINTED)]

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.002 ** event.angleDelta().y(), event.position() * self.devicePixelRatioF())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        loc = self._location(event)
        is_on_cell = event.button() == Qt.MouseButton.LeftButton and self.view.nearest(loc) == loc
        if is_on_cell and self.editing:
            self._draft = Draft(self.maze)
            self._draft.press(loc)
            self.update()
        else:
            self._grip = event.position()
            is_double = event.type() == QEvent.Type.MouseButtonDblClick  # it is one guess
            self._pressed_at = event.position() if is_on_cell and not is_double else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._draft:
            self._draft.drag(self.view.nearest(self._location(event)))
            self.update()
        elif self._grip is not None and self.view.zoom:
            self.pan((event.position() - self._grip) * self.devicePixelRatioF())
            self._grip = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        draft = self._draft
        pressed_at = self._pressed_at
        self._let_go()
        if draft:
            self.drawn.emit(draft.maze())
        elif pressed_at is not None:
            wobble = (event.position() - pressed_at).manhattanLength()
            if wobble < QApplication.startDragDistance():
                self.chosen.emit(self.view.nearest(self._location(event)))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:  # the release will go to a dialog
            self._let_go()
        return super().event(event)

    def _let_go(self) -> None:
        self._draft = None
        self._pressed_at = None
        self._grip = None
        self.update()


def _slice_of(numbers: range) -> slice:
    return slice(numbers.start, numbers.stop, numbers.step)
