"""Backtracking with a stack: `search_maze` is called again and again, for one step each time."""

from mazemouse.checker.exercise import Exercise
from mazemouse.core.words import Cell
from mazemouse.exercise import walking
from mazemouse.exercise.stack.judge import is_right_in_the_end, judge
from mazemouse.exercise.stack.mending import MENDING
from mazemouse.exercise.stack.mistakes import ROWS
from mazemouse.exercise.stack.rules import RULES, notes
from mazemouse.exercise.stack.watcher import StackWatcher

EXERCISE = Exercise(
    name="stack",
    method="search_maze",
    start=Cell.MOUSE,
    watcher=StackWatcher,
    judge=judge,
    rules=RULES,
    checks=walking.CHECKS,
    last_check=walking.LAST_CHECK,
    is_right_in_the_end=is_right_in_the_end,
    mistakes=ROWS + walking.ROWS,
    mending=MENDING,
    notes=notes,
    memory="Stack",
    search="backtrack",
    lesson="backtrack",
)
