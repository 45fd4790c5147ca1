"""The rules and checks of the queue exercise, and the note that comes with a pass."""

import mazemouse
from mazemouse.checker.board import Board
from mazemouse.checker.cases import Check, every_way, on_any_maze
from mazemouse.checker.mistakes.evidence import Show
from mazemouse.checker.rules import Breach, How, Rule
from mazemouse.core.events import Action


class Flaw(Breach):
    WRONG_START = "The route does not begin at the start", "the route begins at {cell}, {detail}"
    WRONG_END = "The route does not end at an exit", "the route ends at {cell}, which is no exit"
    GAP_IN_THE_ROUTE = "The route has a gap", "the route goes from {detail} straight to {cell}"
    BLOCKED_ROUTE = "The route is blocked", "the route goes through {cell}, which is {detail}"
    ROUTE_TOO_LONG = "The route is too long", "the route that your code returns has {detail}"
    NO_ROUTE = "Finds no route", "your code returns no route, though the exit at {cell} is in reach"


RULES = [
    Rule(
        "a route is a list of locations, from the start to an exit",
        {How.NOT_AN_ANSWER, Flaw.WRONG_START, Flaw.WRONG_END},
    ),
    Rule(
        "each is beside the one before, on the grid, and not a wall",
        {Flaw.GAP_IN_THE_ROUTE, Flaw.BLOCKED_ROUTE},
    ),
    Rule("no other route is shorter", {Flaw.ROUTE_TOO_LONG}),
    Rule("return None only when there is no way out", {Flaw.NO_ROUTE}),
]

RIVALS = ("bfs", "astar")
ROOMS = [
    Board.of("PPPPPPPPPPPP/PPPPPPPPPPPP/PPPPPWPPPPPP/PXPPPWPPPPMP/PPPPPWPPPPPP/PPPPPPPPPPPP"),
    Board.of("PPPWPPPPPPPP/PWPWPPWPPPPP/PPPPPPWPPMPP/PWWPWPPPPPPP/PPPPWPPWWPPP/XPPPPPPPPPPP"),
    Board.of("PPPPPPPPPWPX/PPPPWPPPPPPP/PPPPWPPWPPPP/PPMPPPPWPPWP/PPPPPPPPPPPP/PPPPWPPPPPPP"),
]
"""Open enough that an estimate saves much of the work."""

*SMALL_CHECKS, LARGE = on_any_maze()
CHECKS = [
    Check("Sees an exit beside the start", every_way("XM")),
    Check("Follows a corridor", every_way("XPPM", "XPP/WWM")),
    Check("Tries every way", every_way("PMPX", "PPPPX/WWPWW/WWMWW")),
    # A search that does nothing says None too, so the first maze here has a way out.
    Check("Says when there is no way out", every_way("XPM", "XWM", "XWPP/WWPM")),
    Check("Takes the shorter of two ways", every_way("XPM/PWP/PPP", "XPPM/WPPP", "XPP/PPP/PMP")),
    Check("Takes the nearer of two exits", every_way("XPMPPX", "XPP/WWM/WXP")),
    *SMALL_CHECKS,
    LARGE._replace(boards=LARGE.boards + ROOMS),
]


def notes(remarks: set[str], show: Show) -> list[str]:
    """How many cells the search takes, beside our own searches on the same mazes."""
    theirs = sum(len(step.of(Action.TAKE)) for room in ROOMS for step in show(room).steps)
    if not theirs:
        return [
            "Your code takes from no list or deque, so the player shows no queue. The route is "
            "right, but the task asks for a queue. If you have built one in another way, say so in "
            "a comment."
        ]
    mazes = [mazemouse.parse(str(room)) for room in ROOMS]
    bfs, astar = (sum(mazemouse.solve(maze, name).steps for maze in mazes) for name in RIVALS)
    figures = (
        f"On three open mazes, your search takes {theirs} cells from its queue. "
        f"Our breadth-first search takes {bfs}, and A* takes {astar}."
    )
    if theirs < bfs:
        return [f"{figures} You have beaten breadth-first search."]
    return [
        f"{figures} Can you beat breadth-first? Take first the cell whose moves so far, plus an "
        "estimate of the moves to the nearest exit, are fewest. `heapq` will help."
    ]
