"""Why a mouse lost its way, as the history of its stack shows it.

Right code may do any of these things for reasons of its own. So one counts only if the mouse is
then lost, and if the repaired code, where there is any, no longer does it.
"""

import re
from collections.abc import Callable
from functools import wraps

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.mistakes.evidence import Evidence, Finding, Recogniser, Rows
from mazemouse.checker.rules import LOST, How
from mazemouse.core.events import Action, Step
from mazemouse.core.words import Location

EMPTY_POP = re.compile(r"IndexError: pop from (an )?empty")
Clue = Callable[[Attempt, Step], Finding | None]

ROWS = Rows()


def clue(shown_by: Clue) -> Recogniser:
    """Makes a recogniser of a test that one step can pass."""

    def first_in(attempt: Attempt) -> Finding | None:
        findings = (shown_by(attempt, step) for step in attempt.steps[1:])
        return next(filter(None, findings), None)

    @wraps(shown_by)
    def recognise(evidence: Evidence) -> Finding | None:
        finding = None if evidence.recursive else first_in(evidence.attempt)
        if not finding or (evidence.repaired and first_in(evidence.repaired)):
            return None
        is_lost = evidence.how in LOST or _found_stack_empty(evidence)
        spoils_the_grid = evidence.how is How.WRONG_GRID and finding.step is evidence.step
        return finding if is_lost or (spoils_the_grid and finding.step.of(Action.POP)) else None

    return recognise


def _depth(attempt: Attempt) -> int:
    pushes = sum(len(step.of(Action.PUSH)) for step in attempt.steps)
    pops = sum(len(step.of(Action.POP)) for step in attempt.steps)
    return pushes - pops


def _found_stack_empty(evidence: Evidence) -> bool:
    line = evidence.code.line(evidence.violation.line)
    peeks = evidence.error.startswith("IndexError") and re.search(r"\[(-1|0)\]", line)
    is_asked = EMPTY_POP.match(evidence.error) or peeks
    return bool(is_asked) and _is_in_use(evidence.attempt) and _depth(evidence.attempt) == 0


def _is_in_use(attempt: Attempt) -> bool:
    return any(step.of(Action.PUSH, Action.POP) for step in attempt.steps[1:])


def _been_to(attempt: Attempt, step: Step) -> set[Location]:
    """Where the mouse had been before a step."""
    return {earlier.start for earlier in attempt.steps[: step.number + 1]}


def _entries_before(attempt: Attempt, step: Step) -> list[Location | None]:
    """What the stack held before a step, oldest first."""
    entries: list[Location | None] = []
    for earlier in attempt.steps[: step.number]:
        for event in earlier.of(Action.PUSH, Action.POP):
            if event.action is Action.PUSH:
                entries.append(event.loc)
            elif event.loc in entries:
                newest = len(entries) - 1 - entries[::-1].index(event.loc)
                del entries[newest]
    return entries


@ROWS.row(
    "jumps-between-alternatives",
    "Jumps between alternatives",
    "In step {step} the mouse pops its way from {here} to {cell}, where it has never been: your "
    "stack holds cells still to try. That is a real depth-first search, but a mouse cannot jump. "
    "What would the stack have to hold to lead it back?",
)
@clue
def jumps_between_alternatives(attempt: Attempt, step: Step) -> Finding | None:
    is_new = step.end not in _been_to(attempt, step) and attempt.board.is_open(step.end)
    jumps_later = attempt.violation and attempt.violation.loc not in attempt.visited
    if jumps_later and attempt.how is How.JUMPED and step is not attempt.steps[-1]:
        return None  # the jump itself shows it best
    for pop in step.of(Action.POP):
        if is_new and pop.loc == step.end:
            return Finding(step, pop.line, step.end)
    return None


@ROWS.row(
    "wrong-end-of-stack",
    "Takes from the wrong end of the stack",
    "To back up from {here}, your code took the stack's oldest entry, {cell}. "
    "Which entry is the cell that the mouse has just come from?",
)
@clue
def wrong_end_of_stack(attempt: Attempt, step: Step) -> Finding | None:
    entries = _entries_before(attempt, step)
    pops, moves = step.of(Action.POP), step.of(Action.MOVE)
    if len(entries) < 2 or len(pops) > 1 or not moves or step.of(Action.PUSH):
        return None
    oldest, newest = entries[0], entries[-1]
    came_from = entries[-2] if newest == step.start else newest
    taken = pops[0] if pops else moves[0]
    if taken.loc == oldest and oldest not in (newest, came_from):
        return Finding(step, taken.line, oldest)
    return None


@ROWS.row(
    "pops-twice",
    "Pops twice",
    "In step {step}, at {here}, one call took more than one entry off the stack, so the mouse "
    "loses a cell of its way back. Every pop() removes an entry, even one in a test or a print.",
)
@clue
def pops_twice(attempt: Attempt, step: Step) -> Finding | None:
    pops = step.of(Action.POP)
    if len(pops) > 1 and not step.of(Action.PUSH):
        return Finding(step, pops[1].line, pops[0].loc)
    return None


@ROWS.row(
    "never-pushes",
    "Never pushes",
    "In step {step} the mouse went from {here} to {end}, and nothing went onto the stack. "
    "What will it need to know at a dead end?",
)
@clue
def never_pushes(attempt: Attempt, step: Step) -> Finding | None:
    goes_forward = step.end not in _been_to(attempt, step)
    if not goes_forward or step.of(Action.PUSH, Action.POP) or not _is_in_use(attempt):
        return None
    return Finding(step, step.of(Action.MOVE)[0].line, step.start)


@ROWS.row(
    "pushes-new-cell",
    "Pops the cell that it is on",
    "In step {step} the pop gave {here}, where the mouse already was, because your code pushes "
    "the cell that it goes to. Which cell does it need to come back to?",
)
@clue
def pushes_new_cell(attempt: Attempt, step: Step) -> Finding | None:
    stays = step.places(Action.POP) == step.places(Action.MOVE) == [step.start]
    if not stays or step.start == attempt.board.start:
        return None
    for earlier in attempt.steps[1 : step.number]:
        for push in earlier.of(Action.PUSH):
            if push.loc == step.start == earlier.end != earlier.start:
                return Finding(step, push.line, step.start)
    return None


@ROWS.row(
    "pops-without-moving",
    "Pops but does not move",
    "In step {step} your code popped {cell}, and mouse_loc stayed at {here}. "
    "What is the popped location for?",
)
@clue
def pops_without_moving(attempt: Attempt, step: Step) -> Finding | None:
    pops = step.of(Action.POP)
    if pops and pops[0].loc not in (None, step.start) and step.end == step.start:
        return Finding(step, pops[0].line, pops[0].loc)
    return None


@ROWS.row(
    "never-pops",
    "Never pops",
    "In step {step} the mouse backed up to {cell}, but that entry stayed on the stack. "
    "What should happen to an entry once it is used?",
)
@clue
def never_pops(attempt: Attempt, step: Step) -> Finding | None:
    goes_back = step.end != step.start and step.end in _entries_before(attempt, step)
    if goes_back and _is_in_use(attempt) and not step.of(Action.PUSH, Action.POP):
        return Finding(step, step.of(Action.MOVE)[0].line, step.end)
    return None


@ROWS.row(
    "pops-empty-stack",
    "Pops an empty stack",
    "At {here} your code asked for an entry when the stack had none. "
    "What does an empty stack tell you about the maze?",
)
def pops_empty_stack(evidence: Evidence) -> Finding | None:
    return evidence.finding() if _found_stack_empty(evidence) else None
