"""What to play: a maze, and who searches it."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mazemouse.core import limits
from mazemouse.core.maze import Maze
from mazemouse.core.words import Cell
from mazemouse.generators.corridors import CARVERS
from mazemouse.generators.recipe import Recipe
from mazemouse.lessons.table import LESSONS
from mazemouse.models.questions import Model
from mazemouse.player.lane import Lane
from mazemouse.replay.observer import grid_of
from mazemouse.replay.recorder import record_carving


@dataclass(frozen=True)
class Scene:
    maze: Maze
    title: str
    recipe: Recipe | None = None
    """What the next new maze is like."""
    search: str = "backtrack"
    rival: str | None = None
    """A second search, shown beside the first."""
    carving: bool = False
    """Play the making of the maze, in place of a search."""
    code: Path | None = None
    class_name: str | None = None
    model: Model | None = None

    @classmethod
    def made_from(cls, recipe: Recipe, **options: Any) -> "Scene":
        limits.PLAYING.check(*recipe.size)
        return cls(recipe.make(), str(recipe), recipe, **options)

    @classmethod
    def of_maze(cls, maze: Maze, **options: Any) -> "Scene":
        rows, columns = maze.size
        seed = "" if maze.seed is None else f", seed {maze.seed}"
        return cls(maze, f"{rows} x {columns}{seed}", **options)

    @classmethod
    def of_model(cls, model: Model) -> "Scene":
        maze = getattr(model, "maze", None)
        return cls.of_maze(maze if isinstance(maze, Maze) else _maze_of(model), model=model)

    @property
    def has_guest(self) -> bool:
        return bool(self.code or self.model)

    def with_maze(self, maze: Maze, title: str) -> "Scene":
        return replace(self, maze=maze, title=title, carving=False, model=None)

    def with_recipe(self, recipe: Recipe, carving: bool = False) -> "Scene":
        made = Scene.made_from(recipe)
        carving = carving and recipe.generator in CARVERS
        return replace(self.with_maze(made.maze, made.title), recipe=recipe, carving=carving)

    def with_search(self, search: str) -> "Scene":
        """A guest's search is never dropped: a built-in one goes beside it."""
        return (
            replace(self, rival=search)
            if self.has_guest
            else replace(self, search=search, carving=False)
        )

    def next(self) -> "Scene":
        """The same again, on a new maze."""
        if self.model and (create_maze := getattr(self.model, "create_maze", None)):
            create_maze()
            return replace(Scene.of_model(self.model), rival=self.rival)
        old = self.recipe or Recipe.of()
        fresh = Recipe.of(old.generator, old.size, old.walls, None, old.solvable)
        return self.with_recipe(fresh, self.carving)

    def lanes(self) -> list[Lane]:
        """Run and record it. This is the long work."""
        if self.carving and self.recipe:
            recording = record_carving(self.recipe, self.maze)
            return [Lane(recording, LESSONS[self.recipe.generator], "The maze is finished.")]
        rivals = [Lane.searching(self.maze, self.rival)] if self.rival else []
        return [self._first_lane(), *rivals]

    def _first_lane(self) -> Lane:
        if not self.has_guest:
            return Lane.searching(self.maze, self.search)
        from mazemouse.checker.submission import Submission
        from mazemouse.player.guests import model_lane, student_lane

        if self.code:
            return student_lane(Submission.read(self.code, self.class_name), self.maze)
        assert self.model
        return model_lane(self.model)


def _maze_of(model: Model) -> Maze:
    grid = grid_of(model)
    walls = [[cell is Cell.WALL for cell in cells] for cells in grid]
    exits = [
        (r, c) for r, cells in enumerate(grid) for c, cell in enumerate(cells) if cell is Cell.EXIT
    ]
    return Maze(walls, model.mouse_loc, exits)
