"""Where code that is not trusted is run for a mark: in the lab's Python, if that can be had."""

from collections.abc import Callable
from typing import NamedTuple

from mazemouse.core.errors import MazeError
from mazemouse.runners import deno
from mazemouse.runners.confine import kernel_protection
from mazemouse.runners.process import ChildProcess


class SafeRunner(NamedTuple):
    open: Callable[[], ChildProcess]
    """Gives a runner for one student. Use it in a `with`."""
    protection: str
    """What holds, for a teacher to read."""
    is_the_labs: bool


def lab_runner() -> SafeRunner:
    return SafeRunner(deno.deno_runner(), deno.PROTECTION, is_the_labs=True)


def safe_runner() -> SafeRunner:
    try:
        return lab_runner()
    except MazeError as error:
        if not (protection := kernel_protection()):
            why = "Students' code is not safe to run without a sandbox, and none could be set up."
            raise MazeError(f"{why} {error}") from None
        instead = (
            "So students' code runs in this computer's Python, which is not the lab's, "
            "and a file that does not load gets no mark."
        )
        return SafeRunner(ChildProcess, f"{error} {instead} {protection}", is_the_labs=False)
