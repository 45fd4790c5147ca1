"""The stack or queue that is shown is the one that the code really uses."""

import re

import pytest
from hypothesis import given, settings
from support import RECURSIVE, RIGHT, SHORTEST, check_here, mazes

from mazemouse import parse
from mazemouse.checker.submission import Submission
from mazemouse.player.guests import student_replay
from mazemouse.player.replays import search_replay
from mazemouse.runners.here import run_here

MAZE = parse("P P P P W\nW P W M P\nX P W P W")
MODEL = "(StudentModel):\n"


def with_stack(made, name="self.crumbs", before=""):
    init = f"    def __init__(self):\n        self.seen = []\n        {made}\n"
    source = RIGHT.replace("self.stack", name).replace(MODEL, MODEL + init)
    source = source.replace("for there in", "self.seen.append(here)\n        for there in")
    return source.replace("class MyMaze", f"{before}\nclass MyMaze")


OWN_CLASS = """
class Stack:
    def __init__(self, first): self.items = [first]
    def append(self, entry): self.items.insert(0, entry)
    def pop(self): return self.items.pop(0)
    def __len__(self): return len(self.items)
"""
STACKS = {
    "another name": with_stack("self.crumbs = [self.mouse_loc]"),
    "own class": with_stack("self.stack = Stack(self.mouse_loc)", "self.stack", OWN_CLASS),
    "own class, own name": with_stack("self.crumbs = Stack(self.mouse_loc)", before=OWN_CLASS),
    "global": with_stack("CRUMBS.append(self.mouse_loc)", "CRUMBS", "CRUMBS = []"),
    "copied each time": RIGHT.replace(".append(here)", " = self.stack + [here]"),
}

ROUTES = """
from mazemouse.exercise import StudentModel
import collections, heapq, queue
class Node:
    def __init__(self, cell, route): self.cell, self.route = cell, route
class MyMaze(StudentModel):
    def find_route(self, start):
        return self.search(start)
    def search(self, there):
        waiting, seen, route, count = {make}, {{there}}, [there], 0
        {add}
        while {any_left}:
            {take}
            for there in filter(self.in_bounds, route[-1].neighbours()):
                if self.is_exit(there):
                    return route + [there]
                if self.is_path(there) and there not in seen:
                    seen.add(there)
                    count += 1
                    route = route + [there]
                    {add}
                    route = route[:-1]
"""


def routes(make="[]", add="waiting.append(route)", take="route = waiting.pop(0)", left="waiting"):
    return ROUTES.format(make=make, add=add, take=take, any_left=left)


QUEUES = {
    "cells": SHORTEST,
    "routes in a list": routes(),
    "sliced": routes(take="route, waiting = waiting[0], waiting[1:]"),
    "other end": routes(
        "collections.deque()", "waiting.appendleft(route)", "route = waiting.pop()"
    ),
    "pairs": routes(add="waiting.append((there, route))", take="_, route = waiting.pop(0)"),
    "numbers": routes(add="waiting.append((*there, route))", take="*_, route = waiting.pop(0)"),
    "nodes": routes(add="waiting.append(Node(there, route))", take="route = waiting.pop(0).route"),
    "library": routes(
        "queue.Queue()", "waiting.put(route)", "route = waiting.get()", "waiting.qsize()"
    ),
    "heap": routes(
        add="heapq.heappush(waiting, (len(route), count, route))",
        take="*_, route = heapq.heappop(waiting)",
    ),
}


def replay_of(source, maze=MAZE):
    return student_replay(Submission("mine.py", source), maze, run_here)


def history(replay):
    """Where the mouse is and what is held, at each step."""
    told = []
    for step in range(replay.recording.steps + 1):
        replay.seek(step)
        told.append((replay.mouse, [entry.loc for entry in replay.entries(0, replay.depth)]))
    return told


@pytest.mark.parametrize("style", STACKS)
@settings(max_examples=15)
@given(mazes(side=6))
def test_a_stack_of_any_make_is_shown_as_ours_would_be(style, maze):
    ours = history(search_replay(maze, "backtrack"))
    assert history(replay_of(STACKS[style], maze)) == ours


@pytest.mark.parametrize("style", QUEUES)
@settings(max_examples=15)
@given(mazes(side=6))
def test_a_queue_of_any_make_is_shown_as_ours_would_be(style, maze):
    ours = history(search_replay(maze, "bfs"))
    assert history(replay_of(QUEUES[style], maze)) == ours


@pytest.mark.parametrize("style", QUEUES)
def test_any_shortest_route_passes_and_is_set_beside_our_searches(style):
    report = check_here(QUEUES[style])
    theirs, bfs, astar = map(int, re.findall(r"takes (\d+)", report.notes[0]))
    assert (report.passed, theirs, astar < bfs) == (True, bfs, True)
    assert "Can you beat" in report.notes[0]


A_STAR = """
import heapq
from mazemouse.exercise import StudentModel
class MyMaze(StudentModel):
    def find_route(self, start):
        rows, columns = map(range, self.size)
        exits = [(r, c) for r in rows for c in columns if self.is_exit((r, c))]
        waiting, done = [(0, 0, [start])], set()
        while waiting:
            *_, route = heapq.heappop(waiting)
            if self.is_exit(route[-1]):
                return route
            if route[-1] not in done:
                done.add(route[-1])
                for there in filter(self.in_bounds, route[-1].neighbours()):
                    left = min(abs(r - there.row) + abs(c - there.column) for r, c in exits)
                    if not self.is_wall(there) and there not in done:
                        heapq.heappush(waiting, (len(route) + left, left, route + [there]))
"""


def test_an_estimate_beats_breadth_first():
    report = check_here(A_STAR)
    assert (report.passed, "You have beaten" in report.notes[0]) == (True, True)


def test_the_route_is_drawn_at_the_end_as_ours_is():
    theirs, ours = replay_of(SHORTEST), search_replay(MAZE, "bfs")
    for replay in (theirs, ours):
        replay.seek(replay.recording.steps)
    assert theirs.figures == ours.figures
    assert theirs.picture()[0].tolist() == ours.picture()[0].tolist()


def test_the_wrong_end_is_shown_on_the_smallest_maze_beside_the_shorter_route():
    (mistake,) = check_here(SHORTEST.replace("popleft", "pop")).mistakes
    assert (mistake.name, len(mistake.attempt.board.cells)) == ("wrong-take", 6)
    assert "the newest entry" in mistake.message
    assert mistake.routes.split("\n")[0].split() == [
        "Yours:",
        "4",
        "moves",
        "Shortest:",
        "2",
        "moves",
    ]


@pytest.mark.parametrize("source", [RIGHT, RECURSIVE, SHORTEST], ids=["stack", "calls", "queue"])
def test_each_step_has_the_methods_own_variables(source):
    replay = replay_of(source)
    assert "here = [1, 3]" not in replay.caption.values
    replay.seek(1)
    assert "here = [1, 3]" in replay.caption.values
    assert "here" in replay.caption.labels[1, 3]
    assert not any(value.startswith("self") for value in replay.caption.values)


def test_showing_a_variable_runs_none_of_the_students_code():
    loud = "class Loud:\n    def __repr__(self): print('called'); return ''\n"
    source = loud + RIGHT.replace("for there", "odd, huge = Loud(), 9**9999\n        for there")
    replay = replay_of(source)
    replay.seek(1)
    assert (
        {"odd = a Loud", "huge = a huge number"} <= set(replay.caption.values),
        replay.printout,
    ) == (True, {})
