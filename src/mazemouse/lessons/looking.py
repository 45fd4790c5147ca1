"""What a walking mouse sees round it: why it goes where it does, and why nowhere else."""

from functools import cache
from itertools import groupby

from mazemouse.core.events import Action
from mazemouse.core.words import DIRECTIONS, listed
from mazemouse.engine.grid import BORDER, EXIT, PATH, WALL, WAYS
from mazemouse.replay.lesson import Question, Questioner
from mazemouse.replay.replay import Replay

OFF_GRID = "off the grid"
A_WALL = "a wall"
A_TRACK = "a track"
OPEN = "open"
THE_EXIT = "the exit"
SIGHTS = {BORDER: OFF_GRID, WALL: A_WALL, PATH: OPEN, EXIT: THE_EXIT}
PLURALS = {OFF_GRID: OFF_GRID, A_WALL: "walls", A_TRACK: "tracks"}

Sights = tuple[str, ...]
"""What is to the west, north, east and south, or to the first few of them."""


def sights_from(now: Replay, cell: int) -> Sights:
    codes = [int(now.cells[cell + offset]) for offset in now.offsets]
    return tuple(SIGHTS.get(code, A_TRACK) for code in codes)


def passed_over(now: Replay) -> Sights:
    """What the mouse saw in this step, in each direction that it did not take."""
    count = WAYS if now.did.of(Action.POP) else now.facing
    return sights_from(now, now.came_from)[:count]


@cache
def described(sights: Sights) -> str:
    """Neighbouring directions that are alike share a clause.

    >>> described((A_WALL, A_WALL, A_TRACK))
    'west and north are walls and east is a track'
    """
    clauses = []
    for sight, run in groupby(range(len(sights)), key=lambda way: sights[way]):
        directions = [DIRECTIONS[way] for way in run]
        if len(directions) == 1:
            clauses.append(f"{directions[0]} is {sight}")
        else:
            clauses.append(f"{listed(directions)} are {PLURALS[sight]}")
    return listed(clauses) or "west is open"


def ask(now: Replay) -> Question:
    here = now.location(now.mouse)
    sights = sights_from(now, now.mouse)
    answers = [now.location(now.recording.mouse[now.step + 1])]
    if answers == [here] and THE_EXIT in sights:  # the mouse stops beside the exit that it finds
        answers.append(here.neighbours()[sights.index(THE_EXIT)])

    if answers == [here]:
        rule = "No way is open, and the mouse is back at the start, so it stays where it is."
    elif OPEN in sights or THE_EXIT in sights:
        rule = "The mouse steps onto a track only to back up, when no way is open."
    else:
        rule = "At a dead end the mouse backs up the way that it came."

    near = [_why_not(DIRECTIONS[way], sights[way], rule) for way in range(WAYS)]
    stays = "The mouse stays put only when the search is over."
    return Question(tuple(answers), (*near, stays))


def _why_not(direction: str, sight: str, rule_for_tracks: str) -> str:
    seen = f"{direction.capitalize()} is {sight}"
    if sight in (OPEN, THE_EXIT):
        return f"{seen}, but the mouse takes the first way that works: west, north, east, south."
    if sight == A_TRACK:
        return f"{seen}. {rule_for_tracks}"
    return f"{seen}."


WALKING = Questioner(
    ask,
    prompt="Where next? Press an arrow, or choose a cell.",
    by_kind={},
    otherwise="The mouse moves one cell at a time: west, north, east or south.",
    walks=True,
    choice="Stay",
)
