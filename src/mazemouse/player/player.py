"""Play, pause, seek and speed, for one replay or several under one timeline."""

import time
from collections.abc import Callable

from mazemouse.core.errors import MazeError
from mazemouse.core.words import NOTHING_LEFT
from mazemouse.player.quiz import Quiz
from mazemouse.replay.replay import Replay

SLOWEST = 600
USUAL = 300
NOTCHES = (0, 2, 5, 10, 25, 50, 100, 200, USUAL, 450, SLOWEST)
"""The delays, in milliseconds, that the speed keys move between."""

FLAT_OUT_SECONDS = 2
"""The longest that a search takes with no delay."""
FLAT_OUT_RATE = 2000
"""The fewest steps in a second with no delay."""


class Player:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.replays: list[Replay] = []
        self.quiz: Quiz | None = None
        """While there is one, the user guesses each step of the first replay."""
        self.step = 0
        self.playing = False
        self.delay = USUAL
        self._clock = clock
        self._stepped_at = 0.0
        self.notice = ""
        """News or an error. It stands until the next step or key."""

    def load(self, replays: list[Replay], plays: bool = False) -> None:
        """What is to play starts from step 0. A quiz starts afresh, if it can go on."""
        was_guessing = self.quiz is not None
        self.replays = replays
        self.quiz = None
        self.playing = self.playing or plays
        self._stepped_at = self._clock()
        if replays and not self.playing:
            self._go(replays[0].opens_at)
        else:
            self._go(0)
        if was_guessing and self.can_ask:
            self.toggle_quiz()

    @property
    def steps(self) -> int:
        return max((replay.recording.steps for replay in self.replays), default=0)

    @property
    def last_known(self) -> int:
        """The last step that the user may look at: a quiz hides what is still to come."""
        if self.quiz and not self.quiz.is_over:
            return self.quiz.last_known
        return self.steps

    @property
    def at_end(self) -> bool:
        return bool(self.replays) and self.step == self.steps

    @property
    def _tells_ending(self) -> bool:
        """Under two built-in searches, the first one's ending waits for the other's."""
        if not self.replays:
            return False
        first = self.replays[0]
        if len(self.replays) > 1 and not first.lesson.is_students:
            return self.at_end
        return self.at_end or self.step in first.ending_steps

    @property
    def message(self) -> str:
        if self.notice:
            return self.notice
        parts = []
        if self._tells_ending:
            parts.append(self.replays[0].ending)
        if self.quiz:
            parts.append(self.quiz.result)
        return " ".join(parts).strip()

    @property
    def mood(self) -> str:
        """Whether the message is "good", "bad" or "plain" news."""
        if self._tells_ending and not self.notice:
            return self.replays[0].mood
        return "plain"

    def say(self, notice: str) -> None:
        """It pauses, or the next step would wipe the notice."""
        self.notice = notice
        self.playing = False

    def toggle(self) -> None:
        """Start or pause. The first step comes at once."""
        if self.playing or self.quiz:
            self.playing = False
        elif self.at_end and not self.replays[0].lesson.is_students:  # which may open at its end
            self.notice = NOTHING_LEFT
        else:
            self.playing = True
            self._stepped_at = self._clock()
            self._go(0 if self.at_end else self.step + 1)

    def tick(self) -> bool:
        """Take the steps that are due, and say whether there were any. Lateness never adds up."""
        if not self.playing:
            return False
        due = int((self._clock() - self._stepped_at) / self._interval)
        if due:
            self._stepped_at += due * self._interval
            self._go(self.step + due)
        return due > 0

    def seek(self, step: int) -> None:
        self.playing = False
        self._go(min(step, self.last_known))

    def forward(self) -> None:
        """In a quiz, this is the one way to see a step without guessing it."""
        self.playing = False
        self._go(self.step + 1)

    def back(self) -> None:
        self.seek(self.step - 1)

    def to_start(self) -> None:
        self.seek(0)

    def to_end(self) -> None:
        self.seek(self.steps)

    def to_dead_end(self) -> None:
        nearest = self.steps
        for replay in self.replays:
            dead_ends = replay.recording.dead_ends
            passed = dead_ends.searchsorted(self.step, side="right")
            if passed < len(dead_ends):
                nearest = min(nearest, int(dead_ends[passed]))
        self.seek(nearest)

    @property
    def can_ask(self) -> bool:
        return bool(self.replays) and self.replays[0].lesson.questioner is not None

    def toggle_quiz(self) -> None:
        """It begins at the present step, unless nothing is left to guess."""
        if self.quiz:
            self.notice = "" if self.at_end else self.quiz.result
            self.quiz = None
            return
        if not self.can_ask:
            raise MazeError('"Where next?" is for the built-in searches.')
        self.seek(0 if self.replays[0].at_end else self.step)
        self.quiz = Quiz(self.replays[0])

    def answer(self, guess: Callable[[Quiz], bool]) -> None:
        """Put a guess to the quiz, if there is one. A right guess shows the step."""
        if self.quiz and guess(self.quiz):
            self.forward()

    def set_delay(self, milliseconds: int) -> None:
        self.delay = min(max(milliseconds, 0), SLOWEST)
        # Time waited at the old speed earns one step at the new one, not a burst of them.
        self._stepped_at = max(self._stepped_at, self._clock() - self._interval)

    def faster(self) -> None:
        shorter = [notch for notch in NOTCHES if notch < self.delay]
        self.set_delay(max(shorter, default=0))

    def slower(self) -> None:
        longer = [notch for notch in NOTCHES if notch > self.delay]
        self.set_delay(min(longer, default=SLOWEST))

    @property
    def _interval(self) -> float:
        """Seconds from one step to the next."""
        if self.delay:
            return self.delay / 1000
        return 1 / max(FLAT_OUT_RATE, self.steps / FLAT_OUT_SECONDS)

    def _go(self, step: int) -> None:
        self.step = min(max(step, 0), self.steps)
        self.notice = ""
        for replay in self.replays:
            replay.seek(self.step)
        if self.quiz:
            self.quiz.arrive()
        if self.at_end:
            self.playing = False
