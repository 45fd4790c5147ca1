"""`worksheet`."""

from glob import glob
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar
from mazemouse.core import limits
from mazemouse.core.errors import MazeError
from mazemouse.core.targets import check_target
from mazemouse.core.words import counted
from mazemouse.player.gallery import EXAMPLES

PAPER = click.Choice(["a4", "letter"], case_sensitive=False)
TRACED = click.Choice(["backtrack", "bfs"], case_sensitive=False)


@click.command()
@click.argument("files", nargs=-1, type=o.PATH, metavar="[FILE]...")
@o.output("OUT.pdf", "The PDF to write.", required=True)
@o.value("--count", "N", "How many different mazes to make.", default=1)
@o.value("--paper", "NAME", "a4 or letter.", type=PAPER, default="a4")
@o.value("--search", "NAME", "backtrack or bfs.", type=TRACED, default="backtrack")
@o.example
@o.making(size="7")
@o.reading
def worksheet(
    files: tuple[Path, ...],
    output: Path,
    count: int,
    paper: str,
    search: str,
    example: str | None,
    wall: str | None,
    start: str | None,
    exit: tuple[str, ...],
    **making: Any,
) -> None:
    """Make sheets on which to trace a search, and their answer key.

    The mazes are those in your files, or an example, or else new ones.

    \b
    Examples:
      mazemouse worksheet --count 30 --paper letter -o sheets.pdf
      mazemouse worksheet maze.png -o mine.pdf
      mazemouse worksheet --example loop --search bfs -o queue.pdf
    """
    from mazemouse.exports.puzzles import check_count, new_puzzles, puzzle_of
    from mazemouse.exports.worksheet import A_WORKSHEET, write_worksheet

    if output.suffix.lower() != ".pdf":
        raise MazeError(f"A worksheet is a PDF: end the name {output.name} in .pdf.")
    check_target(output, A_WORKSHEET)
    with progress_bar():
        seed = ""
        if files and example:
            raise MazeError("Give files or --example, and not both.")
        if example:
            _refuse(["count", "wall", "start", "exit", *making], "does not go with --example.")
            puzzles = [puzzle_of(EXAMPLES[example].maze, example, search)]
        elif files:
            files = tuple(file for name in files for file in _matching(name))
            _refuse(["count", *making], "is for new mazes. Each of your files makes one sheet.")
            check_count(len(files))
            puzzles = []
            for file in files:
                with o.naming(file):
                    reading = o.read(file, wall, start, exit, limits.WORKSHEET)
                    puzzles.append(puzzle_of(reading.maze, file.name, search))
        else:
            _refuse(["wall", "start", "exit"], "says how to read a file, and none is named.")
            recipe = o.recipe_of(**making)
            puzzles = new_puzzles(recipe, count, search)
            seed = f" seed {recipe.seed}"
        key_starts = write_worksheet(puzzles, paper, output, search)
    mazes = counted(len(puzzles), "maze")
    o.tell(f"Wrote {mazes}; the answer key starts on page {key_starts}.{seed}")


def _matching(name: Path) -> list[Path]:
    """Windows leaves `*.png` for the program to expand."""
    matches = [] if name.exists() else sorted(glob(str(name)))  # noqa: PTH207
    return list(map(Path, matches)) or [name]


def _refuse(options: list[str], why: str) -> None:
    """An option that would be ignored is an error."""
    context = click.get_current_context()
    for name in options:
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            raise MazeError(f"--{name} {why}")
