"""Long work on another thread, so that a view never freezes. It hears how far the work has got."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from threading import Thread
from typing import TypeVar

from mazemouse.core import progress

T = TypeVar("T")


class Job(Future[T]):
    """Its owner gives the result to `then`. A program does not wait for one that `may_hang`."""

    def __init__(self, work: Callable[[], T], then: Callable[[T], None], may_hang: bool) -> None:
        super().__init__()
        self.then = then
        self.task = "Working"
        self.share: float | None = None
        """How much is done, where the whole is known."""
        self.is_wanted = True
        Thread(target=self._run, args=[work], daemon=may_hang).start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            with progress.listening(self._hear):
                self.set_result(work())
        except BaseException as error:
            self.set_exception(error)

    def _hear(self, task: str, done: int, total: int | None) -> None:
        if not self.is_wanted:
            raise CancelledError
        self.task = progress.described(task, done, total)
        self.share = done / total if total else None
