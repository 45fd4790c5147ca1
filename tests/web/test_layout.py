"""The web player fits the space that it is given, in every browser."""

from functools import cache
from html import escape

import pytest
from layouts import FAULTS, LARGER, PHONES
from seeing import MAZE, replay_of
from support import ROOT

from mazemouse.checker.submission import Submission
from mazemouse.player.guests import student_replay
from mazemouse.runners.here import run_here
from mazemouse.web.pages import page

IN_THE_LAB = [(600, 300), (640, 300), (590, 520)]


@cache
def wrong_replay():
    """It has every panel, a long name for a variable, and a long account of its mistake."""
    source = (ROOT / "examples" / "stack.py").read_text().replace("there", "where_the_mouse_may_go")
    source = source.replace(".pop()", ".pop(0)")
    source = source.replace("        here =", "        print(self)\n        here =")
    replay = student_replay(Submission("my_maze.py", source), MAZE, run_here)
    assert replay.mended and replay.printout and replay.caption.labels
    return replay


@pytest.mark.parametrize(
    ("kind", "button"),
    [("recursion", "first"), ("backtrack", "ask"), ("astar", "ask"), ("wrong", "variablesTab")],
)
def test_nothing_is_clipped_at_any_size_with_any_panel(each_browser, tmp_path, kind, button):
    inner = page(wrong_replay() if kind == "wrong" else replay_of(kind), "A replay")
    outer = f'<!doctype html><meta charset="utf-8"><iframe srcdoc="{escape(inner)}"></iframe>'
    (tmp_path / "course.html").write_text(outer, "utf-8")
    each_browser.visit((tmp_path / "course.html").as_uri())
    each_browser.wait_for("iframe >> maze-player >> #counter")
    each_browser.on(f"iframe >> maze-player >> #{button}", "(it) => it.click()")
    assert each_browser.on("iframe", FAULTS, PHONES + IN_THE_LAB + LARGER, "maze-player") == []
