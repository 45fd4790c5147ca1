"""A*, told."""

from mazemouse.core.events import Action
from mazemouse.lessons.queues import questioner, tell_queue
from mazemouse.replay.lesson import Caption, Lesson
from mazemouse.replay.replay import Replay


def tell(now: Replay) -> Caption:
    taken = now.did.of(Action.TAKE)
    total = taken[0].value if taken else None
    return tell_queue(now, f"has the lowest total, {total}")


LESSON = Lesson(
    "A*",
    "Queue",
    """\
take the cell with lowest total
for west, north, east, south:
  if the exit: EXIT FOUND
  if new, or reached sooner:
    total = moves + estimate
    queue it, note the way back
if queue empty: NO EXIT FOUND
else: SEARCHING""",
    tell,
    questioner("The lowest total goes first, and of equal totals the newest."),
)
