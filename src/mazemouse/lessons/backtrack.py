"""Backtracking, told twice: with a stack, and as recursion. The recording is the same."""

from mazemouse.core.events import Action
from mazemouse.core.words import Status
from mazemouse.lessons.looking import OFF_GRID, WALKING, described, passed_over
from mazemouse.replay.lesson import Caption, Lesson
from mazemouse.replay.replay import WHY_A_SENTINEL, Replay


def tell_stack(now: Replay) -> Caption:
    before = now.did.start
    here = now.did.end
    if now.step == 0:
        return Caption(f"The mouse starts at {here}, and pushes the sentinel: {WHY_A_SENTINEL}.")
    sights = passed_over(now)
    seen = described(sights)
    looked = [1, 2] if OFF_GRID in sights else [1]
    if now.status is Status.EXIT_FOUND:
        return Caption(f"The exit is to the {now.heading}, so the search is over.", [*looked, 3])
    if now.status is Status.NO_EXIT_FOUND:
        outcome = "the mouse pops the sentinel: the stack is empty and there is no way out"
        return Caption(f"{seen.capitalize()}, so {outcome}.", [*looked, 7, 8, 9])
    if now.did.of(Action.POP):
        sentence = f"{before} is a dead end: {seen}. The mouse pops {here} and backs up to it."
        return Caption(sentence, [*looked, 7, 8, 10], marked=before)
    outcome = f"the mouse goes {now.heading} and pushes {before}"
    return Caption(f"{seen.capitalize()}, so {outcome}.", [*looked, 4, 5, 6])


def tell_recursion(now: Replay) -> Caption:
    before = now.did.start
    here = now.did.end
    if now.step == 0:
        return Caption(f"The search starts with one call, explore({here}).", [1, 2])
    sights = passed_over(now)
    seen = described(sights)
    looked = [3, 4] if OFF_GRID in sights else [3]
    if now.status is Status.EXIT_FOUND:
        sentence = f"The exit is to the {now.heading}, so every call returns True."
        return Caption(sentence, [*looked, 5])
    if now.status is Status.NO_EXIT_FOUND:
        outcome = "the first call returns False: there is no way out"
        return Caption(f"{seen.capitalize()}, so {outcome}.", [*looked, 8])
    if now.did.of(Action.POP):
        outcome = f"explore({before}) returns False to explore({here})"
        return Caption(
            f"{before} is a dead end: {seen}. So {outcome}.", [*looked, 8], marked=before
        )
    outcome = f"explore({before}) calls explore({here})"
    return Caption(f"{seen.capitalize()}, so {outcome}.", [*looked, 6, 7, 1, 2])


LESSON = Lesson(
    "Backtracking",
    "Stack",
    """\
for west, north, east, south:
  if off the grid: skip it
  if the exit: EXIT FOUND
  if a path:
    leave a track, push here
    move there: SEARCHING
no way worked, so back up:
  leave a track, pop, move there
  if stack empty: NO EXIT FOUND
  else: SEARCHING""",
    tell_stack,
    WALKING,
    has_sentinel=True,
)

AS_RECURSION = Lesson(
    "Backtracking as recursion",
    "Calls",
    """\
explore(here):
  leave a track here
  for west, north, east, south:
    if off the grid: skip it
    if the exit: return True
    if a path:
      if explore(it): return True
  return False""",
    tell_recursion,
    WALKING,
    pushes_are_calls=True,
)
