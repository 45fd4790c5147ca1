"""A recipe is all that it takes to make the same maze again."""

from dataclasses import dataclass

from mazemouse.core.errors import MazeError
from mazemouse.core.maze import Maze
from mazemouse.generators.classic import classic_maze
from mazemouse.generators.corridors import CARVERS, carve
from mazemouse.generators.dice import settle_seed
from mazemouse.generators.options import SIZE, WALLS, Size, settle_size, settle_walls
from mazemouse.generators.trials import first_solvable

GENERATORS = ("classic", *CARVERS)


@dataclass(frozen=True)
class Recipe:
    generator: str
    size: tuple[int, int]
    walls: float
    seed: int
    solvable: bool

    @classmethod
    def of(
        cls,
        generator: str = "classic",
        size: Size = SIZE,
        walls: float = WALLS,
        seed: int | None = None,
        solvable: bool = False,
    ) -> "Recipe":
        """Check the options, round a corridor maze's size up to odd, and draw a missing seed."""
        if generator not in GENERATORS:
            choices = ", ".join(GENERATORS)
            raise MazeError(f"There is no generator {generator!r}. Choose from {choices}.")
        rows, columns = settle_size(size)
        if generator in CARVERS:
            rows, columns = settle_size((_up_to_odd(rows), _up_to_odd(columns)))
        return cls(generator, (rows, columns), settle_walls(walls), settle_seed(seed), solvable)

    def make(self) -> Maze:
        if self.generator in CARVERS:
            return carve(self.generator, self.size, self.seed)
        number = first_solvable(self.size, self.walls, self.seed) if self.solvable else 0
        return classic_maze(self.size, self.walls, self.seed, number)

    def __str__(self) -> str:
        rows, columns = self.size
        details = [self.generator, f"{rows} x {columns}"]
        if self.generator not in CARVERS:
            details.append(f"{self.walls * 100:g}% walls")
            if self.solvable:
                details.append("solvable")
        return ", ".join([*details, f"seed {self.seed}"])


def _up_to_odd(number: int) -> int:
    return number + 1 if number % 2 == 0 else number


def generate(
    generator: str = "classic",
    size: Size = SIZE,
    walls: float = WALLS,
    seed: int | None = None,
    solvable: bool = False,
) -> Maze:
    """Make a maze. Its `seed` makes it again, on every machine and in every release.

    "backtracker", "prim", "kruskal" and "wilson" carve corridors: they round an even size up to
    odd, take no notice of `walls`, and always have a way out.

    >>> generate("prim", size=20, seed=7).size
    (21, 21)
    """
    return Recipe.of(generator, size, walls, seed, solvable).make()
