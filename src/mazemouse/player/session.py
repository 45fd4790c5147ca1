"""Everything that the window and the terminal have in common, short of drawing it."""

from collections.abc import Callable
from concurrent.futures import wait
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from mazemouse.core.errors import MazeError
from mazemouse.lessons import backtrack
from mazemouse.player.job import Job
from mazemouse.player.player import Player
from mazemouse.player.setup import Setup
from mazemouse.replay.replay import Replay
from mazemouse.searches.table import SEARCHES

T = TypeVar("T")
BLINK = 0.1
"""Work that is over in so many seconds is waited for, and shows no progress."""


class Session:
    """A view calls `tick` often, and draws when it says that something has changed."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.player = Player()
        self.job: Job[Any] | None = None
        self.as_recursion = False
        self.shows_code = setup.code is not None
        self._theirs: Replay
        self._saved_at = self._code_stamp()
        self._had_model = setup.model is not None
        self.change(lambda: setup)

    def tick(self) -> bool:
        if self.job:
            self._collect()
            return True
        stamp = self._code_stamp()
        if stamp and stamp != self._saved_at:
            self._saved_at = stamp
            self.change(lambda: self.setup, plays=True)
            return True
        return self.player.tick()

    def work(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Do something long, in place of anything that is being done now."""
        self.cancel()
        self.job = Job(work, then, may_hang=self.setup.model is not None)
        wait([self.job], BLINK)
        self._collect()

    def cancel(self) -> None:
        if self.job:
            self.job.is_wanted = False
        self.job = None

    def change(self, make: Callable[[], Setup], plays: bool = False) -> None:
        """Play another setup. The old one stays until the new one is ready."""

        def record() -> tuple[Setup, list[Replay]]:
            setup = make()
            replays = setup.replays()
            for replay in replays:
                replay.prepare()
            return setup, replays

        self.player.to_start()
        self.work(record, lambda recorded: self._load(*recorded, plays))

    def cut_to(self, setup: Setup) -> None:
        """Show another setup's maze at once, and play it when it is ready."""
        self.setup = setup
        self.player.load([])
        self.change(lambda: setup)

    def toggle(self) -> None:
        """Start or pause. After the making of a maze, Start searches it."""
        if self.setup.carving and self.player.at_end and not self.job:
            self.change(lambda: replace(self.setup, carving=False), plays=True)
        elif not self.player.replays and not self.job:  # its recording was cancelled
            self.change(lambda: self.setup, plays=True)
        else:
            self.player.toggle()

    def new_maze(self) -> None:
        self.change(self.setup.next)

    def choose_search(self, search: str) -> None:
        """A guest's search is never dropped: a built-in one goes beside it."""
        if self.setup.guest:
            self.change(lambda: replace(self.setup, rival=search))
        else:
            self.change(lambda: replace(self.setup, search=search, carving=False))

    def next_search(self) -> None:
        if self.setup.guest:
            self.next_rival()
        else:
            self.choose_search(_after(self.setup.search, list(SEARCHES)))

    def next_rival(self) -> None:
        rivals: list[str | None] = [None, *SEARCHES]
        if not self.setup.guest:
            rivals.remove(self.setup.search)
        rival = _after(self.setup.rival, rivals)
        self.change(lambda: replace(self.setup, rival=rival, carving=False))

    def toggle_code(self) -> None:
        self.shows_code = not self.shows_code

    def toggle_recursion(self) -> None:
        self.as_recursion = not self.as_recursion
        if self.as_recursion:
            self.shows_code = True
        self._retell()

    def toggle_mended(self) -> None:
        """Between a student's mistake, and that step as it should go."""
        if not self.player.replays:
            return
        shown, *rivals = self.player.replays
        if shown.is_mended:
            self.player.load([self._theirs, *rivals])
        elif shown.mended:
            self._theirs = shown
            self.player.load([shown.mended, *rivals])

    def _load(self, setup: Setup, replays: list[Replay], plays: bool) -> None:
        self.setup = setup
        self.player.load(replays, plays)
        if self._had_model and not setup.model:
            self._had_model = False
            self.player.say("Your model keeps its own maze, so the built-in search plays this one.")
        self._retell()

    def _retell(self) -> None:
        for replay in self.player.replays:
            if replay.lesson in (backtrack.LESSON, backtrack.AS_RECURSION):
                replay.lesson = backtrack.AS_RECURSION if self.as_recursion else backtrack.LESSON

    def _collect(self) -> None:
        """Bad input becomes a notice. Any other error is a bug of ours, and is left to show."""
        job = self.job
        if not job or not job.done():
            return
        self.job = None
        try:
            job.then(job.result())
        except MazeError as error:
            self.player.say(str(error))

    def _code_stamp(self) -> tuple[int, int] | None:
        with suppress(OSError):  # an editor may be in the middle of swapping the file
            if self.setup.code:
                status = self.setup.code.path.stat()
                return status.st_mtime_ns, status.st_size
        return None


def _after(item: T, items: list[T]) -> T:
    """The next, going round. After something that is not among them comes the first."""
    if item not in items:
        return items[0]
    return items[(items.index(item) + 1) % len(items)]
