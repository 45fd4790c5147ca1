"""The searches that can be traced on paper: each one's task, and its table."""

from collections.abc import Callable
from typing import NamedTuple

from mazemouse.core.events import Action
from mazemouse.core.words import Status
from mazemouse.replay.replay import WHY_A_SENTINEL, Replay

LAST_WORDS = [
    "A cell is [row, column]. You may not need every row of the table.",
    "Is there a way out? Circle one: yes / no",
]


class Tracing(NamedTuple):
    title: str
    task: list[str]
    columns: dict[str, float]
    """Each with its share of the width."""
    row: Callable[[Replay], tuple[str, ...]]
    """One step of the table, filled in, after its number."""


def _stack_row(now: Replay) -> tuple[str, ...]:
    deeds = [f"{event.action} {event.loc}" for event in now.did.of(Action.PUSH, Action.POP)]
    tops = [entry.text for entry in now.entries(0, 1)]
    return (
        "".join(deeds) or "exit found",
        str(now.did.end),
        "".join(tops) or "empty",
        str(now.depth),
    )


def _queue_row(now: Replay) -> tuple[str, ...]:
    taken = "".join(map(str, now.did.places(Action.TAKE)))
    added = [str(loc) for loc in now.did.places(Action.JOIN)]
    if now.status is Status.EXIT_FOUND:
        added.append("exit found")
    return taken, " ".join(added) or "none", str(now.depth)


STACK = Tracing(
    "Backtracking with a stack",
    [
        "Lead the mouse (M) to an exit (X). In each step, look west, north, east, then south, "
        "and act on the first that fits.",
        "An exit: stop. It is found.",
        "A white cell with no track: mark a track, push the mouse's cell, and move there.",
        "If none fits: mark a track, pop a cell, and move to it. If the stack is now empty, stop. "
        "There is no way out.",
        "The start goes on the stack twice: in step 0, and again when the mouse leaves it. The "
        f"first is the sentinel, {WHY_A_SENTINEL}.",
        *LAST_WORDS,
    ],
    {"Step": 0.12, "Push or pop": 0.28, "Mouse at": 0.22, "Top of stack": 0.24, "Depth": 0.14},
    _stack_row,
)
QUEUE = Tracing(
    "The shortest route with a queue",
    [
        "Find a shortest route from the start (M) to an exit (X). In step 0, the start is added to "
        "the queue.",
        "In each step, take the cell at the front of the queue. From it, look west, north, east, "
        "then south.",
        "An exit: stop. It is found. Follow the arrows back, and draw the route.",
        "A white cell that has never been in the queue: add it at the back, and draw an arrow in "
        "it to the cell that you took.",
        "If the queue is empty after a step, stop. There is no way out.",
        *LAST_WORDS,
    ],
    {"Step": 0.12, "Taken": 0.18, "Added at the back": 0.54, "Length": 0.16},
    _queue_row,
)
TRACINGS = {"backtrack": STACK, "bfs": QUEUE}
