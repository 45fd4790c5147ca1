"""Shortest routes against the peers, from a wall array to a finished route."""

from functools import partial

import mazemouse
from benchmarks.peers import able
from benchmarks.timing import at_least, seconds, shown, warm_up
from benchmarks.workloads import workloads

TITLE = "Shortest routes"
COLUMNS = ["workload", "mazemouse", "fastest peer", "ratio", "target", "other peers"]


def ours(search):
    def route(walls, start, exits):
        return len(mazemouse.solve(mazemouse.Maze(walls, start, exits), search).path)

    return route


def race(sides, cases, lengths):
    """Each side's mean time, fastest first. All must agree on each route's length."""
    times = {}
    for name, route in sides.items():
        if (found := [route(*case) for case in cases]) != lengths:
            raise AssertionError(f"{name} found routes of {found} cells, not {lengths}")
        times[name] = sum(seconds(partial(route, *case), 0.3 / len(cases)) for case in cases) / len(
            cases
        )
    return [
        (time, f"{name} {shown(time)}")
        for name, time in sorted(times.items(), key=lambda item: item[1])
    ]


def rows(options):
    warm_up()
    for name, target, cases in workloads(options.map):
        walls, _, exits = cases[0]
        lengths = [ours("bfs")(*case) for case in cases]
        (our_time, our_side), _ = race(
            {search: ours(search) for search in ("bfs", "astar")}, cases, lengths
        )
        (peer_time, peer), *others = race(able(walls, exits), cases, lengths)
        yield (
            name,
            our_side,
            peer,
            *at_least(peer_time / our_time, target),
            ", ".join(side for _, side in others),
        )
