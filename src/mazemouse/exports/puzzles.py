"""Mazes to trace by hand, with their answers: the teacher's own, or new ones worth tracing."""

from dataclasses import replace
from typing import NamedTuple

from mazemouse.core import limits, progress
from mazemouse.core.errors import MazeError
from mazemouse.core.maze import Maze
from mazemouse.core.words import Location, Status
from mazemouse.exports.tracings import TRACINGS
from mazemouse.generators.dice import words
from mazemouse.generators.recipe import Recipe
from mazemouse.player.replays import search_replay
from mazemouse.searches.solver import solve

STEPS_ON_A_SHEET = 24
"""New mazes take no more, so that each fits one page."""
MOST_STEPS_BY_HAND = 300
MOST_MAZES = 1000
TRIES = 3000  # seeds in a row without a new maze, before giving up
SEEDS = 10**9  # short enough to copy from the key


class Puzzle(NamedTuple):
    source: str
    """The maze's file, or its recipe."""
    maze: Maze
    rows: list[tuple[str, ...]]
    """From step 0."""
    route: list[Location]
    status: Status


def check_count(count: int) -> None:
    if not 1 <= count <= MOST_MAZES:
        raise MazeError(f"The count must be from 1 to {MOST_MAZES:,}, not {count}.")


def new_puzzles(recipe: Recipe, count: int, search: str = "backtrack") -> list[Puzzle]:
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
        if maze not in found and _is_worth_tracing(maze, search, fewest_steps):
            found[maze] = puzzle_of(maze, str(candidate), search)
            misses = 0
            progress.report("Choosing mazes", len(found), count)
        if misses == TRIES:
            raise MazeError(
                f"Only {len(found)} different mazes of this kind turned up with a dead end and "
                f"{fewest_steps} to {STEPS_ON_A_SHEET} steps. Try --size 7, or other --walls."
            )
    return list(found.values())


def _is_worth_tracing(maze: Maze, search: str, fewest_steps: int) -> bool:
    result = solve(maze, search)
    has_dead_end = result.steps > result.moves
    return has_dead_end and fewest_steps <= result.steps <= STEPS_ON_A_SHEET


def puzzle_of(maze: Maze, source: str, search: str = "backtrack") -> Puzzle:
    result = solve(maze, search)
    if result.steps > MOST_STEPS_BY_HAND:
        raise MazeError(
            f"{source} takes {result.steps:,} steps: the limit for tracing by hand is "
            f"{MOST_STEPS_BY_HAND}. Choose a smaller maze."
        )
    replay = search_replay(maze, search)
    rows = []
    for step in range(result.steps + 1):
        replay.seek(step)
        rows.append(TRACINGS[search].row(replay))
    route = [Location(*place) for place in result.path.tolist()]
    return Puzzle(source, maze, rows, route, replay.status)
