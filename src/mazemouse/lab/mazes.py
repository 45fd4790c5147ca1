"""Mazes as the page holds them, which is rows of classic letters, and their demonstrations."""

import numpy as np

from mazemouse.core.maze import Maze
from mazemouse.core.words import Cell
from mazemouse.exercise.table import EXERCISES
from mazemouse.lessons.table import LESSONS
from mazemouse.replay.recorder import record_search
from mazemouse.replay.replay import Replay
from mazemouse.web.player import Data, player_data


def rows_of(maze: Maze) -> list[str]:
    return str(maze).replace(" ", "").split()


def maze_of(rows: list[str]) -> Maze:
    letters = np.array([list(row) for row in rows])
    (start,) = np.argwhere(letters == Cell.MOUSE.value).tolist()
    exits = np.argwhere(letters == Cell.EXIT.value).tolist()
    return Maze(letters == Cell.WALL.value, start, exits)


def demonstration(maze: Maze, name: str) -> Data:
    exercise = EXERCISES[name]
    return player_data(Replay(record_search(maze, exercise.search), LESSONS[exercise.lesson]))
