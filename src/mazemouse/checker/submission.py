"""A student's file, as text."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import IO, NamedTuple

from mazemouse.core.errors import MazeError
from mazemouse.core.files import decode, explaining

MOST_BYTES = 2**20


class Submission(NamedTuple):
    file: str
    """What to call the file in a message or a command."""
    source: str
    helpers: Mapping[str, str] = {}
    """The student's other Python files, by name."""
    class_name: str | None = None

    @classmethod
    def read(cls, path: Path, class_name: str | None = None) -> "Submission":
        with explaining("read", path), path.open("rb") as stream:
            return cls(str(path), source_of(stream), class_name=class_name)

    @property
    def name(self) -> str:
        return Path(self.file).name

    @property
    def played_class(self) -> str | None:
        """Of several classes in a file, the one that it plays is the answer."""
        played = re.findall(r"^[^#\n]*\bplay\((\w{1,99})", self.source, re.MULTILINE)
        return self.class_name or next(iter(played), None)

    def line(self, number: int) -> str:
        lines = self.source.split("\n")
        return lines[number - 1].strip() if 0 < number <= len(lines) else ""


def source_of(stream: IO[bytes]) -> str:
    data = stream.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise MazeError(
            f"The file is too large for a Python file: the limit is {MOST_BYTES:,} bytes."
        )
    return decode(data).replace("\r\n", "\n").replace("\r", "\n")
