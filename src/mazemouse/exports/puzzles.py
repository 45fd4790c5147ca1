"""Mazes to trace by hand, with their answers: the teacher's own, or new ones worth tracing."""

from dataclasses import replace
from typing import NamedTuple

from mazemouse.core import limits, progress
from mazemouse.core.errors import MazeError
from mazemouse.core.maze import Maze
from mazemouse.core.words import Location, Status
from mazemouse.generators.dice import words
from mazemouse.generators.recipe import Recipe
from mazemouse.models.classic import MazeModel
from mazemouse.searches.solver import solve

STEPS_ON_A_SHEET = 24
"""New mazes take no more, so that each fits one page."""
MOST_STEPS_BY_HAND = 300
MOST_MAZES = 1000
TRIES = 3000  # seeds in a row without a new maze, before giving up
SEEDS = 10**9  # short enough to copy from the key


class Row(NamedTuple):
    """One step of the table, filled in."""

    deed: str
    mouse: str
    top: str
    depth: str


class Puzzle(NamedTuple):
    source: str
    """The maze's file, or its recipe."""
    maze: Maze
    rows: list[Row]
    """From step 0."""
    route: list[Location]
    status: Status


def check_count(count: int) -> None:
    if not 1 <= count <= MOST_MAZES:
        raise MazeError(f"The count must be from 1 to {MOST_MAZES:,}, not {count}.")


def new_puzzles(recipe: Recipe, count: int) -> list[Puzzle]:
    """Different mazes, each with a dead end. The recipe's seed draws a seed for each of them."""
    check_count(count)
    limits.WORKSHEET.check(*recipe.size)
    fewest_steps = min(sum(recipe.size), STEPS_ON_A_SHEET - 8)
    found: dict[Maze, Puzzle] = {}
    tried = 0
    misses = 0
    while len(found) < count:
        (word,) = words(recipe.seed, tried, 1)
        candidate = replace(recipe, seed=int(word) % SEEDS)
        maze = candidate.make()
        tried += 1
        misses += 1
        if maze not in found and _is_worth_tracing(maze, fewest_steps):
            found[maze] = puzzle_of(maze, str(candidate))
            misses = 0
            progress.report("Choosing mazes", len(found), count)
        if misses == TRIES:
            raise MazeError(
                f"Only {len(found)} different mazes of this kind turned up with a dead end and "
                f"{fewest_steps} to {STEPS_ON_A_SHEET} steps. Try --size 7, or other --walls."
            )
    return list(found.values())


def _is_worth_tracing(maze: Maze, fewest_steps: int) -> bool:
    result = solve(maze)
    has_dead_end = result.steps > result.moves
    return has_dead_end and fewest_steps <= result.steps <= STEPS_ON_A_SHEET


def puzzle_of(maze: Maze, source: str) -> Puzzle:
    result = solve(maze)
    if result.steps > MOST_STEPS_BY_HAND:
        raise MazeError(
            f"{source} takes {result.steps:,} steps: the limit for tracing by hand is "
            f"{MOST_STEPS_BY_HAND}. Choose a smaller maze."
        )
    model = MazeModel(maze)
    rows = [_row(f"push {maze.start}", model)]
    status = Status.SEARCHING
    while status is Status.SEARCHING:
        depth = len(model.stack)
        status = model.search_maze()
        if status is Status.EXIT_FOUND:
            rows.append(_row("exit found", model))
        elif len(model.stack) > depth:
            rows.append(_row(f"push {model.stack[-1]}", model))
        else:
            rows.append(_row(f"pop {model.mouse_loc}", model))
    route = [Location(*place) for place in result.path.tolist()]
    return Puzzle(source, maze, rows, route, status)


def _row(deed: str, model: MazeModel) -> Row:
    top = str(model.stack[-1]) if model.stack else "empty"
    return Row(deed, str(model.mouse_loc), top, str(len(model.stack)))
