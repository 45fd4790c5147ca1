"""A student's work, as text."""

import re
from collections.abc import Mapping
from pathlib import PurePath
from typing import NamedTuple

IN_CELLS = "your cells"
"""What work is called when it is in a running notebook, and so in no file."""
NAME_LINE = re.compile(r"^[ \t]*#+[ \t]*name[ \t]*:[ \t]*(\S.*)", re.IGNORECASE | re.MULTILINE)
"""A comment that says whose the work is. A starter begins with one that has no name yet."""
NAME_LINES = re.compile(f"({NAME_LINE.pattern}\n?)+", NAME_LINE.flags)
"""A pair may write a line each."""
OTHER_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")


def with_plain_spaces(text: str) -> str:
    """Code that is copied from a web page is indented with spaces that Python does not know."""
    return text if text.isascii() else OTHER_SPACES.sub(" ", text)


class File(NamedTuple):
    name: str
    text: str
    lines_before: int


class Submission(NamedTuple):
    file: str
    """What to call the file in a message or a command."""
    source: str
    helpers: Mapping[str, str] = {}
    """The student's other Python files, by name."""
    class_name: str | None = None
    exercise: str | None = None
    """The exercise that was set, in case the file answers both."""
    is_edited: bool = False
    """An edited copy is one of hundreds, so a runner gives up on it sooner."""
    is_shown: bool = False
    """A person will see this run, so a runner notes its looks, lines, variables and stack."""
    is_second: bool = False
    """The run comes after another search, with the file loaded only once for both."""

    @property
    def name(self) -> str:
        return PurePath(self.file).name

    @property
    def author(self) -> str | None:
        if not (lines := NAME_LINES.search(self.source)):
            return None
        names = [" ".join(name.split()) for name in NAME_LINE.findall(lines[0])]
        return " & ".join(dict.fromkeys(names))

    @property
    def played_class(self) -> str | None:
        """Of several classes in a file, the one that it plays is the answer."""
        played = re.search(r"^[^#\n]*\bplay\((\w{1,99})", self.source, re.MULTILINE)
        return self.class_name or (played[1] if played else None)

    def files(self) -> list[File]:
        """Lines are numbered on from one file into the next, so one number says which and where."""
        files = []
        lines_before = 0
        for name, text in [(self.name, self.source), *self.helpers.items()]:
            files.append(File(name, with_plain_spaces(text), lines_before))
            lines_before += text.count("\n") + 1
        return files

    def file_at(self, line: int) -> File:
        return next(file for file in reversed(self.files()) if file.lines_before < line)
