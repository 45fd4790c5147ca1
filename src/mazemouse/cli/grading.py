"""`grade` and `autograder`."""

import math
from collections.abc import Iterable
from pathlib import Path

import click

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar
from mazemouse.core.errors import MazeError
from mazemouse.core.words import counted, harmless
from mazemouse.exercise.names import NAMES

EXERCISE = click.Choice([*NAMES, "either"], case_sensitive=False)
MOST_POINTS = 10**6


def _points(text: str) -> float:
    try:
        points = float(text.replace(",", "."))
    except ValueError:
        points = math.nan
    if not 0 < points <= MOST_POINTS:
        raise ValueError(f"give a number above 0, such as 10, not {text!r}.")
    return points


@click.command()
@click.argument("folder", type=o.PATH)
@o.output("OUT", "The folder for the grades and the feedback.", required=True)
@click.option("--exercise", type=EXERCISE, help="Without it, the one that most of the class wrote.")
@o.value("--roster", "FILE", "The course site's gradebook export, to fill in.", type=o.PATH)
@o.value("--points", "N", "The full mark, if not the roster's own.", type=_points)
@o.value("--column", "NAME", "The assignment, if the roster has several.")
def grade(
    folder: Path,
    output: Path,
    exercise: str | None,
    roster: Path | None,
    points: float | None,
    column: str | None,
) -> None:
    """Check a class.

    FOLDER is a folder or a zip, as a course site exports it, or with a file or a folder for each
    student. It writes OUT/grades.csv, a page for each student, and OUT/index.html for the class.
    With a roster from Canvas, Moodle or Blackboard, it also writes OUT/import.csv.

    \b
    Example:
      mazemouse grade submissions.zip -o results --exercise stack
    """
    from mazemouse.grading import notices
    from mazemouse.grading.classroom import classroom_in
    from mazemouse.grading.documents import documents, names_of_documents
    from mazemouse.grading.gradebook import Gradebook
    from mazemouse.grading.marking import exercise_of_most
    from mazemouse.grading.matching import Register
    from mazemouse.grading.results import CLASS_PAGE, GRADES, IMPORT, claiming, replace_results
    from mazemouse.grading.rosters import Roster
    from mazemouse.runners.choice import safe_runner

    if output.resolve() == folder.resolve():
        raise MazeError(
            "The results would be mixed with the students' work. Choose another folder with -o."
        )
    if not roster and (points or column):
        raise MazeError("--points and --column are for import.csv, which needs --roster FILE.")
    with progress_bar():
        sheet = Roster(roster, column, points) if roster else None
        classroom = classroom_in(folder, output, Register(sheet) if sheet else None)
        was_named = exercise is not None
        if not was_named:
            exercise = exercise_of_most(classroom.students)
        book = Gradebook(classroom, None if exercise == "either" else exercise, sheet)
    news = [notices.about_the_exercise(book.exercise, was_named), *notices.about_the_class(book)]
    with claiming(output, names_of_documents(book)):
        with progress_bar():
            runner = safe_runner()
        _tell([runner.protection, *news, *notices.about_the_other_files(book)])
        with progress_bar():
            book.mark(runner.open)
            replace_results(output, documents(book, news, runner.protection))
    print(
        f"{book.passed} of {counted(len(book.rows), 'student')} passed. "
        f"See {output / CLASS_PAGE} and {output / GRADES}."
    )
    if sheet:
        print(f"Import {output / IMPORT} into {sheet.form.site}.")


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
        f"Wrote {output}, for {'either' if exercise == 'either' else f'the {exercise}'} exercise. "
        f"Upload it to a programming assignment whose autograder is worth {points:g} points."
    )
