"""Chooses mazes that are worth tracing by hand, and works out their answers."""

from dataclasses import replace
from typing import NamedTuple

from mazemouse.core import limits, progress
from mazemouse.core.errors import MazeError
from mazemouse.core.maze import Maze
from mazemouse.core.words import Location, Status
from mazemouse.generators.recipe import Recipe
from mazemouse.models.classic import MazeModel
from mazemouse.searches.solver import solve

MOST_STEPS, MOST_COUNT = 24, 1000
TRIES = 3000  # seeds in a row without a new maze, before giving up


class Puzzle(NamedTuple):
    recipe: Recipe
    maze: Maze
    rows: list[tuple[str, ...]]
    """The filled-in table, from step 0."""
    route: list[Location]
    status: Status


def puzzles(recipe: Recipe, count: int) -> list[Puzzle]:
    """Different mazes, from the recipe's seed on. Each has a dead end, and fits the table."""
    if not 1 <= count <= MOST_COUNT:
        raise MazeError(f"The count must be from 1 to {MOST_COUNT:,}, not {count}.")
    limits.WORKSHEET.check(*recipe.size)
    fewest = min(sum(recipe.size), MOST_STEPS - 8)
    found: dict[Maze, Puzzle] = {}
    misses = 0
    while len(found) < count:
        maze = recipe.make()
        result = solve(maze)
        misses += 1
        if maze not in found and max(fewest, result.moves + 1) <= result.steps <= MOST_STEPS:
            found[maze], misses = _traced(recipe, maze), 0
            progress.report("Choosing mazes", len(found), count)
        if misses == TRIES:
            raise MazeError(
                f"Only {len(found)} different mazes of this kind turned up with a dead end and "
                f"{fewest} to {MOST_STEPS} steps. Try --size 7, or other --walls."
            )
        recipe = replace(recipe, seed=recipe.seed + 1)
    return list(found.values())


def _traced(recipe: Recipe, maze: Maze) -> Puzzle:
    model, status, deed = MazeModel(maze), Status.SEARCHING, f"push {maze.start}"
    rows: list[tuple[str, ...]] = []
    while True:
        top = str(model.stack[-1]) if model.stack else "empty"
        rows.append((deed, str(model.mouse_loc), top, str(len(model.stack))))
        if status:
            return Puzzle(recipe, maze, rows, [Location(*at) for at in solve(maze).path], status)
        before, depth, status = model.mouse_loc, len(model.stack), model.search_maze()
        deed = f"push {before}" if len(model.stack) > depth else f"pop {model.mouse_loc}"
        deed = "exit found" if status is Status.EXIT_FOUND else deed
