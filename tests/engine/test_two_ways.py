from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import engine, mazes, needs_numba

import mazemouse
from mazemouse.engine.grid import SEARCHING
from mazemouse.engine.kernel import kernel
from mazemouse.engine.searching import path_of
from mazemouse.engine.shortcut import SMALL
from mazemouse.engine.switch import Engine
from mazemouse.generators.corridors import CARVERS
from mazemouse.searches.solver import start_search
from mazemouse.searches.table import SEARCHES

pytestmark = needs_numba


@pytest.mark.parametrize("search", SEARCHES)
@given(mazes(), st.integers(0, 60))
def test_a_search_is_the_same_wherever_the_switch_falls(search, maze, switch):
    with engine(compiled=False):
        plain = start_search(maze, search)
        plain.finish("")
        expected = mazemouse.solve(maze, search)
        mixed = start_search(maze, search)
        mixed.finish("", switch)
    with engine(compiled=True):
        mixed.finish("")
        assert (mixed.status, mixed.steps, mixed.here) == (plain.status, plain.steps, plain.here)
        assert np.array_equal(mixed.cells, plain.cells)
        assert len(mixed.route()) == len(expected.path)
        result = mazemouse.solve(maze, search)
    assert (result.steps, result.path.tolist()) == (expected.steps, expected.path.tolist())


@pytest.mark.parametrize("generator", CARVERS)
@given(st.integers(3, 30), st.integers(3, 30), st.integers(0, 2**70))
def test_a_generator_is_the_same_either_way(generator, rows, columns, seed):
    with engine(compiled=False):
        interpreted = mazemouse.generate(generator, (rows, columns), seed=seed)
    with engine(compiled=True):
        assert mazemouse.generate(generator, (rows, columns), seed=seed) == interpreted


@pytest.mark.parametrize("search", SEARCHES)
def test_a_search_that_is_switched_at_every_step_is_the_same(search):
    maze = mazemouse.generate(size=30, walls=0.3, seed=2, solvable=True)
    run = start_search(maze, search)
    while run.status == SEARCHING:
        with engine(compiled=run.steps % 2 == 1):
            run.advance(1)
    with engine(compiled=False):
        plain = start_search(maze, search)
        plain.finish("")
    assert run.steps == plain.steps > 30
    assert np.array_equal(run.route(), plain.route())


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize(
    "size", [(1, SMALL // 3 - 2), (1, SMALL // 3 - 1), (510, 1022), (511, 1022)]
)
def test_mazes_at_the_limit_of_small_are_right(search, size):
    rows, columns = size
    maze = mazemouse.Maze(np.zeros(size, bool), (0, 0), [(rows - 1, columns - 1)])
    with engine(compiled=True):
        result = mazemouse.solve(maze, search)
        run = start_search(maze, search)
        run.finish("")
        assert result.steps == run.steps
        assert np.array_equal(result.path, path_of(run.route(), columns))


def test_threads_that_search_at_once_each_get_their_own_route():
    sizes = [*range(20, 60), 150, 151]
    work = [
        (mazemouse.generate(size=size, walls=0.25, seed=size), search)
        for size in sizes
        for search in SEARCHES
    ]

    def answer(job):
        result = mazemouse.solve(*job)
        return result.steps, result.path.tolist()

    with engine(compiled=False):
        expected = [answer(job) for job in work]
    with ThreadPoolExecutor(6) as pool:  # these begin interpreted, and switch as they go
        assert list(pool.map(answer, work * 20)) == expected * 20
    assert Engine.loads()


def test_a_path_outlives_later_searches():
    with engine(compiled=True):
        first = mazemouse.solve(mazemouse.parse("X P M"))
        mazemouse.solve(mazemouse.parse("M P X"))
    assert first.path.tolist() == [[0, 2], [0, 1], [0, 0]]


@kernel
def pick(choices, number):
    return choices[number]


def test_an_error_in_machine_code_is_an_error_in_python():
    with engine(compiled=True):
        assert Engine.call(pick, (4, 5), 1, returns=0) == 5
        with pytest.raises(RuntimeError, match="in machine code"):
            Engine.call(pick, (4, 5), 2, returns=0)


@pytest.mark.parametrize("search", SEARCHES)
@given(mazes(), st.integers(2, 255), st.booleans())
def test_any_true_byte_is_a_wall_either_way(search, maze, byte, compiled):
    walls = (maze.walls * np.uint8(byte)).view(bool)
    with engine(compiled):
        result = mazemouse.solve(mazemouse.Maze(walls, maze.start, maze.exits), search)
        expected = mazemouse.solve(maze, search)
    assert (result.steps, result.path.tolist()) == (expected.steps, expected.path.tolist())
