"""A row for each student, with the mark to write, or the question that the teacher must answer."""

import re
from collections import defaultdict
from enum import Enum
from typing import NamedTuple

from natsort import natsort_keygen, ns
from pathvalidate import sanitize_filename

from mazemouse.checker.report import Report
from mazemouse.core.words import listed
from mazemouse.grading.matching import is_in
from mazemouse.grading.rosters import Person, Roster, number_in
from mazemouse.grading.uploads import ARCHIVE, Upload
from mazemouse.grading.work import Search, Work

FEEDBACK = "feedback"
LONGEST_NAME = 50

alphabetical = natsort_keygen(alg=ns.IGNORECASE)
"""As people sort names: Émile among the Es, and student 2 before student 10."""


class Question(Enum):
    """What only the teacher can decide: a heading, and what to do about it."""

    WHOSE = (
        "Whose work is this?",
        "No one gets its mark. Pick the student in the desk, or put their name and number on the "
        "file and in its `# Name:` line, and grade again.",
    )
    UNJUDGED = (
        "We could not judge this work.",
        "It gets no mark. Mark it yourself, or ask for a file that we can run, and grade again.",
    )
    MARKED = (
        "The roster has another mark.",
        "That mark is left as it is. To write ours, press Give in the desk, or grade again with "
        "`--replace-marks`.",
    )
    KEPT = (
        "The roster has an entry that is not a mark.",
        "It is left. To write our mark, press Give in the desk, or empty the cell and grade again.",
    )
    ABSENT = (
        "No work was found.",
        "The cell is left empty. If they handed nothing in, enter what you give for that.",
    )

    def __init__(self, heading: str, advice: str) -> None:
        self.heading = heading
        self.advice = advice


class Policy(NamedTuple):
    replaces_marks: bool = False
    one_slip: float = 0
    """The least share of the points for work that is one slip from right."""

    def share(self, report: Report) -> float:
        return max(report.score / len(report.checks), self.one_slip if report.is_one_slip else 0)


class Row(NamedTuple):
    name: str
    id: str
    person: Person | None
    works: list[Work]
    page: str = ""
    best: Search | None = None
    """The judged search that earns most."""
    ours: str = ""
    """The mark that it earns."""
    out_of: str = ""
    mark: str = ""
    """What is written in import.csv. If it is empty, the cell is left as it was."""
    question: Question | None = None
    why: str = ""
    notes: tuple[str, ...] = ()

    @property
    def report(self) -> Report | None:
        return self.best.report if self.best else None

    @property
    def files(self) -> list[Upload]:
        return [file for work in self.works for file in work.files]

    @property
    def section(self) -> str:
        return self.person.section if self.person else ""

    @property
    def is_late(self) -> bool | None:
        return next((work.label.is_late for work in self.works if work.label), None)


def rows_of(works: list[Work], roster: Roster | None) -> list[Row]:
    """Everyone on the roster, and each piece of work that is no one's there."""
    theirs = defaultdict(list)
    rows = []
    for work in works:
        for person in work.owners:
            theirs[person].append(work)
        if not work.owners:
            rows.append(Row(work.name, work.label.id if work.label else "", None, [work]))
    for person in roster.people if roster else []:
        rows.append(Row(person.name, person.id, person, theirs[person]))
    rows.sort(key=lambda row: (alphabetical(row.name), not row.person, alphabetical(row.id)))
    taken: set[str] = set()
    paged = [row._replace(page=_page_for(row, taken)) for row in rows]
    return [row if row.works else row._replace(page="") for row in paged]


def _page_for(row: Row, taken: set[str]) -> str:
    """Safe and different from the others on every system, where CON is a device and A is a."""
    words = re.findall(r"\w+", f"{row.name[:LONGEST_NAME]} {row.id[:LONGEST_NAME]}")
    name = first_choice = sanitize_filename("-".join(words)) or "student"
    number = 1
    while name.casefold() in taken:
        number += 1
        name = f"{first_choice}-{number}"
    taken.add(name.casefold())
    return f"{FEEDBACK}/{name}.html"


