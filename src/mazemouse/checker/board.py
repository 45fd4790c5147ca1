"""A small maze as rows of classic letters, which is the easiest form to turn, cut and show."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from mazemouse.core.words import CELLS, Cell, Location

ARROWS = "<^>v"


@dataclass(frozen=True)
class Board:
    rows: tuple[str, ...]

    @classmethod
    def of(cls, text: str) -> "Board":
        """From classic text, or the short form XPM/WPW."""
        return cls(tuple(text.replace(" ", "").replace("/", "\n").split()))

    @cached_property
    def cells(self) -> dict[Location, Cell]:
        cells = {}
        for row, letters in enumerate(self.rows):
            for column, letter in enumerate(letters):
                cells[Location(row, column)] = CELLS[letter]
        return cells

    @cached_property
    def start(self) -> Location:
        return next(loc for loc, cell in self.cells.items() if cell is Cell.MOUSE)

    @property
    def size(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @cached_property
    def shortest_route(self) -> list[Location]:
        """From the start to an exit. It is empty if there is no way out."""
        came_from = {self.start: self.start}
        reached = [self.start]
        for here in reached:
            if self.is_exit(here):
                route = [here]
                while route[-1] != self.start:
                    route.append(came_from[route[-1]])
                return route[::-1]
            for there in here.neighbours():
                if self.is_open(there) and there not in came_from:
                    came_from[there] = here
                    reached.append(there)
        return []

    @property
    def solvable(self) -> bool:
        return bool(self.shortest_route)

    def is_open(self, loc: Location) -> bool:
        return self.cells.get(loc, Cell.WALL) is not Cell.WALL

    def is_exit(self, loc: Location) -> bool:
        return self.cells.get(loc) is Cell.EXIT

    def put(self, loc: Location, cell: Cell) -> "Board":
        rows = list(self.rows)
        letters = rows[loc.row]
        rows[loc.row] = letters[: loc.column] + cell.value + letters[loc.column + 1 :]
        return Board(tuple(rows))

    def transposed(self) -> "Board":
        return Board(tuple(map("".join, zip(*self.rows, strict=True))))

    def orientations(self) -> Iterator["Board"]:
        """The board turned and mirrored every way, so that no order of directions is favoured."""
        board = self
        for _ in range(4):
            yield board
            board = board.transposed()
            yield board
            board = Board(board.rows[::-1])

    def walled(self) -> "Board":
        """In a square of walls, where neither the grid's edge nor its shape can matter."""
        side = max(self.size) + 2
        rows = [""] + [f"W{row}" for row in self.rows]
        rows += [""] * (side - len(rows))
        return Board(tuple(row.ljust(side, "W") for row in rows))

    def with_routes(self, routes: Mapping[str, list[Location]]) -> str:
        """A copy for each route, side by side, with an arrow on each cell between its ends."""
        copies = []
        for title, route in routes.items():
            letters = [list(row) for row in self.rows]
            for here, there in pairwise(route[1:]):
                letters[here.row][here.column] = ARROWS[here.neighbours().index(there)]
            lines = [title, *map(" ".join, letters)]
            width = max(map(len, lines))
            copies.append([line.ljust(width) for line in lines])
        return "\n".join("     ".join(parts).rstrip() for parts in zip(*copies, strict=True))

    @property
    def short(self) -> str:
        return "/".join(self.rows)

    def __str__(self) -> str:
        return "".join(" ".join(row) + " \n" for row in self.rows)
