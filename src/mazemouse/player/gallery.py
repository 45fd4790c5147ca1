"""Built-in mazes, each of which makes one point."""

from typing import NamedTuple

import mazemouse


class Example(NamedTuple):
    point: str
    rows: str

    @property
    def maze(self) -> "mazemouse.Maze":
        return parse_short(self.rows)


def parse_short(text: str) -> "mazemouse.Maze":
    """A maze on one line, such as XPM/WPW."""
    return mazemouse.parse(text.replace("/", "\n"))


EXAMPLES = {
    "long-way": Example(
        "The exit is near, but west-first goes the long way round",
        "PPPPPPPPPPM/PWWWWWWWWWP/PWPPPWPPPWP/PWPWPWPWPWX/PPPWPPPWPPP",
    ),
    "no-way-out": Example(
        "No way out: every cell is tried, and the stack empties",
        "PPWPPPWPP/PWWPWPPPW/XWPPPWWPM/PWWPWPPPW/PPWPPPWPP",
    ),
    "loop": Example(
        "A loop: without tracks, the mouse would go round for ever",
        "WWPPPPPWW/WWPWWWPWW/WWPWWWPPM/WWPPPPPWW/WWWWPWWWW/XPPPPWWWW",
    ),
    "sentinel": Example(
        "The sentinel: back at the start, there is still a way to try",
        "WWWWWWW/WWWPPPM/WWWWWWP/XPPPPPP",
    ),
    "dead-ends": Example(
        "Dead ends: the stack grows and shrinks, and ends as the route",
        "WPWPWPWPWPW/WPWPWPWPWPW/WPPPPPPPPPM/WPWPWPWPWPW/WPWPWPWPWPW/WWWWWWWWWPW/XPPPPPPPPPW",
    ),
    "open-room": Example(
        "An open room: compare how much of it each search visits",
        "PPPPPPPPPPPPPPP/PPPPPPPPPPPPPPP/PPPPPPPPPPPPPPM/PPPPPPPPPPPPPPP/PPPPPPPPPPPPPPP/"
        "PPPPPPPPPPPPPPP/PPPPPPPPPPPPPPP/PPPPPPPPPPPPPPP/XPPPPPPPPPPPPPP/PPPPPPPPPPPPPPP/"
        "PPPPPPPPPPPPPPP",
    ),
}