def marked(works: list[Work], roster: Roster | None, policy: Policy) -> list[Row]:
    """The rows, once the work has been checked."""
    doubtful = [work for work in works if work.claim.doubt and work.files]
    rows = []
    for row in rows_of(works, roster):
        row = _with_the_best(row, roster.points if roster else None, policy)
        question, why = _question_on(row, policy)
        maybe = [work.files[0].path for work in doubtful if row.person in work.claim.people]
        notes = [f"{listed(maybe)} may be theirs."] if maybe else []
        notes += _notes_on(row, policy)
        mark = "" if question else row.ours
        rows.append(row._replace(mark=mark, question=question, why=why, notes=tuple(notes)))
    return rows


def _with_the_best(row: Row, points: float | None, policy: Policy) -> Row:
    searches = [search for work in row.works for search in work.searches]

    def worth(search: Search) -> tuple[float, ...]:
        report = search.report
        return (policy.share(report), report.score, report.is_one_slip) if report else ()

    best = max(searches, key=worth, default=None)
    if not best or not best.report:
        return row._replace(out_of=f"{points:g}" if points else "")
    points = points or len(best.report.checks)
    mark = f"{policy.share(best.report) * points:.2f}".rstrip("0").rstrip(".")
    return row._replace(best=best, ours=mark, out_of=f"{points:g}")


def _question_on(row: Row, policy: Policy) -> tuple[Question | None, str]:
    entered = row.person.mark if row.person else ""
    if not row.works:
        return (None if entered else Question.ABSENT), ""
    ours = f" The work would earn {row.ours} of {row.out_of}." if row.ours else ""
    people, doubt = row.works[0].claim
    if doubt:
        names = [f"{person.name} ({person.id})".removesuffix(" ()") for person in people]
        whose = f" It may be the work of {' or '.join(names)}." if names else ""
        return Question.WHOSE, doubt + whose + ours
    if why := why_unjudged(row):
        return Question.UNJUDGED, why + (ours and f" What we did check earns {row.ours}.")
    if entered and number_in(entered) is None:
        return Question.KEPT, f'It has "{entered}".{ours}'
    if entered and number_in(entered) != float(row.ours) and not policy.replaces_marks:
        return Question.MARKED, f"It has {entered}, and ours is {row.ours}."
    return None, ""


def why_unjudged(row: Row) -> str:
    """Why the best report may not be the whole story. It is said to the student too."""
    if row.best and row.best.file.is_old:
        return "The newest attempt has no search in it."
    if row.report and row.report.passed:
        return ""
    has_older = any(file.is_old and file.has_search for file in row.files)
    if has_older and row.report and row.report.mistakes[0].name == "other-exercise":
        return "The newest attempt answers another exercise."
    for search in (search for work in row.works for search in work.searches):
        if search.unjudged:
            return f"The checker says of `{search.file.name}`: {search.unjudged}"
    files = [file for file in row.files if not file.is_old]
    for file in files:
        if file.trouble and (file.is_code or ARCHIVE.search(file.name)):
            return f"`{file.name}` cannot be read. {file.trouble}"
    documents = [f"`{file.name}`" for file in files if not file.is_code]
    if documents and not (row.best and row.best.file.has_search):
        return f"We read only Python files and notebooks, and so not {listed(documents[:3])}."
    return "" if row.report else "No Python file or notebook was handed in."


def _notes_on(row: Row, policy: Policy) -> list[str]:
    if not row.best or not (report := row.report):
        return []
    notes = []
    others = [each.path for each in row.files if each.has_search and each != row.best.file]
    if others:
        notes.append(f"Graded {row.best.file.path}, and not {listed(others)}.")
    author = row.best.file.author
    if author and not is_in(author, row.name) and not is_in(row.name, author):
        notes.append(f'The name written in the file is "{author}".')
    label = row.works[0].label
    if label and label.name and not is_in(row.name, label.name):
        notes.append(f'{label.site} has the work under "{label.name}".')
    if policy.share(report) > report.score / len(report.checks):
        notes.append(f"Our mark is raised to {policy.one_slip:.0%}: it is one slip from right.")
    return notes + report.notes
