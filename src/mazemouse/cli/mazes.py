"""`new` and `solve`."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar
from mazemouse.core.words import MESSAGES, Cell, Status, counted

if TYPE_CHECKING:
    from mazemouse.searches.solver import Result

PAIRS_AT_ONCE = 2**16


def new(
    output: Annotated[
        Path | None,
        Option("-o", "--output", metavar="FILE", help="Text, or a .png or .svg picture."),
    ] = None,
    seed: o.Seed = None,
    size: o.Size = "20",
    walls: o.Walls = "0.4",
    solvable: o.Solvable = False,
    generator: o.Generator = "classic",
) -> None:
    """Make a maze. Its seed goes to standard error.

    \b
    Examples:
      mazemouse new --seed 7
      mazemouse new --generator prim --size 15x41 -o maze.png
    """
    from mazemouse.core.maze import classic_lines
    from mazemouse.views.plain import is_printable, print_letters, too_large

    recipe = o.recipe_of(generator, size, walls, seed, solvable)
    with progress_bar():
        maze = recipe.make()
    if output and str(output) != "-":
        from mazemouse.exports.saving import save_maze

        save_maze(maze, output)
    elif not sys.stdout.isatty():
        sys.stdout.buffer.writelines(classic_lines(maze.letters()))
        sys.stdout.flush()
    elif is_printable(maze.size):
        print_letters(maze.letters())
    else:
        print(f"{too_large(maze.size)} Save it with -o FILE and the seed below.")
    o.tell(f"seed {recipe.seed}")


def solve(
    file: o.File,
    search: o.Search = "backtrack",
    as_json: o.Json = False,
    wall: o.Wall = None,
    start: o.Start = None,
    exit: o.Exit = None,
) -> None:
    """Search a maze, and print it with the route as tracks (T).

    \b
    Examples:
      mazemouse new | mazemouse solve -
      mazemouse solve maze.png --search bfs --json
    """
    from mazemouse.searches import solver

    search = o.search_of(search)
    with progress_bar():
        reading = o.read(file, wall, start, exit)
        result = solver.solve(reading.maze, search)
    o.tell(reading.how)
    if as_json:
        _print_json(result)
    else:
        _print_route(result)


def _print_route(result: "Result") -> None:
    from mazemouse.core.maze import letter
    from mazemouse.views.plain import is_printable, print_letters, too_large

    if is_printable(result.maze.size):
        letters = result.maze.letters()
        letters[tuple(result.path[1:-1].T)] = letter(Cell.TRACK)
        print_letters(letters)
    else:
        print(too_large(result.maze.size))
    print(MESSAGES[Status.EXIT_FOUND if result.found else Status.NO_EXIT_FOUND])
    route = f" The route is {counted(result.moves, 'move')}." if result.found else ""
    print(f"The search took {counted(result.steps, 'step')}.{route}")


def _print_json(result: "Result") -> None:
    """The path is written a piece at a time: as Python lists, a long one would fill the memory."""
    facts = {
        "found": result.found,
        "steps": result.steps,
        "search": result.search,
        "size": result.maze.size,
    }
    sys.stdout.write(json.dumps(facts)[:-1] + ', "path": [')
    for first in range(0, len(result.path), PAIRS_AT_ONCE):
        part = result.path[first : first + PAIRS_AT_ONCE]
        sys.stdout.write(
            ", " * bool(first) + ", ".join(["[%d, %d]"] * len(part)) % tuple(part.ravel().tolist())
        )
    print("]}")
