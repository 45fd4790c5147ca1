"""Frames and seeks of a 2000 x 2000 maze, in a real 1920 x 1080 window drawn off screen."""

import os
import random
import time
from statistics import quantiles

import numpy as np
from PySide6.QtWidgets import QApplication

from benchmarks.timing import shown, warm_up
from mazemouse import Maze, generate
from mazemouse.generators.recipe import Recipe
from mazemouse.player.setup import Setup
from mazemouse.searches.table import SEARCHES
from mazemouse.views.window.app import window_for

TITLE = "The window at 2000 x 2000"
COLUMNS = [
    "run",
    "steps",
    "deepest",
    "recording",
    "frame",
    "zoomed frame",
    "slowest seek",
]


def timed(window, step):
    began = time.perf_counter()
    window.do(lambda: window.session.player.seek(step))
    QApplication.processEvents()
    return time.perf_counter() - began


def frame(window, steps):
    """The 95th percentile over a stretch of play, 100 steps a frame."""
    timed(window, steps // 2)
    return quantiles([timed(window, steps // 2 + 100 * n) for n in range(1, 101)], n=20)[-1]


def slowest_seek(window, steps):
    places = [0, steps, 0, *random.Random(1).sample(range(steps), 100)]
    return max(timed(window, step) for step in places)


def setups():
    empty = Maze(np.zeros((2000, 2000), bool), (0, 0), [(1999, 0)])
    yield "backtrack, empty room", Setup.of_maze(empty)
    classic = generate(size=2000, walls=0.3, seed=103, solvable=True)
    for search in SEARCHES:
        yield f"{search}, 30% walls", Setup.of_maze(classic, search=search)
    yield "carving by wilson", Setup.made_from(Recipe.of("wilson", 2000, seed=101), carving=True)


def rows(options):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication(["benchmark", "-style", "Fusion"])
    warm_up()
    for name, setup in setups():
        setup.replays()
        began = time.perf_counter()
        window = window_for(setup)
        window.resize(1920, 1080)
        window.show()
        while window.session.job:
            application.processEvents()
            time.sleep(0.005)
        ready = time.perf_counter() - began
        recording = window.session.player.replays[0].recording
        steps = recording.steps
        fitted = frame(window, steps)
        seek = slowest_seek(window, steps)
        window.canvas.zoom(60)
        zoomed = frame(window, steps)
        times = [shown(each) for each in (ready, fitted, zoomed, seek)]
        yield name, f"{steps:,}", f"{recording.deepest[-1]:,}", *times
        window.close()
