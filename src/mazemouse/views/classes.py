"""Finds the text of a student's class, which lives in a file or in a notebook's cells."""

import sys
from pathlib import Path

from mazemouse.checker.submission import IN_CELLS, Submission
from mazemouse.exercise.cells import code_of_cells


def file_of(cls: type) -> Path | None:
    file = getattr(sys.modules.get(cls.__module__), "__file__", None)
    return Path(file) if file and "<locals>" not in cls.__qualname__ else None


def cells_of(cls: type) -> Submission | None:
    """IPython keeps the text of every cell that has been run, in a list called `In`."""
    history = getattr(sys.modules.get(cls.__module__), "In", None)
    if not isinstance(history, list):
        return None
    source = code_of_cells(history, cls.__name__)
    if f"class {cls.__name__}" not in source:
        return None
    return Submission(IN_CELLS, source, class_name=cls.__name__)
