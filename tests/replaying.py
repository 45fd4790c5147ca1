"""Holds a mistake's words to the replay that a student is shown with them."""

import re

from mazemouse import Location
from mazemouse.core.events import Action
from mazemouse.engine.grid import KIND, MOUSE, PATH
from mazemouse.player.guests import mistake_replay

CELL = re.compile(r"\[(-?\d+), (-?\d+)\]")
SHOWS = {"no-track": PATH, "two-mice": MOUSE, "mouse-loc-left-behind": MOUSE}


def cells_in(text):
    return {Location(int(row), int(column)) for row, column in CELL.findall(text)}


def assert_agrees_with_its_replay(report):
    (mistake,) = report.mistakes
    assert not re.search(r"(at|to|way|on|used|changed|from) None\b", mistake.message)
    replay = mistake_replay(report.submission, mistake)
    if not replay:
        assert not cells_in(mistake.message)
        return
    assert replay.step == mistake.step
    assert set(re.findall(r"[Ss]tep (\d+)", mistake.message)) <= {str(mistake.step)}
    caption, after = replay.caption, replay.location(replay.mouse)
    before = replay.location(replay.came_from)
    assert caption.marked == mistake.cell
    if mistake.name != "exception":  # whose words are Python's
        in_the_picture = {before, after, caption.marked}
        assert cells_in(mistake.message) <= in_the_picture, (mistake.message, caption)
    for way in re.findall(
        r"(?:the way|looked|sent the mouse) (west|north|east|south)", mistake.message
    ):
        assert getattr(before, way)() == caption.marked
    if mistake.name in SHOWS and report.exercise == "stack":
        assert KIND[replay.picture()[caption.marked]] == SHOWS[mistake.name]
    if mistake.name == "walks-through-walls":
        assert mistake.attempt.board.cells[caption.marked].name == "WALL"
        assert after == caption.marked
    if mistake.name in ("never-pushes", "never-pops"):
        assert (replay.did.of(Action.PUSH, Action.POP), before == after) == ([], False)
    if mistake.name == "pops-twice":
        assert len(replay.did.of(Action.POP)) > 1
