"""`check`, for Python and for notebooks."""

import os
from pathlib import Path

from mazemouse.checker.report import Report
from mazemouse.checker.text import report_text
from mazemouse.core.errors import MazeError
from mazemouse.exercise import choosing
from mazemouse.exercise.handins import read_submission
from mazemouse.runners.process import ChildProcess
from mazemouse.views.classes import cells_of, file_of


class Feedback(Report):
    """A report that shows itself: as text, or in a notebook as a page with a player."""

    def __repr__(self) -> str:
        return report_text(self)

    def _repr_html_(self) -> str:
        from mazemouse.web.feedback import feedback_html

        return str(feedback_html(self))


def check(work: type | str | os.PathLike[str]) -> Feedback:
    """Check a student's class, or their file. The report has `passed`, `verdict` and `mistakes`."""
    if isinstance(work, str | os.PathLike):
        submission = read_submission(Path(work))
    elif isinstance(work, type) and (file := file_of(work)):
        submission = read_submission(file, work.__name__)
    elif isinstance(work, type) and (found := cells_of(work)):
        submission = found
    else:
        raise MazeError(
            "check takes the name of a file, or a class such as MyMaze, with no brackets after it, "
            "that is written at the top level of a file or of a notebook's cell."
        )
    with ChildProcess() as run:
        return Feedback(*choosing.check(submission, run))
