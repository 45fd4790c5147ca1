"""What a recogniser is given, what it gives back, and how it becomes a row."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.board import Board
from mazemouse.checker.reading import Code, Node
from mazemouse.checker.repairs.edits import Edit
from mazemouse.checker.rules import Breach, Violation
from mazemouse.checker.trace import Halt
from mazemouse.core.events import Step
from mazemouse.core.words import Location

ON_THIS_LINE = "The slip is on this line."
GO_ON_FROM_HERE = "This is as far as your search goes."

Show = Callable[[Board], Attempt]
"""Runs the student's code on another maze."""


class Finding(NamedTuple):
    """One event. The words describe it, and the replay opens at it."""

    step: Step
    line: int | None
    cell: Location | None
    detail: str = ""
    edits: Sequence[Edit] = ()
    """What would mend it, where that is plain. It is tried, to see if nothing else is wrong."""


class Evidence(NamedTuple):
    method: str
    """The one that the exercise asks for."""
    code: Code
    attempt: Attempt
    show: Show

    @property
    def violation(self) -> Violation:
        assert self.attempt.violation
        return self.attempt.violation

    @property
    def how(self) -> Breach:
        return self.violation.how

    @property
    def step(self) -> Step:
        """The step that broke the rule."""
        return self.attempt.steps[-1]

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
    """They may use the finding's {cell}, {step} and {detail}; {here}, the mouse's cell before
    that step; and {way}, the direction from {here} to {cell}."""
    recognise: Recogniser
    about_line: str | None = None
    """How the line is known. A row without this is used only if no repair tells more."""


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
