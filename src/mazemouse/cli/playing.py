"""`play`."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar
from mazemouse.core import limits
from mazemouse.core.errors import MazeError
from mazemouse.player.gallery import EXAMPLES, parse_short


@click.command()
@click.argument("file", type=o.PATH, required=False)
@o.flag("--terminal", "Play in the terminal.")
@o.value("--code", "STUDENT.py", "Play a student's search.", type=o.PATH)
@o.value("--maze", "XPM/WPW", "A tiny maze, in place of a file.")
@o.example
@o.search
@o.value("--compare", "NAME", "A second search, beside the first.", type=o.SEARCH)
@o.flag("--carve", "Watch the generator make the maze.")
@o.reading
@o.making()
def play(
    file: Path | None,
    terminal: bool,
    code: Path | None,
    maze: str | None,
    example: str | None,
    search: str,
    compare: str | None,
    carve: bool,
    wall: str | None,
    start: str | None,
    exit: tuple[str, ...],
    **making: Any,
) -> None:
    """Watch a search, in a window or in the terminal.

    Space starts and pauses, Right and Left step, End and Home jump, N makes a new maze.

    \b
    Examples:
      mazemouse play --seed 7 --solvable
      mazemouse play --example long-way --compare bfs
      mazemouse play --generator wilson --carve
      mazemouse play --code my_maze.py --maze XPM/WPW
    """
    from mazemouse.views.display import Display

    sources = [source for source in (file, maze, example) if source is not None]
    if len(sources) > 1:
        raise MazeError("Give only one of a file, --maze and --example.")
    display = None if terminal else Display()

    from mazemouse.player.setup import Setup
    from mazemouse.views.launch import play_setup

    recipe = o.recipe_of(**making)
    if carve and (recipe.generator == "classic" or sources):
        raise MazeError(
            "--carve needs a new maze from --generator backtracker, prim, kruskal or wilson."
        )
    with progress_bar():
        if file:
            reading = o.read(file, wall, start, exit, limits.PLAYING)
            setup = Setup(reading.maze, f"{file.name}. {reading.how}", recipe)
        elif maze is not None:
            setup = Setup.of_maze(parse_short(maze), recipe=recipe)
        elif example is not None:
            setup = Setup(EXAMPLES[example].maze, EXAMPLES[example].point, recipe)
        else:
            setup = Setup.made_from(recipe, carving=carve)
    setup = replace(setup, search=search, rival=compare)
    if code:
        from mazemouse.exercise.handins import read_submission
        from mazemouse.player.guests import StudentFile

        read_submission(code)  # a missing file is an error here, and not news in the window
        limits.STUDENTS_CODE.check(*setup.maze.size)
        if search != "backtrack":
            raise MazeError(
                f"--code plays the student's search. For one beside it, use --compare {search}."
            )
        setup = replace(setup, code=StudentFile(code))
    play_setup(setup, display)
