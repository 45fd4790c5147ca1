"""Holds the recursion exercise to the rules.

The mouse is where the innermost call on an open cell is. A call on any other cell may only look
at it and say no, which is how testing a cell on entry works. Such a call is noted as a look, so
each ENTER and LEAVE in an attempt's steps is a move of the mouse.
"""

from dataclasses import dataclass

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.rules import How, Violation
from mazemouse.checker.trace import Halt
from mazemouse.core.events import Action, Event
from mazemouse.core.words import Cell, Location
from mazemouse.exercise.walking import NONE_IN_SIGHT

PLAINLY_DEEP = 100
"""Some Pythons allow few calls through `any` or `map`. That is no fault of a route this long."""


@dataclass
class _Call:
    loc: Location
    line: int | None
    closed: How | None = None
    """Why its cell may not be entered, if it may not."""
    heard_yes: int | None = None
    """The line of its own call that came back True."""


def judge(attempt: Attempt) -> Violation | None:
    follower = _Follower(attempt)
    for event in attempt.search_events():
        if violation := follower.follow(event):
            return violation
        if event.action is Action.LEAVE and not follower.calls:
            return None
    return follower.unfinished()


def is_right_in_the_end(attempt: Attempt) -> bool:
    answer = attempt.last_answer(Action.LEAVE)
    return answer is not None and bool(answer) == attempt.board.solvable


class _Follower:
    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.calls: list[_Call] = []
        self.marked = {attempt.here}
        """The visited cells, less those whose track has been wiped."""
        self.found = False
        self.doubt: tuple[Violation, int] | None = None
        """The first "no" with the exit in reach, and its step. A helper may pass its answer on
        another way, so this counts only if the last answer is "no" too."""
        self.step = attempt.next_step()

    def follow(self, event: Event) -> Violation | None:
        if event.action is Action.ENTER and event.loc:
            return self.enter(_Call(event.loc, event.line))
        if event.action is Action.LEAVE and self.calls:
            return self.leave(event)
        self.step.events.append(event)
        if event.action is Action.PUT and event.loc in self.attempt.grid:
            return self.put(event.loc, event.value, event.line)
        return None

    def unfinished(self) -> Violation | None:
        attempt = self.attempt
        halt = attempt.trace.stop and attempt.trace.stop.halt
        if halt is Halt.TOO_MANY_CALLS and "wipes-tracks" in attempt.remarks:
            return None  # it is right so far, and the rest could take years
        if halt is Halt.TOO_DEEP and len(attempt.route) > PLAINLY_DEEP:
            return None
        return attempt.cut_short()

    def trespass(self, call: _Call) -> Violation | None:
        """A call has done more than look. On a closed cell, that takes the mouse there."""
        if not call.closed:
            return None
        self.step.events.append(Event(Action.ENTER, call.line, call.loc))
        return Violation(call.closed, call.line, call.loc)

    def put(self, loc: Location, cell: Cell, line: int | None) -> Violation | None:
        attempt = self.attempt
        attempt.grid[loc] = cell
        if self.calls and self.calls[-1].loc == loc and self.calls[-1].closed:
            return self.trespass(self.calls[-1])
        is_near = loc in attempt.visited or loc in attempt.here.neighbours()
        if not is_near or not attempt.board.is_open(loc) or cell in (Cell.WALL, Cell.EXIT):
            return Violation(How.WRONG_GRID, line, loc, f"{cell.phrase}, which your code put there")
        if cell is Cell.PATH:
            attempt.remarks.add("wipes-tracks")
            self.marked.discard(loc)
        return None

    def enter(self, call: _Call) -> Violation | None:
        attempt = self.attempt
        self.calls.append(call)
        if len(self.calls) == 1:
            attempt.steps[0].events.append(Event(Action.ENTER, None, call.loc))
            return None
        if violation := self.trespass(self.calls[-2]):
            return violation
        call.closed = How.GOES_ROUND if call.loc in self.marked else attempt.blocked(call.loc)
        if call.closed:
            self.step.events.append(Event(Action.LOOK, call.line, call.loc, "call"))
            return None
        self.step.events.append(Event(Action.ENTER, call.line, call.loc))
        if not attempt.board.is_exit(call.loc):
            if attempt.grid[attempt.here] is Cell.PATH:
                return Violation(
                    How.WRONG_GRID, call.line, attempt.here, "no track, as the mouse leaves"
                )
            self.marked.add(call.loc)
        if self.found:
            attempt.remarks.add("searches-on")
        attempt.advance(call.loc)
        self.step = attempt.next_step()
        return None

    def leave(self, event: Event) -> Violation | None:
        attempt = self.attempt
        call = self.calls.pop()
        says_yes = event.value
        is_first_yes = says_yes and not self.found
        if call.closed and is_first_yes:
            self.trespass(call)
            return Violation(How.FALSE_EXIT, event.line, call.loc, "where the mouse may not go")
        if call.closed:
            return None
        back_at = self.calls[-1].loc if self.calls else None
        self.step.events.append(event._replace(loc=back_at))
        if is_first_yes and not attempt.exit_in_sight():
            return Violation(How.FALSE_EXIT, event.line, call.loc, NONE_IN_SIGHT)
        if says_yes:
            self.found = True
        elif violation := self.judge_no(call, event.line):
            return violation
        if not self.calls:
            return None if says_yes else self.judge_last_no(event)
        if says_yes:
            self.calls[-1].heard_yes = call.line
        attempt.route.pop()
        self.step = attempt.next_step()
        return None

    def judge_no(self, call: _Call, line: int | None) -> Violation | None:
        if self.doubt:
            return None
        untried = self.attempt.untried(call.loc)
        if call.heard_yes:
            self.doubt = Violation(How.LOST_ANSWER, call.heard_yes, call.loc), self.step.number
        elif exit := self.attempt.exit_in_sight():
            self.doubt = self.attempt.turning_back(line, exit), self.step.number
        elif untried and not self.found:
            return self.attempt.turning_back(line, untried[0])
        return None

    def judge_last_no(self, event: Event) -> Violation | None:
        if self.doubt:
            violation, step = self.doubt
            del self.attempt.steps[step + 1 :]
            return violation
        if event.value is None:
            return Violation(How.NOT_AN_ANSWER, event.line, detail="None")
        return None
