"""A seed is stored by whoever wrote it in a handout. No line of this table may ever change."""

import hashlib

import numpy as np
import pytest

from mazemouse import generate

PINNED = [
    ({"seed": 7}, "13f12ddc169f"),
    ({"seed": 0, "size": (15, 41), "walls": 0.25}, "1393b6d9aeb8"),
    ({"seed": 2**80}, "8b7afed4d709"),
    ({"seed": 1, "solvable": True}, "a944a7e529cb"),
    ({"seed": 3, "walls": 0.55, "solvable": True}, "9fddeffa71db"),
    ({"generator": "backtracker", "seed": 7, "size": (20, 31)}, "9a0ed3dc478c"),
    ({"generator": "backtracker", "seed": 7, "size": 301}, "d2fc67583e4e"),
    ({"generator": "prim", "seed": 7, "size": (20, 31)}, "409e662f724f"),
    ({"generator": "prim", "seed": 7, "size": 301}, "c001ded67fee"),
    ({"generator": "kruskal", "seed": 7, "size": (20, 31)}, "940d6f8d74e4"),
    ({"generator": "kruskal", "seed": 7, "size": 301}, "3a583bae7f20"),
    ({"generator": "wilson", "seed": 7, "size": (20, 31)}, "faa085294732"),
    ({"generator": "wilson", "seed": 7, "size": 301}, "f32480174d34"),
]


@pytest.mark.parametrize(("options", "digest"), PINNED)
def test_a_seed_gives_the_same_maze_for_ever(options, digest, either_way):
    assert hashlib.sha256(str(generate(**options)).encode()).hexdigest()[:12] == digest


def test_the_classic_mapping_is_the_documented_one():
    first, *words = np.random.PCG64(7).random_raw(101).tolist()
    bits = [word >> shift & 0xFFFF for word in words for shift in (0, 16, 32, 48)]
    walls = np.reshape(bits, (20, 20)) < round(0.4 * 65536)
    mouse, exit = (1 + (half * 18 >> 32) for half in (first & 0xFFFFFFFF, first >> 32))
    walls[mouse, 18:] = walls[exit, :2] = False
    maze = generate(seed=7)
    assert (maze.walls.tolist(), maze.start, maze.exits) == (
        walls.tolist(),
        (mouse, 19),
        ((exit, 0),),
    )


def test_a_drawn_seed_makes_its_maze_again():
    maze = generate(solvable=True)
    assert generate(seed=maze.seed, solvable=True) == maze
