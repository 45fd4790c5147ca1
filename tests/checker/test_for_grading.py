"""What a report and a submission tell whoever gives the mark."""

import io
import json

import pytest
from support import RIGHT, check_here

from mazemouse.checker.submission import Submission
from mazemouse.exercise.handins import source_of
from mazemouse.exercise.names import NAMES
from mazemouse.exercise.starters import starter


@pytest.mark.parametrize(
    ("line", "author"),
    [
        ("# Name: Ana Rivera", "Ana Rivera"),
        ("#name :  ana   rivera ", "ana rivera"),
        ("# Name:", None),
        ("# File name: maze.py", None),
    ],
)
def test_a_comment_says_whose_the_work_is(line, author):
    assert Submission("mine.py", f"{line}\n{RIGHT}").author == author


@pytest.mark.parametrize("exercise", NAMES)
def test_a_starter_asks_for_a_name(exercise):
    assert starter(exercise).startswith("# Name:\n")


@pytest.mark.parametrize("kind", ["code", "markdown"])
def test_any_cell_of_a_notebook_can_hold_the_name(kind):
    cells = [("code", "# Name:"), (kind, "# Name: Bo Chen"), ("code", RIGHT)]
    notebook = {"cells": [{"cell_type": kind, "source": text} for kind, text in cells]}
    source = source_of(io.BytesIO(json.dumps(notebook).encode()))
    assert Submission("mine.ipynb", source).author == "Bo Chen"


def test_only_a_proof_is_one_slip():
    one = RIGHT.replace("continue", "break")
    two = one.replace("stack.pop()", "stack.pop(0)")
    assert [check_here(each).is_one_slip for each in (RIGHT, one, two)] == [False, True, False]


def test_what_we_could_not_run_is_unjudged_and_a_syntax_error_is_judged():
    late = RIGHT.replace("if len(self.stack)", "import rare; rare.go()\n        if len(self.stack)")
    assert "`rare`" in check_here(late).unjudged
    assert check_here("def (").unjudged is None
    assert check_here("from mazemouse.nothing import x").unjudged is None
