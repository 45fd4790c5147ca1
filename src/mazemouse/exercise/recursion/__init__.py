"""Backtracking with recursion: `explore` is called once, and its calls are the stack."""

from mazemouse.checker.exercise import Exercise
from mazemouse.core.words import Cell
from mazemouse.exercise import walking
from mazemouse.exercise.recursion.judge import is_right_in_the_end, judge
from mazemouse.exercise.recursion.mending import MENDING
from mazemouse.exercise.recursion.mistakes import ROWS
from mazemouse.exercise.recursion.rules import RULES, notes
from mazemouse.exercise.recursion.watcher import CallWatcher

EXERCISE = Exercise(
    name="recursion",
    method="explore",
    start=Cell.PATH,
    watcher=CallWatcher,
    judge=judge,
    rules=RULES,
    checks=walking.CHECKS,
    last_check=walking.LAST_CHECK,
    is_right_in_the_end=is_right_in_the_end,
    mistakes=ROWS + walking.ROWS,
    mending=MENDING,
    notes=notes,
    memory="Calls",
    search="backtrack",
    lesson="backtrack as recursion",
)
