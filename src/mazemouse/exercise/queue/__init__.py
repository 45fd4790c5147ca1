"""The shortest route, with a queue: `find_route` is called once, and a step is one take."""

from mazemouse.checker.exercise import Exercise
from mazemouse.core.words import Cell
from mazemouse.exercise.queue.judge import is_right_in_the_end, judge
from mazemouse.exercise.queue.mending import MENDING
from mazemouse.exercise.queue.mistakes import ROWS
from mazemouse.exercise.queue.rules import CHECKS, RULES, notes
from mazemouse.exercise.queue.watcher import QueueWatcher

EXERCISE = Exercise(
    name="queue",
    method="find_route",
    start=Cell.PATH,
    watcher=QueueWatcher,
    judge=judge,
    rules=RULES,
    checks=CHECKS,
    last_check="Knows on every maze whether there is a way out",
    is_right_in_the_end=is_right_in_the_end,
    mistakes=ROWS,
    mending=MENDING,
    notes=notes,
    memory="Queue",
    search="bfs",
    lesson="bfs",
)
