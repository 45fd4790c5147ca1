"""Long work on a thread of its own, so that a view never freezes."""

from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from mazemouse.core import progress

T = TypeVar("T")


class _CancelledError(Exception):
    pass


class Job(Generic[T]):
    def __init__(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        self.task = "Working"
        self.share: float | None = None
        """How much is done, where the whole is known."""
        self._work, self._then = work, then
        self._results: list[T] = []
        self._error: Exception | None = None
        self._cancelled = False
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()

    def wait(self, seconds: float = 0) -> bool:
        """Whether it has ended, after waiting up to so long."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def cancel(self) -> None:
        self._cancelled = True

    def deliver(self) -> None:
        """Hand on the result, or raise the work's error, on the caller's thread."""
        if self._error:
            raise self._error
        for result in self._results:
            self._then(result)

    def _run(self) -> None:
        try:
            with progress.listening(self._hear):
                self._results.append(self._work())
        except _CancelledError:
            pass
        except Exception as error:
            self._error = error

    def _hear(self, task: str, done: int, total: int | None) -> None:
        if self._cancelled:
            raise _CancelledError
        self.task = progress.described(task, done, total)
        self.share = done / total if total else None
