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
        self.cursor: Location | None = None
        """Where the arrow keys have got to, for a search that does not walk."""
        self._first_step = replay.step
        self._guessed: set[int] = set()
        self._score = 0
        self.arrive()

    def arrive(self) -> None:
        replay = self.replay
        self.last_known = max(self.last_known, replay.step)
        self.miss = None
        self.cursor = None if self.questioner.walks or replay.at_end else self._mouse

    @property
    def is_over(self) -> bool:
        return self.last_known == self.replay.recording.steps

    @property
    def result(self) -> str:
        """The score, at the end, if any guess was made."""
        if not self.replay.at_end or not self._guessed:
            return ""
        return SCORE.format(right=self._score, asked=self.last_known - self._first_step)

    def steer(self, way: int) -> bool:
        """An arrow key is a guess where the mouse walks, and moves the cursor where it does not."""
        if not self.cursor:
            return self.guess(self._mouse.neighbours()[way])
        to = self.cursor.neighbours()[way]
        if self.replay.is_on_grid(to):
            self.cursor = to
        return False

    def choose(self) -> bool:
        return self.guess(self.cursor or self._mouse)

    def guess(self, loc: Location) -> bool:
        """Says whether it was right. Only the first guess at a step not yet seen can score."""
        replay = self.replay
        if replay.at_end:
            return False
        question = self.questioner.ask(replay)
        is_fresh = replay.step == self.last_known and replay.step not in self._guessed
        self._guessed.add(replay.step)
        if loc != question.answer:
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
