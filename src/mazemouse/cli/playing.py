"""`play`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar
from mazemouse.core.errors import MazeError
from mazemouse.core.limits import MOST_STUDENT_CELLS, check_size


def play(
    file: Annotated[
        Path | None, Argument(metavar="[FILE]", help="A maze file. Without one, a new maze.")
    ] = None,
    terminal: Annotated[bool, Option("--terminal", help="Play in the terminal.")] = False,
    code: Annotated[
        Path | None, Option(metavar="STUDENT.py", help="Play a student's search.")
    ] = None,
    maze: Annotated[
        str | None, Option(metavar="XPM/WPW", help="A tiny maze, in place of a file.")
    ] = None,
    example: Annotated[
        str | None, Option(metavar="NAME", help="A built-in maze, such as sentinel.")
    ] = None,
    search: o.Search = "backtrack",
    compare: Annotated[
        str | None, Option(metavar="NAME", help="A second search, beside the first.")
    ] = None,
    carve: Annotated[bool, Option("--carve", help="Watch the generator make the maze.")] = False,
    seed: o.Seed = None,
    size: o.Size = "20",
    walls: o.Walls = "0.4",
    solvable: o.Solvable = False,
    generator: o.Generator = "classic",
    wall: o.Wall = None,
    start: o.Start = None,
    exit: o.Exit = None,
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

    if sum(source is not None for source in (file, maze, example)) > 1:
        raise MazeError("Give only one of a file, --maze and --example.")
    display = None if terminal else Display()

    from mazemouse.player.gallery import EXAMPLES, parse_short
    from mazemouse.player.scene import Scene
    from mazemouse.views.launch import play_scene

    recipe = o.recipe_of(generator, size, walls, seed, solvable)
    if carve and (recipe.generator == "classic" or file or maze or example):
        raise MazeError(
            "--carve needs a new maze from --generator backtracker, prim, kruskal or wilson."
        )
    if example is not None and example not in EXAMPLES:
        raise MazeError(f"There is no example {example!r}. Choose from {', '.join(EXAMPLES)}.")
    with progress_bar():
        if file:
            reading = o.read(file, wall, start, exit)
            scene = Scene(reading.maze, f"{file.name}. {reading.how}", recipe)
        elif maze is not None:
            scene = Scene.of_maze(parse_short(maze), recipe=recipe)
        elif example:
            scene = Scene(EXAMPLES[example].maze, EXAMPLES[example].point, recipe)
        else:
            scene = Scene.made_from(recipe, carving=carve)
    if code:
        from mazemouse.checker.submission import Submission

        Submission.read(code)  # a missing file is an error here, and not news in the window
        check_size(*scene.maze.size, MOST_STUDENT_CELLS, "a student's code")
        if search.lower() != "backtrack":
            raise MazeError(
                f"--code plays the student's search. For one beside it, use --compare {search}."
            )
    rival = o.search_of(compare) if compare else None
    play_scene(replace(scene, search=o.search_of(search), rival=rival, code=code), display)
