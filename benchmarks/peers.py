"""Each peer's shortest route, from a NumPy wall array: its length in cells, or 0 for none."""

import dijkstra3d
import nano_astar
import numpy as np
import pyastar2d
import tcod.path
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from scipy.sparse import csgraph, csr_array


def with_pyastar2d(walls, start, exits):
    weights = np.where(walls, np.float32(np.inf), np.float32(1))
    path = pyastar2d.astar_path(weights, start, *exits, allow_diagonal=False)
    return 0 if path is None else len(path)


def with_nano_astar(walls, start, exits):
    found = nano_astar.astar(
        walls.view(np.uint8), start, *exits, heuristic="manhattan", diagonal=False
    )
    return len(found[0]) if found else 0


def with_tcod(walls, start, exits):
    finder = tcod.path.Pathfinder(
        tcod.path.SimpleGraph(cost=(~walls).view(np.int8), cardinal=1, diagonal=0)
    )
    roots, (goal,) = (exits, [start]) if exits[1:] else ([start], exits)  # it takes many roots
    for root in roots:
        finder.add_root(root)
    cells = len(finder.path_from(goal))
    return cells if cells > 1 else 0


def with_dijkstra3d(walls, start, exits):
    return len(
        dijkstra3d.binary_dijkstra(~walls, start, *exits, connectivity=4, background_color=0)
    )


def with_scipy(walls, start, exits):
    number, floor = np.arange(walls.size, dtype=np.int32).reshape(walls.shape), ~walls
    across, down = floor[:, :-1] & floor[:, 1:], floor[:-1] & floor[1:]
    ones = np.concatenate([number[:, :-1][across], number[:-1][down]])
    others = np.concatenate([number[:, 1:][across], number[1:][down]])
    graph = csr_array((np.ones(len(ones)), (ones, others)), shape=(walls.size, walls.size))
    order, before = csgraph.breadth_first_order(graph, number[start], directed=False)
    path = order[np.isin(order, [number[exit] for exit in exits])][:1].tolist()
    while path and path[-1] != number[start]:
        path.append(before[path[-1]])
    return len(path)


def with_pathfinding(walls, start, exits):
    grid = Grid(matrix=(~walls).tolist())
    path, _ = AStarFinder().find_path(*(grid.node(*at[::-1]) for at in (start, *exits)), grid)
    return len(path)


PEERS = {
    "pyastar2d": with_pyastar2d,
    "nano-astar": with_nano_astar,
    "tcod": with_tcod,
    "dijkstra3d": with_dijkstra3d,
    "SciPy": with_scipy,
    "pathfinding": with_pathfinding,
}


def able(walls, exits):
    """Only two take several exits, and `pathfinding` would take minutes over a large maze."""
    names = (
        ["tcod", "SciPy"] if len(exits) > 1 else list(PEERS)[: None if walls.size < 300_000 else -1]
    )
    return {name: PEERS[name] for name in names}
