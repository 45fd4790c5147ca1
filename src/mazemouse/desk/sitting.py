"""A class that is being graded, with the teacher's decisions. All its rules are in grading/."""

import io
import zipfile
from typing import NamedTuple

from mazemouse.checker.report import Report
from mazemouse.checker.submission import Submission
from mazemouse.core import progress
from mazemouse.core.errors import MazeError
from mazemouse.desk.apart import read_report
from mazemouse.grading.documents import Results, documents, how_it_is_graded
from mazemouse.grading.marks import Policy, Row, marked
from mazemouse.grading.matching import Claim
from mazemouse.grading.owners import works_in
from mazemouse.grading.rosters import Roster, number_in
from mazemouse.grading.uploads import Upload
from mazemouse.grading.work import Work, checked, exercise_of_most
from mazemouse.runners import wire

PROTECTION = "Students' code ran in this browser, with no network, each search apart from the rest."
ASSIGNED = "The teacher said whose work this is."
DECIDED = "The teacher gave this mark: {}."
OVER = " That is more than full marks."


class _NotCheckedYetError(Exception):
    """Its argument is the job that a worker must do."""


class Choices(NamedTuple):
    roster: Roster | None
    exercise: str
    """An exercise's name; or "either"; or empty, for the one that most of the class wrote."""
    policy: Policy


def key_of(row: Row) -> str:
    """It names the same person, or the same work, however the rows change."""
    if row.person:
        return f"person {row.person.row}"
    return f"work {row.name} {row.files[0].path if row.files else row.id}"


class Sitting:
    def __init__(self, uploads: list[Upload], choices: Choices, replies: dict[str, str]) -> None:
        """`replies` holds the workers' reports by job. It lasts from one sitting to the next."""
        self.roster, wanted, self._policy = choices
        self._uploads = uploads
        self._replies = replies
        self._works = works_in(uploads, self.roster)
        self._exercise = None if wanted == "either" else wanted or exercise_of_most(self._works)
        self._notices = [*how_it_is_graded(self._exercise, bool(wanted), self.roster), PROTECTION]
        self._unchecked = set(range(len(self._works)))
        self._owners: dict[int, Claim] = {}
        self._marks: dict[str, str] = {}

    def jobs(self) -> list[str]:
        """What must be checked next. A student's second search waits to see if the first passes."""
        jobs: list[str] = []
        for index in sorted(self._unchecked):
            progress.report("Reading the reports", index, len(self._works))
            try:
                self._works[index] = checked(self._works[index], self._report_on)
                self._unchecked.remove(index)
            except _NotCheckedYetError as waiting:
                jobs += waiting.args
        return list(dict.fromkeys(jobs))

    def _report_on(self, submission: Submission) -> Report:
        submission = submission._replace(exercise=self._exercise)
        job = wire.write_request(submission, "")
        if job not in self._replies:
            raise _NotCheckedYetError(job)
        try:
            return read_report(self._replies[job], submission)
        except Exception:  # it came from beside a student's code, and could be anything
            raise MazeError("Its worker ended without a report.") from None

    def assign(self, key: str, person: int) -> None:
        """Gives a row's work to the person on that row of the roster."""
        people = self.roster.people if self.roster else []
        owner = tuple(each for each in people if each.row == person)
        row = self._row_with(key)
        for index, work in enumerate(self._works):
            if any(work.files is theirs.files for theirs in row.works):
                self._owners[index] = Claim(owner)
        self._marks.pop(key, None)

    def take_back(self, key: str) -> None:
        """Forgets all that was decided about a row."""
        row = self._row_with(key)
        self._marks.pop(key, None)
        for index in self._assigned_to(row):
            del self._owners[index]

    def give(self, key: str, mark: str) -> None:
        number = number_in(mark.strip())
        if number is None:
            raise MazeError(f'A mark is a number, such as 7 or 7.25, and not "{mark[:20]}".')
        self._marks[key] = f"{number:g}"

    def is_decided(self, row: Row) -> bool:
        return key_of(row) in self._marks or bool(self._assigned_to(row))

    def _row_with(self, key: str) -> Row:
        (row,) = (row for row in self.results().rows if key_of(row) == key)
        return row

    def _assigned_to(self, row: Row) -> list[int]:
        return [index for index, claim in self._owners.items() if row.person in claim.people]

    def results(self) -> Results:
        works = [self._owned(index, work) for index, work in enumerate(self._works)]
        rows = list(map(self._decided, marked(works, self.roster, self._policy)))
        return Results(rows, self.roster, self._uploads, self._notices)

    def _owned(self, index: int, work: Work) -> Work:
        return work._replace(claim=self._owners.get(index, work.claim))

    def _decided(self, row: Row) -> Row:
        if self._assigned_to(row):
            row = row._replace(notes=(ASSIGNED, *row.notes))
        if mark := self._marks.get(key_of(row)):
            is_over = row.out_of and float(mark) > float(row.out_of)
            said = DECIDED.format(mark) + (OVER if is_over else "")
            return row._replace(mark=mark, question=None, why="", notes=(said, *row.notes))
        return row

    def zipped(self) -> bytes:
        """All that `grade` writes."""
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, contents in documents(self.results()):
                archive.writestr(name, contents)
        return data.getvalue()
