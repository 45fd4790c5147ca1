"""The lesson for each search and generator, by the name that commands use."""

from importlib import import_module

from mazemouse.lessons import backtrack, carving
from mazemouse.replay.lesson import Lesson
from mazemouse.replay.replay import Replay
from mazemouse.searches.table import SEARCHES

LESSONS: dict[str, Lesson[Replay]] = {
    **{name: import_module(f"mazemouse.lessons.{name}").LESSON for name in SEARCHES},
    "backtrack as recursion": backtrack.AS_RECURSION,
    "backtracker": carving.BACKTRACKER,
    "prim": carving.PRIM,
    "kruskal": carving.KRUSKAL,
    "wilson": carving.WILSON,
}
