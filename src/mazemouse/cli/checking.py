"""`exercise` and `check`."""

import json
import sys
from pathlib import Path

import click

from mazemouse.cli import options as o
from mazemouse.cli.progress import progress_bar


@click.command()
@click.argument("kind", type=o.EXERCISE)
@o.output("FILE", "It is never overwritten.", default="my_maze.py", show_default=True)
def exercise(kind: str, output: Path) -> None:
    """Write a starter file, for a student to put the search in.

    \b
    Example:
      mazemouse exercise recursion -o my_recursion.py
    """
    from mazemouse.exercise.starters import write_starter

    write_starter(kind, output)
    print(
        f"Wrote {output}. The task is at its top. When you have a search, run: "
        f"mazemouse check {output}"
    )


@click.command()
@click.argument("file", metavar="STUDENT.py", type=o.PATH)
@o.as_json
def check(file: Path, as_json: bool) -> None:
    """Check a student's search, and name its mistake. The status is 1 if there is one.

    \b
    Example:
      mazemouse check my_maze.py
    """
    from mazemouse.runners.process import ChildProcess

    with progress_bar(), ChildProcess() as run:  # the child starts while the checker loads
        from mazemouse.checker.text import report_text
        from mazemouse.exercise import choosing
        from mazemouse.exercise.handins import read_submission

        report = choosing.check(read_submission(file), run)
    print(json.dumps(report.as_json()) if as_json else report_text(report))
    sys.exit(0 if report.passed else 1)
