"""Tries edits until one makes every check pass. Work is counted, never timed."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.board import Board
from mazemouse.checker.judge import Budget
from mazemouse.checker.reading import Code
from mazemouse.checker.repairs.edits import ADDITIONS, Change, Edit, Repair, edited
from mazemouse.checker.repairs.expressions import expression_edits
from mazemouse.checker.repairs.statements import statement_edits
from mazemouse.checker.rules import How
from mazemouse.checker.submission import Submission

LONGEST_FILE = 400
"""Lines of code beyond which each edit takes too long to try."""
FEWEST_CHECKS = 2
"""The first check alone is passed by too much nonsense."""
SHOWS_LATER = (*ADDITIONS, Change.REMOVAL)
"""Code that is missing, or should not be there, often does its harm steps before it shows."""
LONG_SHOTS = (Change.TEST, Change.NAME)


class RepairSearch:
    def __init__(self, code: Code, failure: Attempt, budget: Budget) -> None:
        self._code = code
        self._failure = failure
        self._budget = budget
        self._checks = budget.exercise.checks
        self._mending = budget.exercise.mending
        self._telling = {failure.board: 0}
        """Mazes that have caught edits out, by check. They catch most of the rest, and quickly."""

    def find(self, suspects: Collection[int], near: int | None, to_beat: int) -> Repair | None:
        """A proof; or else the best *lead*, which passes more than `to_beat` checks but not all.

        Added code can make up for a slip on another line. So an edit that only adds is kept in
        hand, in case one that changes what the student wrote does as well.
        """
        best: list[Edit] = []
        most = max(to_beat + 1, FEWEST_CHECKS)
        for edits in self._candidates(suspects, near):
            is_proven = bool(best) and most == len(self._checks)
            wins_a_tie = not best or (_adds(best) and not _adds(edits))
            if self._budget.is_spent or (is_proven and not _adds(best)):
                break
            if is_proven and not self._may_have_been_hidden(edits[0].change):
                continue
            passed = self._checks_passed(edits, at_least=most)
            if passed > most or (passed == most and wins_a_tie):
                best = edits
                most = passed
        if not best:
            return None
        shown = self._needed_here(best)
        code = edited(self._code.submission, best)
        return Repair(code, shown.change, shown.line, len(best), most == len(self._checks))

    def proof_by(self, edits: Sequence[Edit]) -> Repair | None:
        """The repair that these edits make, if it passes every check."""
        every = len(self._checks)
        if not edits or self._checks_passed(list(edits), at_least=every) < every:
            return None
        code = edited(self._code.submission, edits)
        return Repair(code, edits[0].change, edits[0].line, len(edits), is_proof=True)

    def _may_have_been_hidden(self, change: Change) -> bool:
        """Whether this kind of slip is still worth looking for, once an addition has passed."""
        if self._failure.how in (How.WRONG_GRID, How.NOT_AN_ANSWER):
            return change is Change.WORD
        return change not in (*ADDITIONS, Change.NAME)

    def _candidates(self, suspects: Collection[int], near: int | None) -> Iterator[list[Edit]]:
        """Each edit of a line that ran; and after the first of its like, all of those together."""

        def promise(edit: Edit) -> tuple[int, ...]:
            distance = abs(edit.line - (near or 0))
            if self._mending.adds_from_the_top and edit.change is Change.MISSING:
                distance = edit.line
            is_far = edit.reached_by not in suspects and edit.change not in SHOWS_LATER
            long_shot = edit.change.value if edit.change in LONG_SHOTS else 0
            return not _adds([edit]), long_shot, is_far, edit.change.value, distance

        edits = sorted(self._edits(), key=promise)
        alike = defaultdict(list)
        for edit in edits:
            alike[edit.likeness].append(edit)
        ran = self._failure.lines
        tried = set()
        for edit in edits:
            if edit.reached_by in ran:
                if (edit.span, edit.text) not in tried:
                    tried.add((edit.span, edit.text))
                    yield [edit]
                twins = [other for other in alike.pop(edit.likeness, []) if other is not edit]
                if twins:
                    yield [edit, *twins]

    def _edits(self) -> list[Edit]:
        code = self._code
        if len({node.lineno for node in code.nodes}) > LONGEST_FILE:
            return []
        edits = [*expression_edits(code), *statement_edits(code, self._mending, self._failure.how)]
        for node in code.nodes:
            edits += self._mending.edits(code, node)
        return [edit for edit in edits if edit.text != code.text[slice(*edit.span)]]

    def _checks_passed(self, edits: list[Edit], at_least: int) -> int:
        """It may say 0 for any number that is less than is needed."""
        code = edited(self._code.submission, edits)
        needed = [board for board, number in self._telling.items() if number < at_least]
        if any(self._fails(code, board) for board in needed):
            return 0
        for passed, check in enumerate(self._checks):
            if check.decoy and self._budget.judge(code, check.decoy).how is How.FALSE_EXIT:
                return passed
            for board in check.boards:
                if self._fails(code, board):
                    self._telling[board] = passed
                    return passed
        return len(self._checks)

    def _needed_here(self, edits: list[Edit]) -> Edit:
        """Of edits that were made together, one that the failing maze cannot do without."""
        for edit in edits:
            others = [other for other in edits if other is not edit]
            if self._fails(edited(self._code.submission, others), self._failure.board):
                return edit
        return edits[0]

    def _fails(self, code: Submission, board: Board) -> bool:
        return self._budget.judge(code, board).violation is not None


def _adds(edits: list[Edit]) -> bool:
    return edits[0].change in ADDITIONS
