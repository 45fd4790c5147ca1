"""The game "Where next?": the user says where the mouse will go, before each step is shown."""

from typing import NamedTuple

from mazemouse.core.words import Location
from mazemouse.engine.grid import KIND, cell_at
from mazemouse.replay.lesson import Question, Questioner
from mazemouse.replay.replay import Replay

WRONG = "Not there."
SCORE = "Right first time: {right} of {asked}."


class Miss(NamedTuple):
    loc: Location
    reason: str


def reason_for(questioner: Questioner[Replay], code: int) -> str:
    """Why the mouse does not go to a cell that the question itself says nothing about."""
    return questioner.by_kind.get(int(KIND[code]), questioner.otherwise)


class Quiz:
    """It keeps the score. Its owner moves the replay, and then calls `arrive`."""

    def __init__(self, replay: Replay) -> None:
        assert replay.lesson.questioner
        self.replay = replay
        self.questioner = replay.lesson.questioner
        self.last_known = replay.step
        """The furthest step that has been shown."""
        self.miss: Miss | None = None
        self.cursor = self._mouse
        """The cell that Enter would guess. It stays on a mouse that walks."""
        self._first_step = replay.step
        self._guessed: set[int] = set()
        self._score = 0

    def arrive(self) -> None:
        self.last_known = max(self.last_known, self.replay.step)
        self._move_to(self._mouse)

    def _move_to(self, loc: Location) -> None:
        self.cursor = loc
        self.miss = None

    @property
    def ring(self) -> Location | None:
        """The cursor, where it can be moved."""
        return None if self.questioner.walks or self.replay.at_end else self.cursor

    @property
    def prompt(self) -> str:
        return self.questioner.prompt.format(cursor=self.cursor)

    @property
    def is_over(self) -> bool:
        return self.last_known == self.replay.recording.steps

    @property
    def result(self) -> str:
        """The score so far, if any guess was made."""
        if not self._guessed:
            return ""
        asked = self.last_known - self._first_step + (self.last_known in self._guessed)
        return SCORE.format(right=self._score, asked=asked)

    def aim(self, loc: Location) -> bool:
        """Where the mouse walks, this is a whole guess. Where it does not, it moves the cursor."""
        if self.questioner.walks:
            return self.guess(loc)
        if self.replay.is_on_grid(loc):
            self._move_to(loc)
        return False

    def steer(self, way: int) -> bool:
        return self.aim(self.cursor.neighbours()[way])

    def choose(self) -> bool:
        return self.guess(self.cursor)

    def guess(self, loc: Location) -> bool:
        """Says whether it was right. Only the first guess at a step not yet seen can score."""
        replay = self.replay
        if replay.at_end:
            return False
        question = self.questioner.ask(replay)
        is_fresh = replay.step == self.last_known and replay.step not in self._guessed
        self._guessed.add(replay.step)
        if not self.questioner.walks:
            self._move_to(loc)
        if loc not in question.answers:
            self.miss = Miss(loc, self._why_not(loc, question))
            return False
        if is_fresh:
            self._score += 1
        return True

    def _why_not(self, loc: Location, question: Question) -> str:
        near = [*self._mouse.neighbours(), self._mouse]
        if question.near and loc in near:
            return question.near[near.index(loc)]
        code = self.replay.cells[cell_at(loc.row, loc.column, self.replay.columns)]
        return reason_for(self.questioner, code)

    @property
    def _mouse(self) -> Location:
        return self.replay.location(self.replay.mouse)
