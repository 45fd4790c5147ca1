"""Holds a mistake's words to the replays that a student is shown with them."""

import ast
import re

from mazemouse import Location
from mazemouse.checker.text import report_text
from mazemouse.engine.grid import CELL_OF
from mazemouse.player.guests import mistake_replay
from mazemouse.web.player import player_data

AT = r"\[(-?\d+), (-?\d+)\]"
DRAWN = {"the mouse": "MOUSE", "a track": "TRACK", "a path": "PATH", "a wall": "WALL"}


def cells_after(words, text):
    return [Location(int(row), int(column)) for row, column in re.findall(f"{words} {AT}", text)]


def held(replay, step):
    other = replay.copy()
    other.seek(step)
    return [entry.loc for entry in other.entries(0, other.depth)] if step >= 0 else []


def assert_happens(text, replay):
    """Each deed that a sentence claims is read back from the pictures, and not from the events."""
    before, after = held(replay, replay.step - 1), held(replay, replay.step)
    here, was = replay.location(replay.mouse), replay.location(replay.came_from)
    moves = cells_after(r"\b(?:go|goes|jumps?|and)(?: (?:back|west|north|east|south))? to", text)
    moves += cells_after(r"calls? explore\(", text.replace("([", "( ["))
    if moves and replay.is_on_grid(moves[-1]):
        assert here == moves[-1]
    if "goes nowhere" in text:
        assert here == was
    added = cells_after(r"\b(?:push|pushes|adds?)", text)
    taken = cells_after(r"\b(?:pops?|takes?)", text)
    assert all(loc in after for loc in added if replay.is_on_grid(loc) and not taken)
    assert all(loc in before or loc == was for loc in taken if replay.is_on_grid(loc))
    if "pushes nothing" in text or "adds nothing" in text:
        assert len(after) <= len(before)
    if "pops nothing" in text:
        assert len(after) >= len(before)
    for what, cell in DRAWN.items():
        for loc in cells_after(f"(?:draw|leave|puts?) {what} on", text):
            shown = replay.cells.reshape(replay.rows + 2, -1)[loc.row + 1, loc.column + 1]
            is_in_a_queue = replay.lesson.memory == "Queue" and cell in ("PATH", "TRACK")
            assert is_in_a_queue or CELL_OF[shown].name == cell
    for answer in re.findall(r"\b(?:report|return)s? (\w*EXIT_FOUND|True|False)", text):
        assert answer in replay.caption.sentence


def assert_agrees_with_its_replay(report):
    (mistake,) = report.mistakes
    assert not re.search(r"(at|to|way|on|uses|from|looks) None\b", mistake.account)
    replay = mistake_replay(report.submission, mistake)
    if not replay:
        assert not re.search(AT, mistake.message)
        return
    assert replay.step == mistake.step
    assert set(re.findall(r"[Ss]tep (\d+)", mistake.account)) <= {str(mistake.step)}
    assert replay.caption.marked == mistake.cell
    if re.match(r"(no|extra|wrong)-(move|push|pop|add|take|drawing|answer)", mistake.name):
        assert mistake.instead
        assert_happens(mistake.message, replay)
    for way in re.findall(r"never looks (\w+)", mistake.message):
        assert getattr(mistake.attempt.steps[mistake.step].start, way)() == mistake.cell
    assert bool(mistake.instead) == bool(replay.mended)
    if mistake.instead:
        assert replay.mended.step == replay.mended.recording.steps == mistake.step
        assert_happens(mistake.instead, replay.mended)
    if mistake.repair:
        assert_gives_nothing_away(report, replay)


def assert_gives_nothing_away(report, replay):
    """No statement that the repair made is anywhere in the report or the player."""
    (mistake,) = report.mistakes

    def statements(submission):
        trees = (ast.parse(file.text) for file in submission.files())
        nodes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.stmt)]
        return {ast.unparse(node).split("\n")[0] for node in nodes}

    try:
        new = statements(mistake.repair.code) - statements(report.submission)
    except SyntaxError:
        return
    own = report.submission.source
    shown = report_text(report) + str(report.as_json()) + str(player_data(replay))
    code = [line for line in new if re.search(r"[.=(\[]", line) and line not in own]
    assert [line for line in code if line in shown] == []
