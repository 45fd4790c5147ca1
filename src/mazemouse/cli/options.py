"""Options that mean the same wherever they appear."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mazemouse.core.errors import MazeError
from mazemouse.core.limits import ANY_MAZE, Limit
from mazemouse.exercise.names import NAMES as EXERCISES
from mazemouse.player.gallery import EXAMPLES
from mazemouse.searches.table import SEARCHES

if TYPE_CHECKING:
    from mazemouse.formats.meaning import Reading
    from mazemouse.generators.recipe import Recipe

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
PATH = click.Path(path_type=Path, readable=False)
EXAMPLE = click.Choice(EXAMPLES, case_sensitive=False)
EXERCISE = click.Choice(EXERCISES, case_sensitive=False)
SEARCH = click.Choice(SEARCHES, case_sensitive=False)


def _together(*options: Decorator) -> Decorator:
    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def flag(name: str, help: str) -> Decorator:
    return click.option(name, is_flag=True, help=help)


def value(name: str, metavar: str, help: str, **details: Any) -> Decorator:
    return click.option(name, metavar=metavar, help=help, show_default=True, **details)


def output(metavar: str, help: str, **details: Any) -> Decorator:
    return click.option("-o", "--output", type=PATH, metavar=metavar, help=help, **details)


seed = value("--seed", "N", "The same seed makes the same maze.", type=int)
example = value("--example", "NAME", "A built-in maze, such as sentinel.", type=EXAMPLE)
search = value(
    "--search", "NAME", f"One of {', '.join(SEARCHES)}.", type=SEARCH, default="backtrack"
)
as_json = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object, and nothing else."
)
reading = _together(
    value("--wall", "SYMBOLS", "The symbols, or in a picture the colours, that are walls."),
    value("--start", "PLACE", "The start: ROW,COLUMN, or its symbol or colour."),
    value("--exit", "PLACE", "An exit, in the same way. Repeat it for several.", multiple=True),
)


def making(size: str = "20") -> Decorator:
    return _together(
        seed,
        value("--size", "N|RxC", "Rows by columns, walls included: 20 or 15x40.", default=size),
        value("--walls", "SHARE", "The chance that a cell is a wall, 0 to 1.", default="0.4"),
        flag("--solvable", "Only a maze that has a way out."),
        value(
            "--generator",
            "NAME",
            "classic, backtracker, prim, kruskal or wilson.",
            default="classic",
        ),
    )


def size_of(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*(-?\d{1,20})(?:\s*[xX×,*]\s*(-?\d{1,20}))?\s*", text)):
        raise MazeError(f"The size must be like 20 or 15x40, not {text!r}.")
    rows = match[1]
    columns = match[2] or rows
    return int(rows), int(columns)


def share_of(text: str) -> float:
    try:
        number = float(text.removesuffix("%").replace(",", "."))
    except ValueError:
        raise MazeError(f"The share of walls must be like 0.4 or 40%, not {text!r}.") from None
    return number / 100 if text.endswith("%") else number


def recipe_of(generator: str, size: str, walls: str, seed: int | None, solvable: bool) -> "Recipe":
    from mazemouse.generators.recipe import Recipe

    return Recipe.of(generator.lower(), size_of(size), share_of(walls), seed, solvable)


def read(
    file: Path, wall: str | None, start: str | None, exit: tuple[str, ...], limit: Limit = ANY_MAZE
) -> "Reading":
    """`limit` is that of the maze's use, so that a file past it is refused unread."""
    from mazemouse.formats.hints import Hints
    from mazemouse.formats.reader import read_file, read_stream

    hints = Hints.of(wall, start, exit)
    if str(file) == "-":
        return read_stream(sys.stdin.buffer, hints, limit)
    return read_file(file, hints, limit)


@contextmanager
def naming(file: Path) -> Iterator[None]:
    """Of several files, a refusal must say which it means."""
    try:
        yield
    except MazeError as error:
        if file.name in str(error):
            raise
        raise MazeError(f"{file}: {error}") from error


def tell(news: object) -> None:
    """Anything that is not the result goes to standard error, so that pipes stay clean."""
    print(news, file=sys.stderr)
