"""Makes the lab's one file: the page, its scripts, the ready-made demonstrations, and Python."""

import ast
import re
import zipfile
from base64 import b64encode
from importlib.metadata import distribution
from pathlib import Path
from textwrap import dedent
from typing import Any

from markupsafe import Markup

from mazemouse.core.maze import Maze
from mazemouse.core.targets import signed
from mazemouse.exercise.handins import MOST_BYTES
from mazemouse.exercise.starters import starter
from mazemouse.exercise.table import EXERCISES
from mazemouse.lab.mazes import demonstration, rows_of
from mazemouse.lab.worker import FILE_NAME
from mazemouse.player.gallery import EXAMPLES
from mazemouse.runners import packing, supplies
from mazemouse.runners.confine import MOST_MEMORY
from mazemouse.web.pages import render

LAB = signed("a lab", rb'\A.{0,200}<meta name="generator" content="mazemouse lab">')
HERE = Path(__file__).parent
FIRST_EXAMPLE = "dead-ends"
BLANK_MAZE = Maze([[False] * 11] * 7, start=(3, 10), exits=[(3, 0)])


def lab_page(only_exercise: str | None = None) -> str:
    names = [only_exercise] if only_exercise else list(EXERCISES)
    exercises = [_exercise(name) for name in names]
    scripts = _scripts()
    facts = {
        "exercises": exercises,
        "mazes": _examples(names),
        "blankMaze": rows_of(BLANK_MAZE),
        "fileName": FILE_NAME,
        "mostBytes": MOST_BYTES,
        "mostMemory": MOST_MEMORY,
    }
    return render(
        "mazemouse.lab",
        "lab.html",
        facts=facts,
        scripts=scripts,
        archive=Markup(b64encode(packing.page_archive("mazemouse.lab.rehearsal")).decode()),
        licences=_licences(),
        dedent=dedent,
        table_in=_table_in,
    )


def _exercise(name: str) -> dict[str, Any]:
    """The task is the starter's docstring, so it is the same as a student would get in a file."""
    source = starter(name)
    task = ast.get_docstring(ast.parse(source), clean=False) or ""
    headline, *paragraphs = re.split(r"\n\n+", task.rstrip())
    return {
        "name": name,
        "starter": source,
        "checks": EXERCISES[name].check_names,
        "task": task,
        "headline": headline,
        "paragraphs": paragraphs,
    }


def _table_in(paragraph: str) -> list[list[str]] | None:
    """Its rows, if the paragraph is laid out in two columns."""
    rows = [re.split(" {2,}", line.strip()) for line in paragraph.splitlines()]
    return rows if all(len(row) == 2 for row in rows) else None


def _examples(exercises: list[str]) -> list[dict[str, Any]]:
    examples = []
    for name in sorted(EXAMPLES, key=lambda name: name != FIRST_EXAMPLE):
        maze = EXAMPLES[name].maze
        replays = {exercise: demonstration(maze, exercise) for exercise in exercises}
        examples.append({"title": EXAMPLES[name].point, "rows": rows_of(maze), "replays": replays})
    return examples


def _scripts() -> dict[str, str]:
    """An import map. Each script is an address that holds it, so they need no bundler."""
    files = sorted((HERE / "scripts").glob("*.js"))
    files += [packing.UNPACKER, supplies.codemirror() / "codemirror.js"]
    addresses = {}
    for file in files:
        script = b64encode(file.read_bytes()).decode()
        addresses[file.name] = f"data:text/javascript;base64,{script}"
    return addresses


def _licences() -> dict[str, str]:
    licences = {"mazemouse": distribution("mazemouse").read_text("licenses/LICENSE") or ""}
    for file in sorted((HERE / "licences").glob("*.txt")):
        licences[file.stem] = file.read_text(encoding="utf-8")
    with zipfile.ZipFile(supplies.numpy_wheel()) as wheel:
        names = [name for name in wheel.namelist() if re.search(r"info/licenses/.*[^/]$", name)]
        licences["NumPy"] = "\n\n".join(wheel.read(name).decode() for name in names)
    licences["CodeMirror"] = (supplies.codemirror() / "licences.txt").read_text(encoding="utf-8")
    return licences
