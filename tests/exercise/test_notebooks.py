"""A class that is written in a notebook's cells: in a real kernel, and handed in as a file."""

import json
import sys

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from support import NO_DISPLAY, RECURSIVE, RIGHT, ROOT, SHORTEST, run

import mazemouse

IMPORTS = "import mazemouse\nfrom mazemouse import *\nfrom mazemouse.exercise import StudentModel"
A_KNOWN_MAZE = "mazemouse.views.launch.generate = lambda: parse('X W P P M')"
LOOP = "(here.west(), here.north(), here.east(), here.south())"


def class_in(source):
    return source[source.index("class ") : source.index("if __name__")]


WRONG = class_in(RIGHT).replace("stack.pop()", "stack[-1]")
HELPED = class_in(RECURSIVE).replace(LOOP, "around(here)")
TABLE = """WAYS = []
for way in range(4):
    WAYS.append(way)
def around(at): return [at.neighbours()[way] for way in WAYS]"""


def notebook(*cells):
    return new_notebook(cells=[new_markdown_cell("class MyMaze"), *map(new_code_cell, cells)])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, `play` of a maze opens a window")
def test_play_and_check_work_inline_for_both_exercises(visit):
    cells = {
        "imports": IMPORTS,
        "wrong": WRONG,
        "plays wrong": f"{A_KNOWN_MAZE}\nplay(MyMaze)",
        "checks wrong": "mazemouse.check(MyMaze)",
        "helper": "%pwd\nWAYS = 4\ndef around(at):\n    return at.neighbours()[:WAYS]",
        "recursion": HELPED,
        "plays": "play(MyMaze)",
        "checks": "report = mazemouse.check(MyMaze)\nassert report.passed\nreport",
        "maze": "play(parse('X P M'))",
        "command": f"!{sys.executable} -m mazemouse play --maze XPM",
    }
    done = NotebookClient(notebook(*cells.values()), timeout=120).execute(env=NO_DISPLAY)
    outputs = {name: cell.outputs for name, cell in zip(cells, done.cells[1:], strict=True)}

    def shown(name):
        (output,) = outputs[name]
        return visit(output.data["text/html"])

    assert "Does not pop" in outputs["plays wrong"][0].data["text/plain"]
    assert shown("plays wrong").get_by_text("Does not pop").first.is_visible()
    feedback = shown("checks wrong")
    assert feedback.get_by_text("Not passed yet").first.is_visible()
    assert feedback.locator("maze-player").is_visible()
    assert "mazemouse play" not in feedback.locator("body").inner_text()
    assert shown("plays").get_by_text("explore([0, 4])").first.is_visible()
    assert shown("checks").get_by_text("Passed: 12 of 12 checks.").is_visible()
    assert shown("maze").locator("maze-player").is_visible()
    assert "Mouse found an exit!" in "".join(output.text for output in outputs["command"])


@pytest.mark.parametrize(
    ("cells", "first_mistake"),
    [
        (
            ["!pip install x", IMPORTS, WRONG, "1 / 0", class_in(RIGHT), "play(MyMaze)\ninput()"],
            None,
        ),
        (
            [
                IMPORTS,
                HELPED,
                "def around(at): return ()",
                "def around(at): return at.neighbours()",
            ],
            None,
        ),
        (["%%time\n" + RIGHT, "this is not Python"], None),
        ([RIGHT, "class MyMaze(StudentModel):\n    def search_maze(self): ..."], None),
        ([IMPORTS, class_in(RIGHT), WRONG], "no-pop"),
        ([IMPORTS, class_in(RIGHT).replace("-> Status:", "")], "syntax-error"),
        (["print('nothing yet')"], "no-search"),
        ([IMPORTS, TABLE, HELPED, "for there in range(3): 1 / 0", "here = input()"], None),
        ([SHORTEST], None),
        ([IMPORTS, TABLE, "def around(at) return", HELPED], None),
    ],
    ids=[
        "tries",
        "later helper",
        "magic",
        "stub last",
        "newest",
        "broken",
        "none",
        "loop",
        "queue",
        "broken draft of a helper",
    ],
)
def test_a_notebook_that_is_handed_in_counts_for_its_newest_search(tmp_path, cells, first_mistake):
    nbformat.write(notebook(*cells), tmp_path / "maze.ipynb")
    mistakes = json.loads(run("check", tmp_path / "maze.ipynb", "--json").stdout)["mistakes"]
    assert [mistake["name"] for mistake in mistakes] == ([first_mistake] if first_mistake else [])


def test_check_takes_a_path_and_refuses_a_model():
    assert repr(mazemouse.check(ROOT / "examples" / "stack.py")) == "Passed: 12 of 12 checks."
    with pytest.raises(mazemouse.MazeError, match="no brackets"):
        mazemouse.check(mazemouse.MazeModel())
