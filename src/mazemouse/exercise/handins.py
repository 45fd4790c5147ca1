"""Reads a student's work from a Python file or a notebook."""

import json
import re
from pathlib import Path
from typing import IO

from mazemouse.checker.submission import NAME_LINE, Submission
from mazemouse.core.errors import MazeError
from mazemouse.core.files import decode, explaining
from mazemouse.exercise.cells import code_of_cells

MOST_BYTES = 2**20
MOST_NOTEBOOK_BYTES = 2**26  # a notebook keeps its pictures and players
NOTEBOOK = re.compile(rb'(\xef\xbb\xbf)?\s*\{\s*"(cells|metadata|nbformat)')
IMPORT = re.compile(r"^[ \t]*(?:from +(\w+)|import +([\w, ]+))", re.MULTILINE)


def read_submission(path: Path, class_name: str | None = None) -> Submission:
    """The file, and those beside it that it imports."""
    source = _read(path)
    helpers: dict[str, str] = {}
    unread = [source]
    while unread:
        for module in imported_by(unread.pop()):
            helper = path.with_name(f"{module}.py")
            if helper.name not in (path.name, *helpers) and helper.is_file():
                helpers[helper.name] = _read(helper)
                unread.append(helpers[helper.name])
    return Submission(str(path), source, helpers, class_name)


def source_of(stream: IO[bytes]) -> str:
    data = stream.read(MOST_BYTES + 1)
    if data.startswith(b"{\\rtf"):  # as a Mac's TextEdit saves, unless it is told not to
        raise MazeError("The file is rich text. Save it as plain text, from a code editor.")
    if NOTEBOOK.match(data):
        cells = _cells_of(data + stream.read(MOST_NOTEBOOK_BYTES))
        source = code_of_cells([text for kind, text in cells if kind == "code"])
        if name := NAME_LINE.search("\n".join(text for _, text in cells)):
            source = f"{name[0].strip()}\n{source}"
        _check_size(len(source))
    else:
        _check_size(len(data))
        source = decode(data)
    return source.replace("\r\n", "\n").replace("\r", "\n")


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise MazeError(f"The file has too much code: the limit is {MOST_BYTES:,} bytes.")


def _read(path: Path) -> str:
    with explaining("read", path), path.open("rb") as stream:
        return source_of(stream)


def imported_by(source: str) -> list[str]:
    statements = IMPORT.findall(source)
    return re.findall(r"\w{1,99}", " ".join(map(" ".join, statements)))


def _cells_of(data: bytes) -> list[tuple[str, str]]:
    """Each with its kind."""
    if len(data) > MOST_NOTEBOOK_BYTES:
        raise MazeError(f"The notebook is too large: the limit is {MOST_NOTEBOOK_BYTES:,} bytes.")
    try:
        cells = json.loads(data)["cells"]
        return [(cell["cell_type"], "".join(cell["source"])) for cell in cells]
    except (LookupError, RecursionError, TypeError, ValueError):
        raise MazeError("The notebook is damaged. Save it again.") from None
