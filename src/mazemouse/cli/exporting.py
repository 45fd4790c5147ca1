"""`export`."""

from pathlib import Path
from typing import Any

import click

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar
from mazemouse.core.errors import MazeError
from mazemouse.player.gallery import EXAMPLES


@click.command()
@click.argument("file", type=o.PATH, required=False)
@o.example
@o.output("OUT", ".png, .svg, .gif or .html.", required=True)
@o.value("--step", "N", "For a still picture: 0 is the bare maze. Without it, the end.", type=int)
@o.flag("--route", "For a still picture: the route, without the cells only visited.")
@o.search
@o.reading
def export(
    file: Path | None,
    example: str | None,
    output: Path,
    step: int | None,
    route: bool,
    search: str,
    **how: Any,
) -> None:
    """Draw a search as a picture, an animation or a web page.

    \b
    Examples:
      mazemouse export maze.png -o replay.html
      mazemouse export maze.png -o bare.svg --step 0
      mazemouse export maze.png -o answer.png --route --search bfs
      mazemouse export --example dead-ends -o lecture.png
    """
    from mazemouse.core.targets import check_target
    from mazemouse.exports.endings import format_of
    from mazemouse.exports.saving import export_search

    if bool(file) == bool(example):
        raise MazeError("Give a maze's file, or --example NAME. See `mazemouse export --help`.")
    if file and output.exists() and file.exists() and output.samefile(file):
        raise MazeError(f"{output} is the maze's own file. Choose another name with -o.")
    form = format_of(output)
    check_target(output, form.kind)
    with progress_bar():
        source = o.read(file, limit=form.limit, **how) if file else EXAMPLES[example or ""]
        export_search(source.maze, search, output, step, route)
