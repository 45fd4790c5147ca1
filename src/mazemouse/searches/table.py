"""Every search, by the name that commands use. This imports no NumPy, so `--help` can list them."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from mazemouse.core.errors import MazeError

if TYPE_CHECKING:
    from mazemouse.engine.algorithms import Algorithm

SEARCHES = (
    "backtrack",
    "bfs",
    "astar",
)
"""Each is the `SEARCH` in searches/NAME.py, and is taught by the `LESSON` in lessons/NAME.py."""


@cache
def search_named(name: str) -> "Algorithm":
    if name not in SEARCHES:
        raise MazeError(f"There is no search {name!r}. Choose from {', '.join(SEARCHES)}.")
    search: Algorithm = import_module(f"mazemouse.searches.{name}").SEARCH
    return search
