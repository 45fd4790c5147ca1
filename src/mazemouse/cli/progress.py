"""A progress bar on standard error, for long work, on a terminal and only there."""

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from mazemouse.core.progress import described, listening
from mazemouse.core.terminal import is_terminal

SHOW_AFTER = 0.4  # seconds before a bar is worth showing


@contextmanager
def progress_bar() -> Iterator[None]:
    """The bar is wiped at the end of the block, so print results after it."""
    began = time.monotonic()
    bar = None

    def hear(task: str, done: int, total: int | None) -> None:
        nonlocal bar
        if not bar and time.monotonic() - began > SHOW_AFTER and is_terminal(sys.stderr):
            from rich.console import Console
            from rich.progress import Progress

            bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            ending.enter_context(bar).add_task(task, total=None)
        if bar:
            description = described(task, done, total)
            bar.update(bar.task_ids[0], description=description, completed=done, total=total)

    with ExitStack() as ending, listening(hear):
        yield
