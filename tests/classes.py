"""Makes a class's work, and reads its results."""

import csv
import io
import json
import re
import tarfile
import zipfile
from functools import cache, partial

from support import ROOT

from mazemouse.checker.submission import Submission
from mazemouse.exercise.choosing import check
from mazemouse.exercise.starters import starter
from mazemouse.grading.documents import Results, documents
from mazemouse.grading.marks import Policy, marked
from mazemouse.grading.owners import works_in
from mazemouse.grading.rosters import Roster
from mazemouse.grading.uploads import uploads_in
from mazemouse.grading.work import checked
from mazemouse.runners.here import run_here

RIGHT = (ROOT / "examples" / "stack.py").read_text()
RECURSION = (ROOT / "examples" / "recursion.py").read_text()
STARTER = starter("stack")
PDF = b"%PDF-1.4\0"
DRAFT = RIGHT.replace("self.stack.pop()", "self.stack.pop(0)")


def in_search(code):
    line = "        here = self.mouse_loc\n"
    assert line in RIGHT
    return RIGHT.replace(line, f"        {code}\n{line}")


def notebook(code):
    cells = [
        {"cell_type": "markdown", "metadata": {}, "source": ["# My maze"]},
        {"cell_type": "code", "metadata": {}, "outputs": [], "source": code.splitlines(True)},
    ]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4})


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(files, compression="gz"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=f"w:{compression}") as archive:
        for name, text in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))
    return data.getvalue()


def by(name, code=RIGHT):
    return f"# Name: {name}\n{code}"


@cache
def _report_on(source, helpers):
    return check(Submission("my_maze.py", source, dict(helpers)), run_here, "stack")


def _check_quickly(submission):
    """The real checker, in this process, and only once for code that differs in its comments."""
    bare = partial(re.compile(r"^#.*\n", re.MULTILINE).sub, "")
    helpers = tuple((name, bare(text)) for name, text in submission.helpers.items())
    return _report_on(bare(submission.source), helpers)._replace(submission=submission)


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def graded(files, roster=None, **policy):
    """Every stage of `grade`, with no disk and no process. Only for code that is harmless."""
    sheet = Roster(roster.encode(), None, 12) if roster else None
    uploads = uploads_in((name, partial(io.BytesIO, as_bytes(files[name]))) for name in files)
    works = [checked(work, _check_quickly) for work in works_in(uploads, sheet)]
    return Results(marked(works, sheet, Policy(**policy)), sheet, uploads, [])


def written(results):
    return dict(documents(results))


def cells(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def lay_out(folder, files, as_zip=False):
    if as_zip:
        (folder / "class.zip").write_bytes(zipped(files))
        return folder / "class.zip"
    zipfile.ZipFile(io.BytesIO(zipped(files))).extractall(folder / "class")
    return folder / "class"


def table(file):
    return cells(file.read_bytes())


def grades(folder):
    header, *rows = table(folder / "grades.csv")
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}
