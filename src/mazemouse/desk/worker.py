"""Runs in the desk's worker, and answers what the page asks. No student's code runs here."""

import io
import json
import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from mazemouse.core import limits, progress
from mazemouse.core.errors import AmbiguousMazeError, MazeError
from mazemouse.desk.sitting import Choices, Sitting, key_of
from mazemouse.formats.hints import Hints
from mazemouse.formats.reader import PICTURES, read_stream
from mazemouse.grading.documents import CLASS_PAGE, class_page, feedback_page
from mazemouse.grading.marks import Policy, Row
from mazemouse.grading.rosters import Roster, WhichColumnError
from mazemouse.grading.uploads import ARCHIVE, Upload, files_in, uploads_in
from mazemouse.lab.facts import lab_facts
from mazemouse.lab.mazes import maze_of, rows_of
from mazemouse.lab.worker import Request
from mazemouse.web.pages import as_json
from mazemouse.web.player import Data

BOX_FOR = {
    r"Give --points N": "Fill in Points",
    r"Name one of these with --column.*": "Choose one under Assignment.",
    r"Say which was set, with --exercise.*": "Choose the one that you set, under Exercise.",
}
"""A message names a command's option. Here the same thing is a box."""


def respond(request: str, tell: Callable[[str], None]) -> str:
    """Bad input is answered with its `trouble`, and the worker goes on."""
    name, details = json.loads(request)
    desk = Desk(tell)
    try:
        with progress.listening(lambda *_: desk.beat()):
            return json.dumps(getattr(desk, name)(**details))
    except AmbiguousMazeError as error:
        return json.dumps({"trouble": error.seen, "boxes": error.options})
    except MazeError as error:
        trouble = str(error)
        for option, box in BOX_FOR.items():
            trouble = re.sub(option, box, trouble)
        columns = error.choices if isinstance(error, WhichColumnError) else []
        return json.dumps({"trouble": trouble, "columns": columns})


class Desk(Request):
    """One is made for each request, so the class that is in hand belongs to them all."""

    uploads: ClassVar[list[Upload]] = []
    replies: ClassVar[dict[str, str]] = {}
    sitting: ClassVar[Sitting]

    def open_maze(self, file: str, wall: str = "", start: str = "", exit: str = "") -> Data:
        data = b64decode(file)
        if PICTURES.match(data) or data.startswith(b"PK"):
            raise MazeError("The desk opens only mazes that are text, and no pictures or sheets.")
        hints = Hints.of(wall or None, start or None, exit.split())
        return {"rows": rows_of(read_stream(io.BytesIO(data), hints, limits.STUDENTS_CODE).maze)}

    def set_lab(self, exercises: list[str], mazes: list[Data], instructions: str) -> Data:
        own = [(maze["title"], maze_of(maze["rows"])) for maze in mazes]
        return {"facts": as_json(lab_facts(exercises, own, instructions))}

    def open_class(self, files: dict[str, str]) -> Data:
        """One archive is the site's export. Otherwise the files are those of a folder."""
        openers = [(path, partial(io.BytesIO, b64decode(data))) for path, data in files.items()]
        (path, opener), *others = openers
        is_export = not others and ARCHIVE.search(path)
        Desk.uploads = []
        Desk.uploads = uploads_in(files_in(opener()) if is_export else openers)
        return {}

    def begin(self, roster: str | None, exercise: str, column: str, **numbers: float) -> Data:
        points = numbers["points"] or None
        sheet = None if roster is None else Roster(b64decode(roster), column or None, points)
        choices = Choices(sheet, exercise, Policy(one_slip=numbers["oneSlip"]))
        Desk.sitting = Sitting(self.uploads, choices, self.replies)
        return {}

    def jobs(self) -> Data:
        return {"jobs": self.sitting.jobs()}

    def hear(self, job: str, reply: str) -> Data:
        self.replies[job] = reply
        return {}

    def decide(self, decision: str, **details: Any) -> Data:
        """A method of the sitting: `assign`, `give` or `take_back`."""
        getattr(self.sitting, decision)(**details)
        return self.table()

    def table(self) -> Data:
        results = self.sitting.results()
        people = results.roster.people if results.roster else []
        return {
            "summary": f"{results.passed} of {len(results.with_work)} passed.",
            "notices": " ".join(results.notices),
            "people": [[person.row, f"{person.name} {person.id}".strip()] for person in people],
            "rows": list(map(self._row, results.rows)),
        }

    def _row(self, row: Row) -> Data:
        report = row.report
        result = ""
        if report:
            result = report.mistakes[0].title if report.mistakes else "Passed"
        return {
            "key": key_of(row),
            "name": row.name,
            "id": row.id,
            "page": row.page,
            "result": result,
            "isPassed": bool(report and report.passed),
            "question": row.question.heading if row.question else "",
            "remarks": [each for each in (row.why, *row.notes) if each],
            "mark": row.mark,
            "kept": row.person.mark if row.person else "",
            "ours": row.ours,
            "outOf": row.out_of,
            "isNoOnes": not row.person,
            "isDecided": self.sitting.is_decided(row),
        }

    def page(self, name: str) -> Data:
        results = self.sitting.results()
        if name == CLASS_PAGE:
            return {"html": class_page(results, []).decode()}
        (row,) = (row for row in results.rows if row.page == name)
        return {"html": feedback_page(row).decode()}

    def download(self) -> Data:
        return {"zip": b64encode(self.sitting.zipped()).decode()}
