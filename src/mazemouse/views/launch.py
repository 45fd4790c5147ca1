"""`play`: the window if one can open; else a notebook's cell, the terminal, or plain print."""

import os
import sys
from collections.abc import Iterable
from typing import Any

from mazemouse.core import limits
from mazemouse.core.errors import MazeError
from mazemouse.core.maze import Maze
from mazemouse.core.terminal import is_terminal
from mazemouse.exercise.student import StudentModel
from mazemouse.generators.recipe import Recipe, generate
from mazemouse.models.questions import Model
from mazemouse.player.setup import Setup
from mazemouse.replay.replay import Replay
from mazemouse.views.display import Display

OF_A_MODEL = ("size", "mouse_loc", "__getitem__", "search_maze")


def play(subject: Maze | Model | type[Any] | None = None, terminal: bool = False) -> None:
    """Show the search of a maze, of any model, or of a student's class, until the user quits.

    With nothing given, it is a new classic maze. `terminal=True` asks for the terminal view.
    """
    if isinstance(subject, type) and issubclass(subject, StudentModel):
        _play_class(subject, terminal)
    else:
        display = None if terminal else Display()
        play_setup(_setup_of(subject), display)


def play_setup(setup: Setup, display: Display | None) -> None:
    limits.PLAYING.check(*setup.maze.size)
    if display and display.opens():
        from mazemouse.views.window.app import run_window

        run_window(setup)
        return
    if _is_in_notebook() and setup.maze.walls.size <= limits.WEB_PAGE.cells:
        _show_inline(setup.replays())
        return
    if _has_terminal():
        from mazemouse.views.terminal.app import TerminalApp

        TerminalApp(setup).run()
    else:
        from mazemouse.views.plain import print_finished

        print_finished(setup)
    if display and display.advice:  # said last, or the terminal view would have covered it
        print(display.advice, file=sys.stderr)


def _has_terminal() -> bool:
    if "JPY_PARENT_PID" in os.environ:  # Jupyter runs a `!` command on a terminal with no keyboard
        return False
    return is_terminal(sys.stdin) and is_terminal(sys.stdout)


def _is_in_notebook() -> bool:
    ipython: Any = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


def _show_inline(replays: Iterable[Replay]) -> None:
    """A web player under the cell."""
    from mazemouse.exports.notebook import player_html

    for replay in replays:
        shown = {"text/html": player_html(replay), "text/plain": replay.ending}
        sys.modules["IPython"].display.display(shown, raw=True)


def _play_class(cls: type, terminal: bool) -> None:
    from mazemouse.player.guests import StudentFile, student_replay
    from mazemouse.runners.process import ChildProcess
    from mazemouse.views.classes import cells_of, file_of

    if _is_in_notebook() and (submission := cells_of(cls)):
        with ChildProcess() as run:
            _show_inline([student_replay(submission, generate(), run)])
        return
    display = None if terminal else Display()
    file = file_of(cls)
    code = StudentFile(file, cls.__name__) if file else None
    play_setup(Setup.made_from(Recipe.of(), code=code) if code else _setup_of(cls), display)


def _setup_of(subject: Any) -> Setup:
    if subject is None:
        return Setup.made_from(Recipe.of())
    if isinstance(subject, Maze):
        return Setup.of_maze(subject)
    if isinstance(subject, type):
        subject = subject()
    if not all(hasattr(subject, name) for name in OF_A_MODEL):
        raise MazeError(
            "play takes a Maze, a student's class from a file or a notebook, or a model with "
            f"size, mouse_loc, [loc] and search_maze. This is a {type(subject).__name__}."
        )
    return Setup.of_model(subject)
