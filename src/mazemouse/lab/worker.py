"""Runs in the lab's worker, and answers what the page asks. Both sides speak JSON."""

import json
import time
from collections.abc import Callable
from typing import Any

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.report import Mistake
from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import Halt, Stop, Trace
from mazemouse.core.words import Location
from mazemouse.exercise import choosing
from mazemouse.generators.recipe import generate
from mazemouse.lab.mazes import demonstration, maze_of, rows_of
from mazemouse.player.editing import Draft
from mazemouse.player.guests import mistake_replay, watch
from mazemouse.runners.here import run_here
from mazemouse.web.player import Data, player_data

FILE_NAME = "my_maze.py"
BEAT_SECONDS = 0.25


def respond(request: str, tell: Callable[[str], None]) -> str:
    """A request names a method of `Request`, and gives its arguments."""
    name, details = json.loads(request)
    ended = details.pop("ended", None)
    return json.dumps(getattr(Request(tell, ended), name)(**details))


class Request:
    """`tell` sends news to the page while the work goes on, which also shows that it is alive.

    `ended` is why the page had to end the last worker that was asked this, and whether that was in
    the student's own code or in a repair of it.
    """

    def __init__(self, tell: Callable[[str], None], ended: Data | None = None) -> None:
        self._tell = tell
        self._ended = ended
        self._last_beat = time.monotonic()
        self._is_in_repair = False
        self._is_spent = False

    def new_maze(self) -> list[str]:
        return rows_of(generate(solvable=True))

    def draw(self, maze: list[str], stroke: list[list[int]]) -> list[str]:
        draft = Draft(maze_of(maze))
        draft.press(Location(*stroke[0]))
        for cell in stroke[1:]:
            draft.drag(Location(*cell))
        return rows_of(draft.maze())

    def demonstrate(self, maze: list[str], lesson: str) -> Data:
        return demonstration(maze_of(maze), lesson)

    def run(self, source: str, maze: list[str], exercise: str) -> Data:
        submission = Submission(FILE_NAME, source, exercise=exercise)
        watched = watch(submission, maze_of(maze), self._run_code)
        if watched.exercise.name != exercise:
            return self.check(source, exercise)  # which says so
        if watched.mistake:
            return self._result(watched.attempt, watched.mistake)
        return self._result(watched.attempt, None, replay=player_data(watched.replay()))

    def check(self, source: str, exercise: str) -> Data:
        report = choosing.check(Submission(FILE_NAME, source), self._run_code, exercise, self._tick)
        mistake = report.mistakes[0] if report.mistakes else None
        return self._result(report.sample, mistake, report=report.as_json(), verdict=report.verdict)

    def _result(self, attempt: Attempt, mistake: Mistake | None, **parts: Any) -> Data:
        printed = "".join(step.printed for step in attempt.steps)
        result = {"isSpent": self._is_spent, "printed": printed, **parts}
        if not mistake:
            return result
        result["mistake"] = {
            "title": mistake.title,
            "message": mistake.account,
            "line": mistake.line,
            "aboutLine": mistake.about_line if mistake.line else None,
            "rule": mistake.rule,
            "routes": mistake.routes,
        }
        if replay := mistake_replay(mistake.submission, mistake):
            replay.ending = f"{mistake.title}."  # the page has the rest, just above the player
            result["replay"] = player_data(replay)
        return result

    def _run_code(self, submission: Submission, maze: str) -> Trace:
        if self._ended and self._ended["isInRepair"] == submission.is_edited:
            return Trace([], Stop(Halt(self._ended["halt"])))
        if self._is_in_repair != submission.is_edited:
            self._is_in_repair = submission.is_edited
            self._tell(json.dumps({"isInRepair": self._is_in_repair}))
        trace = run_here(submission, maze, self.beat)
        if trace.is_fatal:
            self._is_spent = True  # only a new worker gives the memory back
        return trace

    def _tick(self, check: str, passed: bool) -> None:
        self._tell(json.dumps({check: passed}))

    def beat(self) -> None:
        now = time.monotonic()
        if now - self._last_beat > BEAT_SECONDS:
            self._last_beat = now
            self._tell("")
