"""What a student is told."""

import os
import shlex
import subprocess
from typing import Any, NamedTuple

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.exercise import Exercise
from mazemouse.checker.repairs.edits import Repair
from mazemouse.checker.submission import IN_CELLS, Submission
from mazemouse.checker.trace import NO_VERDICT, NO_VERDICT_WHILE_LOADING
from mazemouse.core.words import Location

NEIGHBOURS = 2  # lines shown on each side of the slip
ONLY_SHOWN = "This line is only where the fault showed. The slip may be on another."


class Mistake(NamedTuple):
    name: str
    title: str
    message: str
    exercise: Exercise
    submission: Submission
    attempt: Attempt
    step: int | None
    """The step that the message describes, unless the code never got as far as the maze."""
    cell: Location | None
    slip: int | None
    """The line of the slip, counted on through all the submission's files."""
    about_line: str
    """How sure that line is."""
    rule: str | None
    repair: Repair | None
    """It is never shown: it would give the answer away."""
    instead: str | None = None
    """What the repaired code does in that step."""
    mended: Attempt | None = None
    """The run in which it does so."""

    @property
    def file(self) -> str | None:
        return self.submission.file_at(self.slip).name if self.slip else None

    @property
    def line(self) -> int | None:
        return self._in_its_file(self.slip)

    @property
    def account(self) -> str:
        """What happened, and what should have."""
        return f"{self.message} {self.instead or ''}".strip()

    @property
    def routes(self) -> str:
        """The routes that the broken rule is about, drawn side by side as text."""
        violation = self.attempt.violation
        return self.attempt.board.with_routes(violation.routes) if violation else ""

    @property
    def shown_at(self) -> int | None:
        """The line at which the rule was seen to break."""
        return self._in_its_file(self.attempt.violation and self.attempt.violation.line)

    @property
    def where(self) -> str | None:
        """The line in a few words, which claim no more than is known."""
        if not self.line:
            return None
        place = f"line {self.line}"
        if self.file != self.submission.name:
            place += f" of {self.file}"
        return f"seen at {place}" if self.about_line == ONLY_SHOWN else place

    def _in_its_file(self, line: int | None) -> int | None:
        return line - self.submission.file_at(line).lines_before if line else None

    def excerpt(self) -> list[tuple[int, str]]:
        """The slip's line among its neighbours, each with its number."""
        if not self.slip or not self.line:
            return []
        lines = self.submission.file_at(self.slip).text.rstrip().split("\n")
        numbered = list(enumerate(lines, 1))
        return numbered[max(self.line - 1 - NEIGHBOURS, 0) : self.line + NEIGHBOURS]

    def replay(self, submission: Submission) -> str | None:
        """The command that plays the student's search on the failing maze."""
        if self.step is None or submission.file == IN_CELLS:
            return None
        words = ["mazemouse", "play", "--code", submission.file, "--maze", self.attempt.board.short]
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


class Report(NamedTuple):
    submission: Submission
    exercise: str | None
    checks: dict[str, bool]
    mistakes: list[Mistake]
    notes: list[str]
    sample: Attempt
    """The attempt whose printing is shown: the failing one, if there is one."""

    @property
    def passed(self) -> bool:
        return not self.mistakes

    @property
    def score(self) -> int:
        return sum(self.checks.values())

    @property
    def is_one_slip(self) -> bool:
        """Whether one small edit passes every check."""
        repairs = [mistake.repair for mistake in self.mistakes]
        return any(repair and repair.is_proof for repair in repairs)

    @property
    def unjudged(self) -> str | None:
        """Why the score says nothing of the search, if it does not."""
        trace = self.sample.trace
        halts = NO_VERDICT if trace.exercise else NO_VERDICT_WHILE_LOADING
        return self.mistakes[0].message if trace.stop and trace.stop.halt in halts else None

    @property
    def verdict(self) -> str:
        outcome = "Passed" if self.passed else "Not passed yet"
        return f"{outcome}: {self.score} of {len(self.checks)} checks."

    @property
    def printed(self) -> list[tuple[int, str]]:
        """Each step that printed, with its text."""
        return [(step.number, step.printed) for step in self.sample.steps if step.printed]

    def as_json(self) -> dict[str, Any]:
        return {
            "passed": self.passed,
            "checks_passed": self.score,
            "checks_total": len(self.checks),
            "checks": self.checks,
            "mistakes": [self._mistake_as_json(mistake) for mistake in self.mistakes],
            "notes": self.notes,
            "printed": [{"step": step, "text": text} for step, text in self.printed],
        }

    def _mistake_as_json(self, mistake: Mistake) -> dict[str, Any]:
        return {
            "name": mistake.name,
            "title": mistake.title,
            "message": mistake.message,
            "instead": mistake.instead,
            "file": mistake.file,
            "line": mistake.line,
            "about_line": mistake.about_line if mistake.line else None,
            "shown_at": mistake.shown_at,
            "step": mistake.step,
            "maze": None if mistake.step is None else str(mistake.attempt.board),
            "replay": mistake.replay(self.submission),
        }
