"""Everything that the window and the terminal have in common, short of drawing it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from mazemouse.core.errors import MazeError
from mazemouse.lessons import backtrack
from mazemouse.player.player import Player
from mazemouse.player.setup import Setup
from mazemouse.player.watcher import Watcher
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
        self.job: Future[Any] | None = None
        """Long work, which is on another thread so that the view never freezes."""
        self.watcher = Watcher()
        self.notice = ""
        """News or an error. It stays until the next key."""
        self.as_recursion = False
        self.shows_code = setup.code is not None
        self._threads = ThreadPoolExecutor()
        self._then: Callable[[Any], None]
        self._theirs: Replay
        self._saved_at = self._code_stamp()
        self._had_model = setup.model is not None
        self.change(lambda: setup)

    @property
    def message(self) -> str:
        return self.notice or self.player.message

    @property
    def mood(self) -> str:
        """Whether the message is "good", "bad" or "plain" news."""
        return "plain" if self.notice else self.player.mood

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
        self.watcher = Watcher()
        self._then = then
        self.job = self._threads.submit(self.watcher.watch, work)
        wait([self.job], BLINK)
        self._collect()

    def cancel(self) -> None:
        self.watcher.is_cancelled = True
        self.job = None
        self.notice = ""

    def change(self, make: Callable[[], Setup], plays: bool = False) -> None:
        """Play another setup. The old one stays until the new one is ready."""
        old_setup = self.setup
        old_replays = self.player.replays

        def record() -> tuple[Setup, list[Replay]]:
            setup = make()
            if old_replays and setup.has_same_model_as(old_setup):
                # A model's search can be run only once.
                replays = [old_replays[0], *setup.rival_replays()]
            else:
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

    def say(self, notice: str) -> None:
        self.notice = notice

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
        self.change(lambda: self.setup.with_search(search))

    def next_search(self) -> None:
        if self.setup.has_guest:
            self.next_rival()
        else:
            self.choose_search(_after(self.setup.search, list(SEARCHES)))

    def choose_rival(self, rival: str | None) -> None:
        self.change(lambda: replace(self.setup, rival=rival, carving=False))

    def next_rival(self) -> None:
        rivals: list[str | None] = [None, *SEARCHES]
        if not self.setup.has_guest:
            rivals.remove(self.setup.search)
        self.choose_rival(_after(self.setup.rival, rivals))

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
        if self._had_model and not setup.model:
            self._had_model = False
            self.say("Your model keeps its own maze, so the built-in search plays this one.")
        self.player.load(replays, plays)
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
            self._then(job.result())
        except MazeError as error:
            self.say(str(error))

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
