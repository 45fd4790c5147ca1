import pickle

import numpy as np
import pytest

from mazemouse import Location, Maze, MazeError


def test_a_maze_keeps_its_own_copy_and_cannot_be_changed():
    walls = np.zeros((2, 3), bool)
    maze = Maze(walls, (0, 0), [(1, 2)])
    walls[0, 1] = True
    assert not maze.walls.any()
    with pytest.raises(ValueError, match="read-only"):
        maze.walls[0, 1] = True
    with pytest.raises(ValueError, match="WRITEABLE"):
        maze.walls.flags.writeable = True
    with pytest.raises(AttributeError):
        maze.start = (1, 1)


@pytest.mark.parametrize("make", [list, np.array, np.asfortranarray, lambda w: np.array(w) * 0.5])
def test_walls_may_be_any_array_of_numbers(make):
    maze = Maze(make([[0, 7, 0], [0, 0, 1]]), np.array([0, 0]), np.array([[0, 2]]))
    assert str(maze) == "M W X \nP P W \n"
    assert pickle.loads(pickle.dumps(maze)) == maze


@pytest.mark.parametrize(
    ("walls", "start", "exits", "cause"),
    [
        ([[0, 0], [0]], (0, 0), [(0, 1)], "equal length"),
        ([0, 0], (0, 0), [(0, 1)], "2-D"),
        ([["a", "b"]], (0, 0), [(0, 1)], "numbers or booleans"),
        ([[0, 0]], (0, -1), [(0, 0)], "off the 1 x 2 grid"),
        ([[0, 1]], (0, 0), [(0, 1)], "on a wall"),
        ([[0, 0]], (0, 0), [], "at least one exit"),
        ([[0, 0]], (0, 0), [(0, 0)], "cannot also be an exit"),
        ([[0, 0]], (0, 0), (0, 1), "pair"),
        ([[0, 0]], (0.5, 0), [(0, 1)], "pair"),
        (np.broadcast_to(False, (20_000, 20_000)), (0, 0), [(0, 1)], "too large"),
    ],
)
def test_a_bad_maze_is_refused_with_its_cause(walls, start, exits, cause):
    with pytest.raises(MazeError, match=cause):
        Maze(walls, start, exits)


def test_a_location_knows_its_neighbours():
    here = Location(3, 4)
    assert [here.west(), here.north(), here.east(), here.south()] == [
        (3, 3),
        (2, 4),
        (3, 5),
        (4, 4),
    ]
    assert f"{here}" == "[3, 4]"
