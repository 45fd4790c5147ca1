"""`grade` on a class made of the test corpus, as a whole process."""

import random
import shutil
import tempfile
from pathlib import Path

from benchmarks.checking import CORPUS
from benchmarks.timing import COMMAND, process, shown

TITLE = "Grading a class"
COLUMNS = ["work", "time"]
SHARE_RIGHT = 0.44


def rows(options):
    sizes = [100, 1000] if options.long else [100]
    _seconds(1)  # the first use fetches Pyodide
    for size in sizes:
        yield f"`grade`, {size:,} files, {SHARE_RIGHT:.0%} of them right", shown(_seconds(size))


def class_of(size):
    right = round(SHARE_RIGHT * size)
    return _some("right", right) + _some("wrong", size - right)


def _seconds(size):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name) / "class"
        folder.mkdir()
        for number, file in enumerate(class_of(size)):
            shutil.copy(file, folder / f"{number}.py")
        command = [*COMMAND, "grade", folder, "-o", Path(name) / "out", "--exercise", "either"]
        seconds, _ = process(command)
    return seconds


def _some(kind, count):
    files = sorted((CORPUS / kind).glob("*.txt"))
    random.Random(1).shuffle(files)
    return [files[number % len(files)] for number in range(count)]
