"""Options that mean the same wherever they appear."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from mazemouse.core.errors import MazeError

if TYPE_CHECKING:
    from mazemouse.formats.meaning import Reading
    from mazemouse.generators.recipe import Recipe

Seed = Annotated[int | None, Option(metavar="N", help="The same seed makes the same maze.")]
Size = Annotated[str, Option(metavar="N|RxC", help="Rows by columns, walls included: 20 or 15x40.")]
Walls = Annotated[str, Option(metavar="SHARE", help="The chance that a cell is a wall, 0 to 1.")]
Solvable = Annotated[bool, Option("--solvable", help="Only a maze that has a way out.")]
Generator = Annotated[
    str, Option(metavar="NAME", help="classic, backtracker, prim, kruskal or wilson.")
]
Search = Annotated[str, Option(metavar="NAME", help="backtrack, bfs or astar.")]

File = Annotated[Path, Argument(metavar="FILE", help="A maze file, or - for standard input.")]
Wall = Annotated[
    str | None, Option(metavar="SYMBOLS", help="The symbols in the file that are walls.")
]
Start = Annotated[str | None, Option(metavar="PLACE", help="The start: ROW,COLUMN or its symbol.")]
Exit = Annotated[str | None, Option(metavar="PLACE", help="The exit: ROW,COLUMN or its symbol.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object, and nothing else.")]


def size_of(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*(-?\d{1,20})(?:\s*[xX×,*]\s*(-?\d{1,20}))?\s*", text)):
        raise MazeError(f"The size must be like 20 or 15x40, not {text!r}.")
    return int(match[1]), int(match[2] or match[1])


def share_of(text: str) -> float:
    try:
        return float(text.removesuffix("%").replace(",", ".")) / (100 if text.endswith("%") else 1)
    except ValueError:
        raise MazeError(f"The share of walls must be like 0.4 or 40%, not {text!r}.") from None


def recipe_of(generator: str, size: str, walls: str, seed: int | None, solvable: bool) -> "Recipe":
    from mazemouse.generators.recipe import Recipe

    return Recipe.of(generator.lower(), size_of(size), share_of(walls), seed, solvable)


def search_of(name: str) -> str:
    from mazemouse.searches.solver import named

    named(name.lower())
    return name.lower()


def read(file: Path, wall: str | None, start: str | None, exit: str | None) -> "Reading":
    from mazemouse.formats.reader import read_file, read_stream

    if str(file) == "-":
        return read_stream(sys.stdin.buffer, wall, start, exit)
    return read_file(file, wall, start, exit)


def tell(news: object) -> None:
    """Anything that is not the result goes to standard error, so that pipes stay clean."""
    print(news, file=sys.stderr)
