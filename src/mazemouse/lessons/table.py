"""The lesson for each search and generator, by the name that commands use."""

from mazemouse.lessons import backtracking, carving, queues

LESSONS = {
    "backtrack": backtracking.STACK,
    "bfs": queues.BFS,
    "astar": queues.ASTAR,
    "backtracker": carving.BACKTRACKER,
    "prim": carving.PRIM,
    "kruskal": carving.KRUSKAL,
    "wilson": carving.WILSON,
}
