"""One search on one maze, followed step by step up to its first violation. A judge fills it in."""

from mazemouse.checker.board import Board
from mazemouse.checker.rules import Breach, How, Violation
from mazemouse.checker.trace import Stop, Trace
from mazemouse.core.events import ADDS, TAKES, Action, Event, Step
from mazemouse.core.words import Cell, Location

BEFORE_THE_SEARCH = (Action.PRINT, *ADDS, *TAKES, Action.LINES)


class Attempt:
    def __init__(self, board: Board, trace: Trace, start: Cell) -> None:
        self.board = board
        self.trace = trace
        self.first_grid = board.cells | {board.start: start}
        self.grid = self.first_grid.copy()
        self.route = [board.start]
        self.visited = {board.start}
        self.steps = [Step(0, board.start)]
        """One for each step. Step 0 is the loading of the file."""
        self.remarks = set(trace.remarks)
        """Lawful things that are worth a note."""
        self.violation: Violation | None = None

    def search_events(self) -> list[Event]:
        """Put what belongs to step 0 into it, and give the rest."""
        early_moves: list[Event] = []
        for index, event in enumerate(self.trace.events):
            if event.action is Action.BEGIN:
                return early_moves + self.trace.events[index + 1 :]
            if event.action in BEFORE_THE_SEARCH:
                self.steps[0].events.append(event)
            else:
                early_moves.append(event)
        return []

    def next_step(self) -> Step:
        self.steps.append(Step(len(self.steps), self.here))
        return self.steps[-1]

    @property
    def here(self) -> Location:
        return self.route[-1]

    @property
    def lines(self) -> set[int]:
        """Every line that ran, up to the violation."""
        return {line for step in self.steps for line in step.lines}

    @property
    def how(self) -> Breach | None:
        return self.violation.how if self.violation else None

    @property
    def stop(self) -> Stop | None:
        """Why the code stopped, if that came before any rule was broken."""
        return self.trace.stop if self.how is How.STOPPED else None

    def last_answer(self, action: Action) -> object:
        answers = (event.value for event in reversed(self.trace.events) if event.action is action)
        return next(answers, None)

    def is_new(self, loc: Location) -> bool:
        return self.board.is_open(loc) and loc not in self.visited

    def untried(self, loc: Location) -> list[Location]:
        """The exits beside a cell, then the paths beside it that the mouse has not visited."""
        beside = filter(self.is_new, loc.neighbours())
        return sorted(beside, key=self.board.is_exit, reverse=True)

    def exit_in_sight(self) -> Location | None:
        in_sight = (self.here, *self.here.neighbours())
        return next(filter(self.board.is_exit, in_sight), None)

    def blocked(self, to: Location | None) -> How | None:
        """Why the mouse may not step forward onto a cell, if it may not."""
        if to is None or to not in self.here.neighbours():
            return How.JUMPS
        if to not in self.grid:
            return How.OFF_THE_GRID
        if self.board.cells[to] is Cell.WALL:
            return How.INTO_A_WALL
        return None

    def advance(self, to: Location) -> None:
        ways = self.here.neighbours()
        passed_over = ways[: ways.index(to)]
        if any(map(self.is_new, passed_over)):
            self.remarks.add("other-order")
        self.route.append(to)
        self.visited.add(to)

    def turning_back(self, line: int | None, way: Location) -> Violation:
        what = "an exit" if self.board.is_exit(way) else "a path that it has not tried"
        return Violation(How.TURNS_BACK, line, way, what)

    def cut_short(self) -> Violation:
        """The violation for a trace that ends before the search has given its answer."""
        if stop := self.trace.stop:
            return Violation(How.STOPPED, stop.line, stop.loc)
        return Violation(How.NOT_AN_ANSWER, None, detail="None")
