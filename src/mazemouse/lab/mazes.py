"""Mazes as the page holds them, which is rows of classic letters, and their demonstrations."""

import numpy as np

from mazemouse.core.maze import Maze
from mazemouse.core.words import Cell
from mazemouse.exercise.table import EXERCISES
from mazemouse.lessons.table import LESSONS
from mazemouse.replay.recorder import record_search
from mazemouse.replay.replay import Replay
from mazemouse.searches.table import SEARCHES
from mazemouse.web.player import Data, player_data

SEARCH_OF = {exercise.lesson: exercise.search for exercise in EXERCISES.values()}
SEARCH_OF |= {name: name for name in SEARCHES}
"""Every lesson that can be demonstrated, and the search that it tells."""


def rows_of(maze: Maze) -> list[str]:
    return str(maze).replace(" ", "").split()


def maze_of(rows: list[str]) -> Maze:
    letters = np.array([list(row) for row in rows])
    (start,) = np.argwhere(letters == Cell.MOUSE.value).tolist()
    exits = np.argwhere(letters == Cell.EXIT.value).tolist()
    return Maze(letters == Cell.WALL.value, start, exits)


def demonstration(maze: Maze, lesson: str) -> Data:
    return player_data(Replay(record_search(maze, SEARCH_OF[lesson]), LESSONS[lesson]))
