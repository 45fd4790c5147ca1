"""Long work reports how far it is, without knowing who listens.

A listener cancels the work by raising an exception, which is how the window's Cancel works.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Listener = Callable[[str, int, int | None], None]
_listener: ContextVar[Listener | None] = ContextVar("listener", default=None)


def report(task: str, done: int, total: int | None = None) -> None:
    if listener := _listener.get():
        listener(task, done, total)


def described(task: str, done: int, total: int | None) -> str:
    """With no total for a bar to show, the count goes into the words."""
    return f"{task}: {done:,} steps" if done and not total else task


@contextmanager
def listening(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
