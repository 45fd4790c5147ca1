"""What a recogniser is given, what it gives back, and how it becomes a row of the table."""

from collections.abc import Callable
from typing import Any, NamedTuple

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.reading import Code, Node
from mazemouse.checker.repairs.edits import Change, Repair
from mazemouse.checker.rules import How, Violation
from mazemouse.checker.trace import Halt
from mazemouse.core.events import Step
from mazemouse.core.words import Location

ON_THIS_LINE = "The slip is on this line."
GO_ON_FROM_HERE = "This is as far as your search goes."


class Finding(NamedTuple):
    """One event. The words describe it, and the replay opens at it."""

    step: Step
    line: int | None
    cell: Location | None
    detail: str = ""


class Evidence(NamedTuple):
    method: str
    """The one that the exercise asks for."""
    code: Code
    attempt: Attempt
    repair: Repair | None = None
    repaired: Attempt | None = None
    """What the repaired code does on the same maze."""

    @property
    def violation(self) -> Violation:
        assert self.attempt.violation
        return self.attempt.violation

    @property
    def how(self) -> How:
        return self.violation.how

    @property
    def recursive(self) -> bool:
        return self.method == "explore"

    @property
    def step(self) -> Step:
        """The step that broke the rule. Of a mouse that stands still for ever, its first."""
        steps = self.attempt.steps
        number = len(steps) - 1
        if self.how is How.NEVER_ENDS:
            while number > 1 and steps[number - 1].start == steps[number].end:
                number -= 1
        return steps[number]

    @property
    def error(self) -> str:
        """The exception that stopped the code, as text."""
        stop = self.attempt.stop
        return stop.detail if stop and stop.halt is Halt.EXCEPTION else ""

    def halted(self, *halts: Halt) -> bool:
        stop = self.attempt.stop
        return stop is not None and stop.halt in halts

    def ran(self, node: Node) -> bool:
        return self.code.statement_line(node) in self.attempt.lines

    def is_mended_by(self, *changes: Change) -> bool:
        return self.repair is not None and self.repair.change in changes

    def finding(self, **parts: Any) -> Finding:
        """The violation itself, but for any parts that are given."""
        stop = self.attempt.stop
        detail = stop.detail.rstrip(".") if stop else ""
        return Finding(self.step, self.violation.line, self.violation.loc, detail)._replace(**parts)


Recogniser = Callable[[Evidence], Finding | None]


class Row(NamedTuple):
    name: str
    title: str
    words: str
    """They say what to think about, never what to type. They may use the finding's {cell}, {step}
    and {detail}; {here} and {end}, the mouse's cell before and after that step; and {way}, the
    direction from {here} to {cell}."""
    recognise: Recogniser
    about_line: str | None = None
    """For a mistake whose line is certain, so that no repair need be sought."""


class Rows(list[Row]):
    def row(
        self, name: str, title: str, words: str, about_line: str | None = None
    ) -> Callable[[Recogniser], Recogniser]:
        """A decorator, which adds a row for the recogniser under it."""

        def add(recognise: Recogniser) -> Recogniser:
            self.append(Row(name, title, words, recognise, about_line))
            return recognise

        return add


def when_halted(*halts: Halt) -> Recogniser:
    return lambda evidence: evidence.finding() if evidence.halted(*halts) else None


def when_broken(*hows: How) -> Recogniser:
    return lambda evidence: evidence.finding() if evidence.how in hows else None
