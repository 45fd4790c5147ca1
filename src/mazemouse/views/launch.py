"""`play`: the window if one can open, else the terminal, else plain print."""

import sys
from pathlib import Path
from typing import Any

from mazemouse.core import limits
from mazemouse.core.errors import MazeError
from mazemouse.core.maze import Maze
from mazemouse.exercise.student import StudentModel
from mazemouse.generators.recipe import Recipe
from mazemouse.models.questions import Model
from mazemouse.player.scene import Scene
from mazemouse.views.display import Display


def play(subject: Maze | Model | type[Any] | None = None, terminal: bool = False) -> None:
    """Show the search of a maze, of any model, or of a student's class, until the user quits.

    With nothing given, it is a new classic maze. `terminal=True` asks for the terminal view.
    """
    display = None if terminal else Display()
    play_scene(_scene_of(subject), display)


def play_scene(scene: Scene, display: Display | None) -> None:
    limits.PLAYING.check(*scene.maze.size)
    if display and display.opens():
        from mazemouse.views.window.app import run_window

        run_window(scene)
    elif all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        from mazemouse.views.terminal.app import TerminalApp

        TerminalApp(scene).run()
        if display and display.advice:  # said last, or the terminal view would have covered it
            print(display.advice, file=sys.stderr)
    else:
        from mazemouse.views.plain import print_finished

        if display and display.advice:
            print(display.advice, file=sys.stderr)
        print_finished(scene)


def _scene_of(subject: Any) -> Scene:
    if subject is None:
        return Scene.made_from(Recipe.of())
    if isinstance(subject, Maze):
        return Scene.of_maze(subject)
    if isinstance(subject, type):
        file = getattr(sys.modules.get(subject.__module__), "__file__", None)
        if issubclass(subject, StudentModel) and file and "<locals>" not in subject.__qualname__:
            return Scene.made_from(Recipe.of(), code=Path(file), class_name=subject.__name__)
        subject = subject()
    if not all(hasattr(subject, name) for name in ("size", "mouse_loc", "search_maze")):
        raise MazeError(
            "play takes a Maze, a student's class that is saved in a file, or a model with "
            f"size, mouse_loc and search_maze. This is a {type(subject).__name__}."
        )
    return Scene.of_model(subject)
