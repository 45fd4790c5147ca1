"""Runs in Pyodide while the lab is made, to load every module that the lab will load."""

from mazemouse.exercise.starters import starter
from mazemouse.lab.worker import Request


def rehearse() -> None:
    request = Request(lambda news: None)
    maze = request.new_maze()
    request.draw(maze, [[0, 0], [1, 1]])
    request.demonstrate(maze, "backtrack")
    request.check(starter("stack"), "stack")
