"""The worked answers, and every small mechanical change to them."""

import ast
import copy
import runpy

import numpy as np
import pytest
from hypothesis import given
from replaying import assert_agrees_with_its_replay
from support import ROOT, assert_is_route, check_here, mazes, shortest

from mazemouse import Cell, Location, MazeModel, Status, generate, solve

FILES = {kind: ROOT / "examples" / f"{kind}.py" for kind in ("stack", "recursion", "shortest")}
SOURCES = {kind: file.read_text() for kind, file in FILES.items()}
ANSWERS = {kind: runpy.run_path(str(file))["MyMaze"] for kind, file in FILES.items()}
ALIKE = [
    ["west", "north", "east", "south"],
    ["is_exit", "is_path", "is_wall", "is_track", "in_bounds"],
    ["TRACK", "MOUSE", "PATH", "WALL"],
    ["SEARCHING", "EXIT_FOUND", "NO_EXIT_FOUND"],
    ["here", "there"],
]


@given(mazes())
def test_the_stack_answer_is_the_built_in_search(maze):
    answer, model, status = ANSWERS["stack"](maze), MazeModel(maze), Status.SEARCHING
    while status is Status.SEARCHING:
        status = model.search_maze()
        assert (answer.search_maze(), answer.stack, str(answer)) == (
            status,
            model.stack,
            str(model),
        )


@given(mazes())
def test_the_recursive_answer_leaves_the_built_in_tracks(maze):
    answer, model = ANSWERS["recursion"](maze), MazeModel(maze)
    while not model.search_maze():
        pass
    assert answer.explore(maze.start) == solve(maze).found
    assert str(answer) == str(model).replace("M", "T")


@given(mazes())
def test_the_queue_answer_finds_the_built_in_route(maze):
    route = ANSWERS["shortest"](maze).find_route(maze.start) or []
    assert list(map(list, route)) == solve(maze, "bfs").path.tolist()


def replacements(node):
    if isinstance(node, ast.Attribute | ast.Name):
        field = "attr" if isinstance(node, ast.Attribute) else "id"
        for names in (names for names in ALIKE if getattr(node, field) in names):
            for name in names[:2] if getattr(node, field) not in names[:2] else names[:3]:
                if name != getattr(node, field):
                    yield type(node)(**{**vars(node), field: name})
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield ast.Constant(not node.value if isinstance(node.value, bool) else node.value + 1)
    if isinstance(node, ast.If):
        for test in (ast.UnaryOp(ast.Not(), node.test), ast.Constant(True)):
            yield ast.If(test, node.body, node.orelse)
    if isinstance(node, ast.BoolOp):
        yield ast.BoolOp(ast.Or(), node.values)
    if isinstance(node, ast.Continue):
        yield ast.Break()
    if isinstance(node, ast.Assign | ast.Expr | ast.Return | ast.If | ast.Continue):
        yield ast.Pass()


def mutants(kind):
    tree = ast.parse(SOURCES[kind])
    (model,) = (node for node in tree.body if isinstance(node, ast.ClassDef))
    for node in ast.walk(model):
        for number, new in enumerate(replacements(node)):
            source = ast.unparse(copy.deepcopy(tree, {id(node): new}))
            yield pytest.param(kind, source, id=f"{kind}-{node.lineno}-{node.col_offset}-{number}")


def keeps_the_rules(kind, source, maze):
    """A second opinion, from outside: the verdict, each move, and the grid after each call."""
    namespace = {"__name__": "mutant"}
    exec(source, namespace)
    model, route, seen = namespace["MyMaze"](maze), [maze.start], {maze.start}
    cells = [Location(row, column) for row in range(maze.size[0]) for column in range(maze.size[1])]
    if kind == "shortest":
        route = model.find_route(maze.start)
        if route:
            assert_is_route(maze, np.array(route))
        return (len(route) - 1 if route else None) == shortest(maze)
    if kind == "recursion":
        verdict = model.explore(maze.start)
        return verdict is bool(shortest(maze)) and all(
            model.is_wall(at) == maze.walls[at] for at in cells
        )
    for _ in range(4 * len(cells)):
        status, here = model.search_maze(), model.mouse_loc
        if route[-2:-1] == [here]:
            route.pop()
        elif here != route[-1]:
            assert here in route[-1].neighbours() and here not in seen and not maze.walls[here]
            route.append(here)
        seen.add(here)
        assert {at for at in cells if model[at] is Cell.MOUSE} == {here}
        assert {at for at in cells if model[at] is Cell.TRACK} == seen - {here}
        if status != Status.SEARCHING:
            return status == (Status.EXIT_FOUND if shortest(maze) else Status.NO_EXIT_FOUND)
    return False


@pytest.mark.parametrize(("kind", "source"), [each for kind in SOURCES for each in mutants(kind)])
def test_no_mutant_passes_unless_it_is_right(kind, source):
    report = check_here(source)
    if report.passed:
        boards = [generate(size=(4, 6), walls=0.3, seed=seed) for seed in range(300)]
        assert all(keeps_the_rules(kind, source, maze) for maze in boards)
    else:
        assert report.score < len(report.checks)
        assert_agrees_with_its_replay(report)


@pytest.mark.parametrize("kind", ["stack", "recursion"])
def test_the_worked_answers_pass_with_no_note(kind):
    report = check_here(SOURCES[kind])
    assert (report.passed, report.notes) == (True, [])
