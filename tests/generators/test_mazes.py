from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import distances, shortest

from mazemouse import MazeError, generate
from mazemouse.generators.corridors import CARVERS

sizes = st.tuples(st.integers(3, 24), st.integers(3, 24))
seeds = st.integers(0, 10**9)


@given(sizes, st.floats(0, 1), seeds)
def test_a_classic_maze_starts_east_and_exits_west_with_a_path_beside_each(size, walls, seed):
    maze = generate(size=size, walls=walls, seed=seed)
    (rows, columns), (exit,) = size, maze.exits
    assert (maze.size, maze.start.column, exit.column) == (size, columns - 1, 0)
    assert {maze.start.row, exit.row} <= set(range(1, rows - 1))
    assert not maze.walls[maze.start.west()]
    assert not maze.walls[exit.east()]


def test_the_ends_of_the_range_of_walls_are_exact():
    assert not generate(walls=0).walls.any()
    assert generate(walls=1).walls.sum() == 400 - 4


@given(sizes, seeds)
def test_solvable_changes_only_a_maze_with_no_way_out(size, seed):
    plain, solvable = generate(size=size, seed=seed), generate(size=size, seed=seed, solvable=True)
    assert shortest(solvable)
    assert (plain == solvable) == bool(shortest(plain))


@pytest.mark.parametrize("generator", CARVERS)
@given(sizes, seeds)
def test_corridors_are_a_spanning_tree_of_the_rooms(generator, size, seed):
    maze = generate(generator, size, seed=seed)
    floor = ~maze.walls
    joins = (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum()
    assert maze.size == tuple(side | 1 for side in size)
    assert floor[1::2, 1::2].all()
    assert len(distances(maze)) == floor.sum() == joins + 1
    assert (maze.start.column, maze.exits[0].column) == (maze.size[1] - 1, 0)


@pytest.mark.parametrize(("generator", "is_uniform"), [("wilson", True), ("kruskal", False)])
def test_wilson_alone_is_uniform_over_the_192_trees(generator, is_uniform):
    each = 100
    trees = Counter(
        generate(generator, 7, seed=n).walls[1:-1, 1:-1].tobytes() for n in range(192 * each)
    )
    chi_squared = sum((count - each) ** 2 / each for count in trees.values())
    assert len(trees) == 192
    assert (chi_squared < 257) == is_uniform  # the 99.9th percentile for 191 degrees of freedom


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": 2}, "at least 3 x 3"),
        ({"size": 2.5}, "size must be"),
        ({"size": (10**5, 10**5)}, "too large"),
        ({"walls": 1.5}, "from 0 to 1"),
        ({"walls": float("nan")}, "from 0 to 1"),
        ({"seed": -1}, "seed"),
        ({"generator": "eller"}, "classic, backtracker"),
        ({"walls": 0.9, "solvable": True}, "Use fewer walls"),
    ],
)
def test_bad_options_name_their_cause(options, cause):
    with pytest.raises(MazeError, match=cause):
        generate(**options)
