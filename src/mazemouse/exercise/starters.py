"""Writes a starter file. It never overwrites: a file that is there may be someone's work."""

import sys
from importlib.resources import files
from pathlib import Path

from mazemouse.core.errors import MazeError
from mazemouse.core.files import explaining, write


def starter(kind: str) -> str:
    return (files("mazemouse.exercise") / kind / "starter.txt").read_text(encoding="utf-8")


def write_starter(kind: str, path: Path) -> None:
    if path.stem in sys.stdlib_module_names:
        raise MazeError(f"{path.name} would hide a part of Python. Choose another name with -o.")
    with explaining("write", path):
        try:
            path.touch(exist_ok=False)  # claims the name, or fails, in one step
        except FileExistsError:
            raise MazeError(f"{path} is already there. Choose another name with -o.") from None
    try:
        write(path, starter(kind).replace("my_maze.py", path.name.replace('"', "")))
    except BaseException:
        path.unlink()
        raise
