"""What to play: a maze, and who searches it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from mazemouse.core import limits, progress
from mazemouse.core.errors import MazeError
from mazemouse.core.maze import Maze
from mazemouse.core.words import Cell
from mazemouse.generators.corridors import CARVERS
from mazemouse.generators.recipe import Recipe
from mazemouse.lessons.table import LESSONS
from mazemouse.models.questions import Model
from mazemouse.player.replays import search_replay
from mazemouse.replay.observer import grid_of
from mazemouse.replay.recorder import record_carving
from mazemouse.replay.replay import Replay

if TYPE_CHECKING:
    from mazemouse.player.guests import StudentFile

POLL_SECONDS = 0.3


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
    model: Model | None = None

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
        maze = getattr(model, "maze", None)
        if not isinstance(maze, Maze):
            maze = _maze_of(model)
        return cls.of_maze(maze, model=model)

    @property
    def has_guest(self) -> bool:
        return bool(self.code or self.model)

    def has_same_model_as(self, other: "Setup") -> bool:
        return self.model is not None and self.model is other.model and self.maze == other.maze

    def with_maze(self, maze: Maze, title: str) -> "Setup":
        return replace(self, maze=maze, title=title, carving=False, model=None)

    def with_recipe(self, recipe: Recipe, carving: bool = False) -> "Setup":
        made = Setup.made_from(recipe)
        carving = carving and recipe.generator in CARVERS
        return replace(self.with_maze(made.maze, made.title), recipe=recipe, carving=carving)

    def with_search(self, search: str) -> "Setup":
        """A guest's search is never dropped: a built-in one goes beside it."""
        if self.has_guest:
            return replace(self, rival=search)
        return replace(self, search=search, carving=False)

    def next(self) -> "Setup":
        """The same again, on a new maze."""
        if self.model and hasattr(self.model, "create_maze"):
            with _blaming_the_model():
                self.model.create_maze()
                return replace(Setup.of_model(self.model), rival=self.rival)
        old = self.recipe or Recipe.of()
        fresh = Recipe.of(old.generator, old.size, old.walls, None, old.solvable)
        return self.with_recipe(fresh, self.carving)

    def replays(self) -> list[Replay]:
        """Run and record it. This is the long work."""
        if self.carving and self.recipe:
            recording = record_carving(self.recipe, self.maze)
            return [Replay(recording, LESSONS[self.recipe.generator], "The maze is finished.")]
        return [self._first_replay(), *self.rival_replays()]

    def rival_replays(self) -> list[Replay]:
        return [search_replay(self.maze, self.rival)] if self.rival else []

    def _first_replay(self) -> Replay:
        if not self.has_guest:
            return search_replay(self.maze, self.search)
        from mazemouse.player.guests import model_replay

        if self.code:
            return self.code.replay(self.maze)
        model = self.model
        assert model
        with _blaming_the_model():
            return _abandonable(lambda: model_replay(model))


def _abandonable(search: Callable[[], Replay]) -> Replay:
    """A model may loop for ever. This pool's threads are daemons, so the program can still end."""
    from multiprocessing.pool import AsyncResult, ThreadPool

    with ThreadPool(1) as pool:
        result: AsyncResult[Replay] = pool.apply_async(copy_context().run, [search])
        result.wait(POLL_SECONDS)
        while not result.ready():
            progress.report("Searching", 0)  # which raises, once the user has cancelled
            result.wait(POLL_SECONDS)
        return result.get()


@contextmanager
def _blaming_the_model() -> Iterator[None]:
    """What goes wrong while a guest's model is being questioned is news for its author."""
    try:
        yield
    except MazeError:
        raise
    except Exception as error:
        raise MazeError(f"{type(error).__name__}: {error}") from error


def _maze_of(model: Model) -> Maze:
    grid = np.array(list(grid_of(model).values())).reshape(model.size)
    exits = np.argwhere(grid == Cell.EXIT).tolist()
    return Maze(grid == Cell.WALL, model.mouse_loc, exits)
