"""A student's first half hour: from the starter, each hint that is followed earns a check."""

import textwrap

import pytest
from support import check_here

from mazemouse.checker.text import report_text
from mazemouse.exercise.starters import starter

LOOKING = """\
for there in (here.west(), here.north(), here.east(), here.south()):
    if not self.in_bounds(there):
        continue
    if self.is_exit(there):
        return {yes}
"""
STACK = [
    ("not-written-yet", "here = self.mouse_loc\n" + LOOKING.format(yes="Status.EXIT_FOUND")),
    (
        "never-moves",
        """\
    if self.is_path(there):
        self[here] = Cell.TRACK
        self.stack.append(here)
        self.mouse_loc = there
        self[there] = Cell.MOUSE
        return Status.SEARCHING
""",
    ),
    (
        "never-backs-up",
        """\
self[here] = Cell.TRACK
back = self.stack.pop()
self.mouse_loc = back
self[back] = Cell.MOUSE
return Status.SEARCHING if not {empty} else Status.NO_EXIT_FOUND
""",
    ),
]
RECURSION = [
    ("not-written-yet", LOOKING.format(yes="True")),
    (
        "no-recursion",
        """\
    self[here] = Cell.TRACK
    if self.is_path(there) and self.explore(there):
        return True
""",
    ),
    ("wrong-answer", "return False\n"),
]
QUEUE = [
    ("not-written-yet", "here = start\n" + LOOKING.format(yes="[start, there]")),
    (
        "no-loop-yet",
        """\
self.queue.append([start])
while self.queue:
    route = self.queue.popleft()
    for there in filter(self.in_bounds, route[-1].neighbours()):
        if self.is_exit(there):
            return route + [there]
        if self.is_path(there):
            self[there] = Cell.TRACK
            self.queue.append(route + [there])
""",
    ),
]


def written(kind, body):
    code = textwrap.indent(body or "...", " " * 8).strip()
    return check_here(starter(kind).replace("...  # your code goes here", code))


@pytest.mark.parametrize(
    ("kind", "stages"), [("stack", STACK), ("recursion", RECURSION), ("queue", QUEUE)]
)
def test_each_hint_earns_a_check_and_the_starters_pseudocode_passes(kind, stages):
    body, score = "", 0
    for hint, more in stages:
        report = written(kind, body)
        assert (report.mistakes[0].name, report.score > score) == (hint, True)
        body, score = body + more, report.score
    if kind == "stack":
        report = written(kind, body.format(empty="False"))
        assert (report.mistakes[0].name, report.score > score) == ("exception", True)
    assert written(kind, body.format(empty="len(self.stack) == 0")).passed


def test_following_the_first_hint_earns_more_than_a_bare_claim():
    bare = written("stack", "return Status.EXIT_FOUND")
    assert (bare.score, written("stack", STACK[0][1]).score) == (1, 2)


def test_the_starter_is_shown_no_rule_that_it_has_yet_to_meet():
    assert "Rule" not in report_text(written("stack", ""))
