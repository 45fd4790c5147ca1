"""The corridor generators, told as they dig."""

from mazemouse.core.events import Action
from mazemouse.core.words import counted
from mazemouse.engine.grid import PATH, WALL
from mazemouse.replay.lesson import Caption, Lesson
from mazemouse.replay.replay import Replay

DONE = "Every room is joined to every other by just one route. The maze is finished."


def _made(now: Replay, code: int) -> bool:
    """Whether this step, which is not step 0, gave some cell this code."""
    ends = now.recording.ends
    return code in now.recording.changes.new[ends[now.step - 1] : ends[now.step]]


def tell_backtracker(now: Replay) -> Caption:
    before = now.did.start
    here = now.did.end
    if now.step == 0:
        return Caption(f"All is wall but one room, {here}.")
    if now.at_end:
        return Caption(DONE, [4])
    if now.did.of(Action.PUSH):
        return Caption(
            f"The mouse digs {now.heading} into a new room and pushes {before}.", [1, 2, 3]
        )
    return Caption(f"Every room next door is dug, so the mouse pops {here} and backs up.", [5])


def tell_prim(now: Replay) -> Caption:
    here = now.location(now.mouse)
    if now.step == 0:
        return Caption(f"The frontier holds one room, {here}.")
    if now.at_end:
        return Caption(DONE, [1, 2, 4])
    added = counted(len(now.did.of(Action.JOIN)), "new room")
    return Caption(f"{here} is picked from the frontier and dug, which adds {added}.", [1, 2, 3])


def tell_kruskal(now: Replay) -> Caption:
    here = now.location(now.mouse)
    if now.step == 0:
        return Caption("Each room starts as a region of its own.")
    if now.at_end:
        return Caption(DONE, [1])
    if _made(now, PATH):
        return Caption(f"The wall at {here} parts two regions, so it is opened.", [2, 3, 4])
    return Caption(f"Both sides of {here} are joined already, so it stays a wall.", [2, 5])


def tell_wilson(now: Replay) -> Caption:
    before = now.did.start
    here = now.did.end
    if now.step == 0:
        return Caption(f"The maze is one room, {here}.")
    if now.at_end:
        return Caption(DONE, [8])
    if now.did.of(Action.PUSH):
        return Caption(f"The walk goes {now.heading} and pushes {before}.", [6, 7])
    if _made(now, WALL):
        return Caption(f"The walk made a loop, so {here} is popped and rubbed out.", [1, 2])
    if _made(now, PATH):
        return Caption(f"The walk has met the maze, so {here} is popped and dug.", [3, 4])
    if here != before:
        return Caption(f"A new walk starts at {here}.", [5])
    return Caption("The way picked leads off the grid or into the walk itself.", [6])


BACKTRACKER = Lesson(
    "Recursive backtracker",
    "Stack",
    """\
if a room next door is undug:
  pick one at random
  push here, dig through to it
else if stack empty: FINISHED
else: pop, move there""",
    tell_backtracker,
)

PRIM = Lesson(
    "Prim",
    "Frontier",
    """\
take a random frontier room
join it to a dug room next door
add its undug neighbours
if frontier empty: FINISHED""",
    tell_prim,
)

KRUSKAL = Lesson(
    "Kruskal",
    "",
    """\
if one region is left: FINISHED
take a random untried wall
if it parts two regions:
  open it, and merge them
else: leave it""",
    tell_kruskal,
)

WILSON = Lesson(
    "Wilson",
    "Stack",
    """\
if the walk has made a loop:
  pop a room, rub it out
else if it has met the maze:
  pop a room, dig it
else if no walk: start one
else: pick a random way
  push here, move there
if every room is dug: FINISHED""",
    tell_wilson,
)
