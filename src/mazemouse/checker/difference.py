"""The first step at which a student's run and their mended run differ. That is the mistake.

Both runs really happened, so a sentence that is made from them cannot be false.
"""

from collections import Counter
from typing import NamedTuple

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.deeds import Deed, asked, deeds_of, told
from mazemouse.checker.watching.probe import MOST_LOOKS
from mazemouse.core.events import ADDS, TAKES, Action, Event, Step
from mazemouse.core.words import Cell, Location, Status

MOVES = (Action.MOVE, Action.ENTER)
ANSWERS = (Action.RETURN, Action.LEAVE, Action.ROUTE)


class Kind(NamedTuple):
    """A kind of deed, with a mistake's title for when it is missing, extra, or of another cell."""

    name: str
    actions: tuple[Action, ...]
    nothing: str
    missing: str
    extra: str
    other: str


MOVE = Kind(
    "move", MOVES, "goes nowhere", "Does not move", "One move too many", "Goes to the wrong cell"
)
PUSH = Kind(
    "push",
    (Action.PUSH,),
    "pushes nothing",
    "Does not push",
    "One push too many",
    "Pushes the wrong cell",
)
POP = Kind(
    "pop", (Action.POP,), "pops nothing", "Does not pop", "One pop too many", "Pops the wrong cell"
)
JOIN = Kind(
    "add",
    (Action.JOIN,),
    "adds nothing to the queue",
    "Leaves a cell out of the queue",
    "Adds too much to the queue",
    "Adds the wrong cell to the queue",
)
TAKE = Kind(
    "take",
    (Action.TAKE,),
    "takes nothing from the queue",
    "Takes nothing from the queue",
    "Takes too much from the queue",
    "Takes the wrong cell from the queue",
)
DRAWING = {Cell.MOUSE: "draw the mouse", Cell.TRACK: "leave a track"}


class Difference(NamedTuple):
    name: str
    title: str
    step: Step
    did: str
    """What the student's code does. It is empty if the code stopped before its step was over."""
    should: str
    cell: Location | None = None
    line: int | None = None
    """The one that made the student's own push, pop or drawing, if that is what differs."""


def first_difference(theirs: Attempt, mended: Attempt, method: str) -> Difference | None:
    """Only steps in which the mended code keeps the rules can say what should happen."""
    lawful = mended.steps[:-1] if mended.violation else mended.steps
    our_deeds = deeds_of(lawful, method)
    their_deeds = deeds_of(theirs.steps, method)
    grid = theirs.first_grid.copy()
    for step, ours, did, should in zip(theirs.steps, lawful, their_deeds, our_deeds, strict=False):
        if theirs.trace.memory != mended.trace.memory:  # their entries cannot be compared
            did = [deed for deed in did if deed.event.action not in ADDS + TAKES]
            should = [deed for deed in should if deed.event.action not in ADDS + TAKES]
        pair = _Pair(theirs, step, ours, did, should, grid)
        if step is theirs.steps[-1] and not step.of(*ANSWERS, Action.ENTER):
            return pair.unfinished()
        if pair.is_only_another_way():
            return None
        if difference := pair.difference():
            return difference
        grid.update(_puts(step))
    return None


def _puts(step: Step) -> dict[Location, Cell]:
    return {event.loc: event.value for event in step.of(Action.PUT) if event.loc}


def _of(deeds: list[Deed], actions: tuple[Action, ...]) -> list[Deed]:
    return [deed for deed in deeds if deed.event.action in actions]


def _lacking(deeds: list[Deed], others: list[Deed]) -> list[Deed]:
    """Those of the deeds that the others do not make up for, one for one."""
    spare = Counter(asked([other]) for other in others)
    lacking = []
    for deed in deeds:
        spare[asked([deed])] -= 1
        if spare[asked([deed])] < 0:
            lacking.append(deed)
    return lacking


def _is_last_word(event: Event) -> bool:
    """Whether an answer ends the search, or a call of it."""
    if event.action is Action.RETURN:
        return event.value in (Status.EXIT_FOUND, Status.NO_EXIT_FOUND)
    return event.action in ANSWERS


