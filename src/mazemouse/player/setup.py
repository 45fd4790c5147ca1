"""What to play: a maze, and who searches it."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from mazemouse.core import limits
from mazemouse.core.maze import Maze
from mazemouse.generators.corridors import CARVERS
from mazemouse.generators.recipe import Recipe
from mazemouse.lessons.table import LESSONS
from mazemouse.models.questions import Model
from mazemouse.player.replays import search_replay
from mazemouse.replay.recorder import record_carving
from mazemouse.replay.replay import Replay

if TYPE_CHECKING:
    from mazemouse.player.guests import GuestModel, StudentFile


@dataclass(frozen=True)
class Setup:
    maze: Maze
    title: str
    recipe: Recipe | None = None
    """What the next new maze is like."""
    search: str = "backtrack"
    rival: str | None = None
    """A second search, shown beside the first."""
    carving: bool = False
    """Play the making of the maze, in place of a search."""
    code: "StudentFile | None" = None
    model: "GuestModel | None" = None

    @classmethod
    def made_from(cls, recipe: Recipe, **options: Any) -> "Setup":
        limits.PLAYING.check(*recipe.size)
        return cls(recipe.make(), str(recipe), recipe, **options)

    @classmethod
    def of_maze(cls, maze: Maze, **options: Any) -> "Setup":
        rows, columns = maze.size
        seed = "" if maze.seed is None else f", seed {maze.seed}"
        return cls(maze, f"{rows} x {columns}{seed}", **options)

    @classmethod
    def of_model(cls, model: Model) -> "Setup":
        from mazemouse.player.guests import GuestModel

        guest = GuestModel(model)
        return cls.of_maze(guest.maze, model=guest)

    @property
    def guest(self) -> "StudentFile | GuestModel | None":
        """Whoever searches in the place of our own search."""
        return self.code or self.model

    def with_maze(self, maze: Maze, title: str) -> "Setup":
        return replace(self, maze=maze, title=title, carving=False, model=None)

    def with_recipe(self, recipe: Recipe, carving: bool = False) -> "Setup":
        made = Setup.made_from(recipe)
        carving = carving and recipe.generator in CARVERS
        return replace(self.with_maze(made.maze, made.title), recipe=recipe, carving=carving)

    def next(self) -> "Setup":
        """The same again, on a new maze."""
        if self.model and (model := self.model.renewed()):
            return Setup.of_maze(model.maze, model=model, rival=self.rival)
        old = self.recipe or Recipe.of()
        fresh = Recipe.of(old.generator, old.size, old.walls, None, old.solvable)
        return self.with_recipe(fresh, self.carving)

    def replays(self) -> list[Replay]:
        """Run and record it. This is the long work."""
        if self.carving and self.recipe:
            recording = record_carving(self.recipe, self.maze)
            return [Replay(recording, LESSONS[self.recipe.generator], "The maze is finished.")]
        guest = self.guest
        first = guest.replay(self.maze) if guest else search_replay(self.maze, self.search)
        return [first, search_replay(self.maze, self.rival)] if self.rival else [first]
