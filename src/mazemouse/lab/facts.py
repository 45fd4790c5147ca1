"""All that differs from one lab to another, as JSON. This runs under Pyodide too."""

import ast
import re
from collections.abc import Iterable
from textwrap import dedent

from mazemouse.checker.submission import NAME_LINE
from mazemouse.core import limits
from mazemouse.core.errors import MazeError
from mazemouse.core.maze import Maze
from mazemouse.exercise.handins import MOST_BYTES
from mazemouse.exercise.starters import starter
from mazemouse.exercise.table import EXERCISES
from mazemouse.lab.mazes import SEARCH_OF, demonstration, rows_of
from mazemouse.lessons.table import LESSONS
from mazemouse.player.gallery import EXAMPLES
from mazemouse.runners.confine import MOST_MEMORY
from mazemouse.web.player import Data

FIRST_EXAMPLE = "dead-ends"
BLANK_MAZE = Maze([[False] * 11] * 7, start=(3, 10), exits=[(3, 0)])
MOST_LETTERS = 50_000


def lab_facts(exercises: list[str], mazes: list[tuple[str, Maze]], instructions: str) -> Data:
    """With no `exercises`, it has them all. The teacher's mazes, by title, go before ours."""
    if len(instructions) > MOST_LETTERS:
        raise MazeError(f"The instructions are too long: the limit is {MOST_LETTERS:,} letters.")
    for _, maze in mazes:
        limits.STUDENTS_CODE.check(*maze.size)
    examples = [EXAMPLES[name] for name in sorted(EXAMPLES, key=lambda name: name != FIRST_EXAMPLE)]
    ours = [_maze(example.point, example.maze, SEARCH_OF) for example in examples]
    return {
        "exercises": [_exercise(name) for name in dict.fromkeys(exercises or EXERCISES)],
        "instructions": "\n".join(instructions.strip().splitlines()),
        "mazes": [_maze(title, maze, []) for title, maze in mazes] + ours,
        "lessons": {name: LESSONS[name].title for name in SEARCH_OF},
        "blankMaze": rows_of(BLANK_MAZE),
        "nameLine": NAME_LINE.pattern,
        "mostBytes": MOST_BYTES,
        "mostMemory": MOST_MEMORY,
    }


def _exercise(name: str) -> Data:
    """The task is the starter's docstring, so it is the same as a student would get in a file."""
    exercise = EXERCISES[name]
    source = starter(name)
    task = ast.get_docstring(ast.parse(source), clean=False) or ""
    headline, *paragraphs = re.split(r"\n\n+", task.rstrip())
    return {
        "name": name,
        "title": name.capitalize(),
        "starter": source,
        "headline": headline,
        "paragraphs": [_paragraph(text) for text in paragraphs],
        "rules": [rule.words for rule in exercise.rules],
        "checks": exercise.check_names,
        "lesson": exercise.lesson,
    }


def _paragraph(text: str) -> Data:
    """Prose; or, if it is indented, code or a table of two columns."""
    if not text.startswith(" "):
        return {"prose": text}
    rows = [re.split(" {2,}", line.strip()) for line in text.splitlines()]
    return {"rows": rows} if all(len(row) == 2 for row in rows) else {"code": dedent(text)}


def _maze(title: str, maze: Maze, ready: Iterable[str]) -> Data:
    """Ready demonstrations need not wait for Python. A teacher's mazes are too large for that."""
    replays = {lesson: demonstration(maze, lesson) for lesson in ready}
    return {"title": title, "rows": rows_of(maze), "replays": replays}
