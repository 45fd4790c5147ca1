"""What `grade` writes, as the name and the bytes of each file."""

import hashlib
import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from mazemouse.core import progress
from mazemouse.grading.marks import Question, Row, alphabetical, why_unjudged
from mazemouse.grading.rosters import Roster
from mazemouse.grading.spreadsheets import as_csv, as_text
from mazemouse.grading.uploads import Upload
from mazemouse.web.feedback import feedback_html, prose
from mazemouse.web.pages import render

GRADES = "grades.csv"
CLASS_PAGE = "index.html"
IMPORT = "import.csv"
RETURN = "return.zip"
COLUMNS = (
    "student passed checks_passed checks_total first_mistake id late exercise file "
    "one_slip notes section page"
)
YES_OR_NO = {True: "yes", False: "no", None: ""}


class Results(NamedTuple):
    rows: list[Row]
    roster: Roster | None
    uploads: list[Upload]
    notices: list[str]
    """How the class was graded."""

    @property
    def with_work(self) -> list[Row]:
        return [row for row in self.rows if row.works]

    @property
    def passed(self) -> int:
        return sum(row.report.passed for row in self.rows if row.report)

    @property
    def questions(self) -> dict[Question, list[Row]]:
        asked = {each: [row for row in self.rows if row.question is each] for each in Question}
        return {question: rows for question, rows in asked.items() if rows}

    @property
    def mistakes(self) -> list[tuple[str, list[Row]]]:
        """Each mistake's title and those who made it, the commonest first."""
        makers = defaultdict(list)
        for row in self.rows:
            for mistake in row.report.mistakes if row.report else []:
                makers[mistake.title].append(row)
        return sorted(makers.items(), key=lambda pair: -len(pair[1]))

    @property
    def checks(self) -> dict[str, dict[bool, list[Row]]]:
        """For each check, those who passed it and those who did not."""
        checks: dict[str, dict[bool, list[Row]]] = defaultdict(lambda: {True: [], False: []})
        for row in self.rows:
            for name, is_passed in row.report.checks.items() if row.report else []:
                checks[name][is_passed].append(row)
        return checks

    @property
    def unused(self) -> list[str]:
        """Every file that was neither graded nor imported."""
        graded = [row.best for row in self.rows if row.best]
        used = {file.path for each in graded for file in (each.file, *each.helpers.values())}
        return sorted({upload.path for upload in self.uploads} - used, key=alphabetical)


def documents(results: Results) -> Iterator[tuple[str, bytes]]:
    returned = io.BytesIO()
    for_return = names_for_return(results.rows, results.roster)
    with zipfile.ZipFile(returned, "w") as archive:
        for number, row in enumerate(results.rows, 1):
            progress.report("Writing feedback", number, len(results.rows))
            if row.page:
                yield row.page, (page := feedback_page(row))
                if name := for_return.get(row.page):
                    archive.writestr(zipfile.ZipInfo(name), page, zipfile.ZIP_DEFLATED)
    others = {GRADES: as_csv([COLUMNS.split(), *map(_cells_of, results.rows)])}
    if results.roster:
        others[IMPORT] = results.roster.filled(
            {row.person: row.mark for row in results.rows if row.person}
        )
    if for_return:
        others[RETURN] = returned.getvalue()
    yield from others.items()
    fingerprints = list(map(fingerprint, others.values()))
    yield CLASS_PAGE, class_page(results, fingerprints)


def names_of_documents(rows: list[Row], roster: Roster | None) -> list[str]:
    names = [GRADES, CLASS_PAGE, *(row.page for row in rows if row.page)]
    names += [IMPORT] if roster else []
    return [*names, RETURN] if names_for_return(rows, roster) else names


def names_for_return(rows: list[Row], roster: Roster | None) -> dict[str, str]:
    """For each page that a site can take back, the name by which it knows whose the page is."""
    names = {}
    for row in rows:
        for work in row.works:
            if not (label := work.label) or work.claim.doubt:
                continue
            id = label.id if len(work.owners) <= 1 else ""  # a group's is no one's
            if roster and roster.form.site == label.site:
                id = row.id
            if label.site == "Moodle" and id:
                name = " ".join(re.findall(r"[^\W_]+", row.name))
                names[row.page] = f"{name}_{id}_assignsubmission_file_/feedback.html"
            # Canvas wants the ids of a student and of their file. Typed text has no file.
            ids = re.search(rf"[^/]*?(?<![^/_]){re.escape(id)}_\d+_", "/".join(label.path))
            if label.site == "Canvas" and id and ids:
                names[row.page] = f"{ids[0]}feedback.html"
    return names


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def sealed(page: bytes) -> bytes:
    """A page ends with its own fingerprint, so that an edit is seen."""
    return page + f"\n<!-- {fingerprint(page)} -->\n".encode()


def _page(template: str, **values: object) -> bytes:
    page = render("mazemouse.grading", template, prose=prose, **values)
    return sealed(page.encode(errors="replace"))


def class_page(results: Results, fingerprints: list[str]) -> bytes:
    return _page("class.html", results=results, fingerprints=fingerprints)


def feedback_page(row: Row) -> bytes:
    feedback = feedback_html(row.report) if row.report else ""
    return _page(
        "student.html", row=row, feedback=feedback, unjudged="" if row.mark else why_unjudged(row)
    )


def _cells_of(row: Row) -> list[str]:
    """What was not judged has no score, so that no one takes it for a zero."""
    report = None if row.question is Question.UNJUDGED else row.report
    cells = dict.fromkeys(COLUMNS.split(), "")
    asked = f"{row.question.heading} {row.why}".strip() if row.question else ""
    cells.update(student=row.name, id=row.id, section=row.section, page=row.page)
    cells.update(late=YES_OR_NO[row.is_late], notes=" ".join([asked, *row.notes]).strip())
    if report:
        cells.update(
            passed=YES_OR_NO[report.passed],
            checks_passed=str(report.score),
            checks_total=str(len(report.checks)),
            first_mistake=report.mistakes[0].name if report.mistakes else "",
            exercise=report.exercise or "",
            file=report.submission.file,
            one_slip=YES_OR_NO[report.is_one_slip],
        )
    elif row.works:
        cells.update(first_mistake="unreadable", file=row.files[0].name if row.files else "")
    return [as_text(cell) for cell in cells.values()]


def how_it_is_graded(exercise: str | None, was_set: bool, roster: Roster | None) -> Iterator[str]:
    if not exercise:
        yield "Grading any of the exercises."
    elif was_set:
        yield f"Grading the {exercise} exercise."
    else:
        yield f"Grading the {exercise} exercise, which most of the class wrote."
    if roster and roster.points:
        yield f'The marks are for "{roster.assignment}", out of {roster.points:g}.'
        if roster.stated_points and roster.stated_points != roster.points:
            yield f"The roster says that it is out of {roster.stated_points:g}."
    elif roster:
        yield f'The marks go under "{roster.assignment}", a point a check.'
