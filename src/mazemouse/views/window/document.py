"""The maze as a document: new, open, draw, undo, save and export. Drawing is never lost unasked."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QUndoCommand, QUndoStack
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from mazemouse.core.errors import AmbiguousMazeError, MazeError
from mazemouse.core.limits import PLAYING
from mazemouse.core.maze import Maze
from mazemouse.generators.recipe import Recipe
from mazemouse.player.session import Session
from mazemouse.player.setup import Setup
from mazemouse.views.window.new_maze_dialog import NewMazeDialog
from mazemouse.views.window.reading_dialog import ReadingDialog

Answer = QMessageBox.StandardButton
SAVE_AS = "Classic text (*.txt);;PNG picture (*.png);;SVG picture (*.svg)"
EXPORT_AS = (
    "PNG of this step (*.png);;SVG of this step (*.svg);;Animation (*.gif);;Web page (*.html)"
)
DRAWN = "Your own maze"
MOST_HISTORY_CELLS = 2**28


class Stroke(QUndoCommand):
    def __init__(self, session: Session, maze: Maze) -> None:
        super().__init__()
        self._session = session
        self._before = session.setup.maze
        self._after = maze

    def redo(self) -> None:
        self._session.cut_to(self._session.setup.with_maze(self._after, DRAWN))

    def undo(self) -> None:
        self._session.cut_to(self._session.setup.with_maze(self._before, DRAWN))


class Document:
    def __init__(self, window: QWidget, session: Session) -> None:
        self._window = window
        self._session = session
        self._history = QUndoStack(window)
        self._path = Path("maze.txt")

    @property
    def history(self) -> QUndoStack:
        """It starts afresh once a maze that was not drawn is on show."""
        setup = self._session.setup
        if setup.title != DRAWN:
            self._history.clear()
            self._history.setUndoLimit(MOST_HISTORY_CELLS // setup.maze.walls.size)
        return self._history

    def may_leave(self) -> bool:
        if self.history.isClean():
            return True
        answer = QMessageBox.question(
            self._window,
            "Unsaved drawing",
            "Save the maze that you have drawn?",
            Answer.Save | Answer.Discard | Answer.Cancel,
            Answer.Save,
        )
        return self.save() if answer == Answer.Save else answer == Answer.Discard

    def replace(self, make: Callable[[Setup], Setup]) -> None:
        if self.may_leave():
            setup = self._session.setup
            self._session.change(lambda: make(setup))

    def ask_for_new(self) -> None:
        setup = self._session.setup
        dialog = NewMazeDialog(self._window, setup.recipe or Recipe.of(), setup.carving)
        if dialog.exec():
            recipe = dialog.recipe()
            carving = dialog.carving.isChecked()
            self.replace(lambda setup: setup.with_recipe(recipe, carving))

    def ask_to_open(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._window, "Open a maze", str(self._path.parent))
        if name:
            self.open(Path(name), {})

    def open(self, path: Path, answers: dict[str, str]) -> None:
        from mazemouse.formats.hints import Hints
        from mazemouse.formats.meaning import Reading
        from mazemouse.formats.reader import read_file

        def read() -> Reading | AmbiguousMazeError:
            try:
                return read_file(path, Hints.of(**answers), PLAYING)
            except AmbiguousMazeError as doubt:
                return doubt

        def then(found: Reading | AmbiguousMazeError) -> None:
            if isinstance(found, Reading):
                self._path = path.with_name("maze.txt")
                self.replace(lambda setup: setup.with_maze(found.maze, f"{path.name}. {found.how}"))
            elif (dialog := ReadingDialog(self._window, found, answers)).exec():
                self.open(path, dialog.answers())

        self._session.work(read, then)

    def draw(self, maze: Maze) -> None:
        if maze != self._session.setup.maze:
            self.history.push(Stroke(self._session, maze))

    def save(self) -> bool:
        from mazemouse.exports.saving import save_maze

        if not (path := self._ask_where("Save the maze", self._path, SAVE_AS)):
            return False
        try:
            save_maze(self._session.setup.maze, path)
        except MazeError as error:
            self._session.player.say(str(error))
            return False
        self._path = path
        self._session.player.say(f"Saved {path.name}.")
        self.history.setClean()
        return True

    def export(self) -> None:
        from mazemouse.exports.saving import export_replay

        session = self._session
        if session.job or not session.player.replays:
            return
        maze = session.setup.maze
        replay = session.player.replays[0].copy()  # the one that is shown may move on
        if path := self._ask_where("Export", self._path.with_name("search"), EXPORT_AS):
            session.work(
                lambda: export_replay(maze, replay, path),
                lambda _: session.player.say(f"Wrote {path.name}."),
            )

    def _ask_where(self, title: str, path: Path, kinds: str) -> Path | None:
        """The dialog adds the ending itself, so that it is the full name that it asks about."""
        offered = path if "." in path.stem else path.with_suffix("")  # any dot counts as an ending
        dialog = QFileDialog(self._window, title, str(offered), kinds)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)

        def follow(kind: str) -> None:
            dialog.setDefaultSuffix(kind.rpartition(".")[-1].rstrip(")"))

        dialog.filterSelected.connect(follow)
        follow(dialog.selectedNameFilter())
        return Path(dialog.selectedFiles()[0]) if dialog.exec() else None