class _Pair(NamedTuple):
    """One step of both runs. `grid` is as it was before that step, which is the same in both."""

    attempt: Attempt
    step: Step
    ours: Step
    did: list[Deed]
    should: list[Deed]
    grid: dict[Location, Cell]

    def difference(self) -> Difference | None:
        """A cause is told before its effect: a wrong pop before the wrong move that follows it."""
        both_pop = self.step.of(Action.POP) and self.ours.of(Action.POP)
        should_end = any(_is_last_word(deed.event) for deed in self.should)
        goes_elsewhere = self._differ(MOVES) or (should_end and self._differ(ANSWERS))
        return (
            self._of_kind(TAKE)
            or self._look()
            or (self._of_kind(POP) if both_pop else None)
            or (self._outcome() if goes_elsewhere else None)
            or self._of_kind(JOIN)
            or self._of_kind(PUSH)
            or self._of_kind(POP)
            or self._drawing({**_puts(self.ours), **_puts(self.step)})
            or self._outcome()
        )

    def unfinished(self) -> Difference | None:
        """The step never ended, so nothing can be said to be missing from it."""
        if not self.attempt.stop:
            return self._drawing(_puts(self.step))
        if not self.step.number:
            return None
        taken = self._of_kind(TAKE) if self.step.of(Action.TAKE) else None
        return taken or Difference("", "", self.step, "", self._should_do())

    def is_only_another_way(self) -> bool:
        """Any order of directions is right, so two lawful steps forward say nothing."""
        joins = self.step.places(Action.JOIN)
        if joins != self.ours.places(Action.JOIN) and not self._differ((Action.JOIN,)):
            return self.step is not self.attempt.steps[-1]
        is_lawful = self.step is not self.attempt.steps[-1]
        earlier = {step.start for step in self.attempt.steps[: self.step.number + 1]}
        ends = {self.step.end, self.ours.end}
        walks = bool(self.step.of(*MOVES) and self.ours.of(*MOVES))
        return is_lawful and walks and len(ends) == 2 and ends.isdisjoint(earlier)

    def _differ(self, actions: tuple[Action, ...]) -> bool:
        did, should = _of(self.did, actions), _of(self.should, actions)
        return bool(_lacking(did, should) or _lacking(should, did))

    def _look(self) -> Difference | None:
        """A cell that the mended code looks at and acts on, where theirs never looks."""
        looks = self.step.places(Action.LOOK)
        acted_on = self.ours.places(*MOVES, Action.JOIN)
        goes_on = self.step.of(Action.ENTER, Action.PUSH) and not self.step.of(Action.POP)
        if goes_on or len(looks) >= MOST_LOOKS:
            return None  # it chose another cell first; or not all of its looks were noted
        if not self._differ((*MOVES, *ANSWERS, Action.JOIN)):
            return None
        for cell in self.ours.places(Action.LOOK):
            way = self.step.start.way_to(cell)
            is_new = self.grid.get(cell) is Cell.PATH and cell in acted_on
            is_known = cell in looks or cell in self.step.places(*MOVES, Action.JOIN)
            if way and not is_known and (is_new or self.attempt.board.is_exit(cell)):
                what = self.grid[cell].phrase
                did = f"never looks {way}, where {cell} is {what}"
                should = f"look there, and {self._should_do()}"
                return Difference("no-look", "Never looks one way", self.step, did, should, cell)
        return None

    def _of_kind(self, kind: Kind) -> Difference | None:
        did, should = _of(self.did, kind.actions), _of(self.should, kind.actions)
        unwanted, missing = _lacking(did, should), _lacking(should, did)
        if unwanted and missing:
            fault, title, wanted = "wrong", kind.other, asked(should) + _aside(should)
        elif missing:
            also = "also " if did else ""
            fault, title, wanted = "no", kind.missing, also + asked(missing) + _aside(missing)
        elif unwanted:
            only = f"only {asked(should)}" if should else f"not {did[0].verb} here"
            fault, title, wanted = "extra", kind.extra, only
        else:
            return None
        said = told(did) + _aside(did) if did else kind.nothing
        cell = (unwanted + missing)[0].event.loc
        line = did[-1].event.line if did and kind is not MOVE else None
        return Difference(f"{fault}-{kind.name}", title, self.step, said, wanted, cell, line)

    def _outcome(self) -> Difference | None:
        """Where the mouse goes, and what the call answers."""
        answers = _of(self.did + self.should, ANSWERS)
        has_last_word = self._differ(ANSWERS) and any(_is_last_word(each.event) for each in answers)
        move = self._of_kind(MOVE)
        if move and self.grid.get(self.step.end) is Cell.WALL:
            did = f"{move.did}, which is a wall"
            return Difference(
                "wrong-move", MOVE.other, self.step, did, self._should_do(), move.cell
            )
        if move and not has_last_word:
            return move
        if not self._differ(ANSWERS):
            return None
        said = told(self._worth_telling(self.did)) or "goes on searching"
        title = "Gives the wrong answer"
        return Difference("wrong-answer", title, self.step, said, self._should_do())

    def _worth_telling(self, deeds: list[Deed]) -> list[Deed]:
        """An answer that both give is left out, and so are moves that both make."""
        moves = _of(deeds, MOVES) if self._differ(MOVES) else []
        answers = _of(deeds, ANSWERS) if self._differ(ANSWERS) else []
        return moves + answers

    def _should_do(self) -> str:
        deeds = self._worth_telling(self.should) or _of(self.should, (*ADDS, *MOVES, *ANSWERS))
        if _of(deeds, MOVES):
            deeds = [deed for deed in deeds if deed.rest != Status.SEARCHING.name]
        return asked(deeds) or "go on searching"

    def _drawing(self, cells: dict[Location, Cell]) -> Difference | None:
        for cell in reversed(cells):
            before = self.grid[cell]
            shown = _puts(self.step).get(cell, before)
            wanted = _puts(self.ours).get(cell, before)
            if shown is wanted or (shown is before and before in (Cell.WALL, Cell.EXIT)):
                continue
            should = DRAWING.get(wanted, f"put {wanted.phrase}") + f" on {cell}"
            if wanted is before:
                should = f"leave {before.phrase} on {cell}"
            if shown is before:
                did = f"leaves {cell} showing {before.phrase}"
                return Difference("no-drawing", "Does not draw", self.step, did, should, cell)
            line = [event.line for event in self.step.of(Action.PUT) if event.loc == cell][-1]
            did = f"puts {shown.phrase} on {cell}"
            title = "Draws the wrong thing"
            return Difference("wrong-drawing", title, self.step, did, should, cell, line)
        return None


def _aside(deeds: list[Deed]) -> str:
    return f", {deeds[0].aside}" if len(deeds) == 1 and deeds[0].aside else ""
