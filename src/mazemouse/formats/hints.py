"""What the user says about a file: `--wall`, `--start` and `--exit`."""

import re
from collections.abc import Iterable, Sequence
from numbers import Integral
from typing import Any, NamedTuple, TypeAlias

from mazemouse.core.errors import MazeError
from mazemouse.core.words import Location

Place: TypeAlias = str | int | Sequence[int]
"""A (row, column) pair, "ROW,COLUMN", or the symbol or colour that marks the cell."""
Places: TypeAlias = Place | Iterable[Place]

ROW_AND_COLUMN = re.compile(r"[\s\[(]*(-?\d{1,20})\s*[, ]\s*(-?\d{1,20})[\s\])]*")


class Hints(NamedTuple):
    """A place here is a location, or else the name of a mark."""

    wall: str | None
    starts: list[Location | str]
    exits: list[Location | str]

    @classmethod
    def of(
        cls, wall: str | None = None, start: Place | None = None, exit: Places | None = None
    ) -> "Hints":
        if not isinstance(wall, str | Integral | None):
            raise MazeError(f"The wall must be text, such as '#' or 'black', not {wall!r}.")
        symbols = None if wall is None else str(wall)
        starts = [] if start is None else [_place(start, "start")]
        exits = [_place(place, "exit") for place in _each(exit)]
        return cls(symbols, starts, exits)

    @property
    def symbols(self) -> str:
        """All that the user has named."""
        names = [self.wall, *self.starts, *self.exits]
        return "".join(name for name in names if isinstance(name, str))


def _each(places: Any) -> list[Any]:
    """Several places are a list of them, or text with semicolons between, or a list of such."""
    if places is None:
        return []
    is_list = isinstance(places, Iterable) and not isinstance(places, str)
    items = list(places) if is_list else [places]
    if _is_pair(items):
        return [items]
    return [place for item in items for place in _between_semicolons(item)]


def _between_semicolons(item: Any) -> list[Any]:
    parts = item.split(";") if isinstance(item, str) else []
    return [part.strip() for part in parts if part.strip()] or [item]


def _is_pair(items: list[Any]) -> bool:
    return len(items) == 2 and all(isinstance(item, Integral) for item in items)


def _place(place: Any, what: str) -> Location | str:
    if isinstance(place, str | Integral):
        if pair := ROW_AND_COLUMN.fullmatch(str(place)):
            return Location(int(pair[1]), int(pair[2]))
        return str(place)
    if isinstance(place, Iterable) and _is_pair(items := list(place)):
        return Location(*map(int, items))
    raise MazeError(f"Each {what} must be a (row, column) pair or a symbol, not {place!r}.")
