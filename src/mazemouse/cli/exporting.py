"""`export` and `worksheet`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar
from mazemouse.core.errors import MazeError
from mazemouse.core.words import counted


def export(
    file: o.File,
    output: Annotated[
        Path, Option("-o", "--output", metavar="OUT", help=".png, .svg, .gif or .html.")
    ],
    step: Annotated[
        int | None,
        Option(metavar="N", help="For a still picture: 0 is the bare maze. Without it, the end."),
    ] = None,
    search: o.Search = "backtrack",
    wall: o.Wall = None,
    start: o.Start = None,
    exit: o.Exit = None,
) -> None:
    """Draw a search as a picture, an animation or a web page.

    \b
    Examples:
      mazemouse export maze.png -o replay.html
      mazemouse export maze.png -o bare.svg --step 0
    """
    from mazemouse.exports.saving import export_search

    search = o.search_of(search)
    if output.exists() and file.exists() and output.samefile(file):
        raise MazeError(f"{output} is the maze's own file. Choose another name with -o.")
    with progress_bar():
        export_search(o.read(file, wall, start, exit).maze, search, output, step)


def worksheet(
    output: Annotated[Path, Option("-o", "--output", metavar="OUT.pdf", help="The PDF to write.")],
    count: Annotated[int, Option(metavar="N", help="How many different mazes.")] = 1,
    paper: Annotated[str, Option(metavar="NAME", help="a4 or letter.")] = "a4",
    seed: o.Seed = None,
    size: o.Size = "7",
    walls: o.Walls = "0.4",
    solvable: o.Solvable = False,
    generator: o.Generator = "classic",
) -> None:
    """Make mazes to trace on paper, and their answer key.

    \b
    Example:
      mazemouse worksheet --count 30 --paper letter -o sheets.pdf
    """
    from mazemouse.exports.puzzles import puzzles
    from mazemouse.exports.worksheet import PAPERS, write_worksheet

    if paper.lower() not in PAPERS:
        raise MazeError(f"There is no paper {paper!r}. Choose from {', '.join(PAPERS)}.")
    if output.suffix.lower() != ".pdf":
        raise MazeError(f"A worksheet is a PDF: end the name {output.name} in .pdf.")
    recipe = o.recipe_of(generator, size, walls, seed, solvable)
    with progress_bar():
        write_worksheet(puzzles(recipe, count), paper.lower(), output)
    o.tell(
        f"Wrote {counted(count, 'maze')}; the answer key starts on page {count + 1}. "
        f"seed {recipe.seed}"
    )
