"""`grade` and `autograder`."""

import math
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar
from mazemouse.core.errors import MazeError
from mazemouse.core.words import counted, harmless
from mazemouse.exercise.names import NAMES

if TYPE_CHECKING:
    from mazemouse.grading.documents import Results

EXERCISE = click.Choice([*NAMES, "either"], case_sensitive=False)
MOST_POINTS = 10**6
MOST_LISTED = 10  # of each kind of question; the class page has them all


def _points(text: str) -> float:
    try:
        points = float(text.replace(",", "."))
    except ValueError:
        points = math.nan
    if not 0 < points <= MOST_POINTS:
        raise ValueError(f"give a number above 0, such as 10, not {text!r}.")
    return points


def _share(text: str) -> float:
    """0.75 is refused, as it may be meant for 75%."""
    if not re.fullmatch(r"(100|[1-9]?\d([.,]\d+)?) ?%|100|[1-9]\d", text.strip()):
        raise ValueError(f"give a share of the points, such as 75%, not {text!r}.")
    return float(text.replace(",", ".").strip(" %")) / 100


@click.command()
@click.argument("folder", type=o.PATH)
@o.output("OUT", "The folder for the grades and the feedback.", required=True)
@click.option("--exercise", type=EXERCISE, help="Without it, the one that most of the class wrote.")
@o.value("--roster", "FILE", "A gradebook, or any table of names, to fill in.", type=o.PATH)
@o.value("--points", "N", "The full mark, if not the roster's own.", type=_points)
@o.value("--column", "NAME", "The assignment, if the roster has several.")
@click.option("--replace-marks", is_flag=True, help="Replace numbers that the roster has already.")
@o.value("--one-slip", "SHARE", "The least that work one slip from right earns: 75%.", type=_share)
def grade(
    folder: Path,
    output: Path,
    exercise: str | None,
    roster: Path | None,
    points: float | None,
    column: str | None,
    replace_marks: bool,
    one_slip: float | None,
) -> None:
    """Check a class.

    FOLDER is a folder or a zip, as a course site exports it, or with a file or a folder for each
    student. It writes OUT/grades.csv, a page for each student, and OUT/index.html for the class.
    With a roster, OUT/import.csv is that roster with the marks. For Canvas and Moodle,
    OUT/return.zip hands the feedback back.

    \b
    Example:
      mazemouse grade submissions.zip -o results --exercise stack
    """
    from mazemouse.grading import disk
    from mazemouse.grading.documents import Results, documents, how_it_is_graded, names_of_documents
    from mazemouse.grading.marks import Policy, marked, rows_of
    from mazemouse.grading.owners import works_in
    from mazemouse.grading.pool import all_checked, checker_for
    from mazemouse.grading.work import exercise_of_most
    from mazemouse.runners.choice import safe_runner

    if output.resolve() == folder.resolve():
        raise MazeError(
            "The results would be mixed with the students' work. Choose another folder with -o."
        )
    if not roster and (points or column or replace_marks):
        raise MazeError(
            "--points, --column and --replace-marks are for import.csv, which needs --roster FILE."
        )
    with progress_bar():
        sheet = disk.read_roster(roster, column, points) if roster else None
        uploads = disk.read_class(folder, output)
        works = works_in(uploads, sheet)
        chosen = None if exercise == "either" else exercise or exercise_of_most(works)
        runner = safe_runner()
    disk.prepare(output, names_of_documents(rows_of(works, sheet), sheet))
    notices = [*how_it_is_graded(chosen, bool(exercise), sheet), runner.protection]
    _tell(notices)
    with progress_bar():
        works = all_checked(works, checker_for(runner, chosen))
        rows = marked(works, sheet, Policy(replace_marks, one_slip or 0))
        results = Results(rows, sheet, uploads, notices)
        disk.replace_results(output, documents(results))
    _tell(_questions(results))
    print("\n".join(_summary(results, output)))


def _questions(results: "Results") -> Iterator[str]:
    for question, rows in results.questions.items():
        yield f"\n{question.heading} {question.advice}"
        for row in rows[:MOST_LISTED]:
            who = row.files[0].path if row.files and not row.person else row.name
            yield f"  {who}: {row.why}".rstrip(": ")
        if len(rows) > MOST_LISTED:
            yield f"  The class page lists {len(rows) - MOST_LISTED} more."
    if results.unused:
        yield f"\nThe class page lists {counted(len(results.unused), 'file')} that went ungraded."


def _summary(results: "Results", output: Path) -> Iterator[str]:
    from mazemouse.grading.documents import CLASS_PAGE, GRADES, IMPORT, RETURN, names_for_return

    yield (
        f"{results.passed} of {counted(len(results.with_work), 'student')} passed. "
        f"See {output / CLASS_PAGE} and {output / GRADES}."
    )
    if results.roster and results.roster.form.site:
        yield f"Import {output / IMPORT} into {results.roster.form.site}."
    elif results.roster:
        yield f"{output / IMPORT} is your roster, with the marks."
    if pages := names_for_return(results.rows, results.roster):
        yield f"To hand back {counted(len(pages), 'page')}, upload {output / RETURN} to the site."
        if not any("/" in name for name in pages.values()):  # which Moodle's names have
            yield "Canvas names each as the student's own file: tell them to save it as .html."
        elif not results.roster:
            yield "For groups in Moodle, first grade again with its worksheet as --roster."


def _tell(lines: Iterable[str]) -> None:
    for line in lines:
        o.tell(harmless(line))


@click.command()
@o.output("FILE", "The zip to write.", default="autograder.zip", show_default=True)
@click.option(
    "--exercise", type=EXERCISE, default="either", show_default=True, help="What was set."
)
@o.value("--points", "N", "The full mark. Without it, a point for each check.", type=_points)
def autograder(output: Path, exercise: str, points: float | None) -> None:
    """Write an autograder for Gradescope.

    \b
    Example:
      mazemouse autograder -o autograder.zip --exercise stack --points 10
    """
    from mazemouse.core.targets import check_target
    from mazemouse.exercise.table import EXERCISES
    from mazemouse.grading.autograder import AUTOGRADER, write_autograder

    if output.suffix.lower() != ".zip":
        raise MazeError(f"An autograder is a zip: end the name {output.name} in .zip.")
    check_target(output, AUTOGRADER)
    points = points or max(len(each.check_names) for each in EXERCISES.values())
    write_autograder(output, exercise, points)
    print(
        f"Wrote {output}, for {'any' if exercise == 'either' else f'the {exercise}'} exercise. "
        f"Upload it to a programming assignment whose autograder is worth {points:g} points."
    )
