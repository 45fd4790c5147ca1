"""Checks a class, a student to a core."""

import os
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

from mazemouse.checker.cases import LOADS
from mazemouse.checker.report import Report
from mazemouse.checker.submission import Submission
from mazemouse.core import progress
from mazemouse.core.errors import MazeError
from mazemouse.exercise.choosing import check
from mazemouse.grading.work import Checker, Work, checked
from mazemouse.runners.choice import SafeRunner

MOST_AT_ONCE = 8  # each may use half a gigabyte


def checker_for(runner: SafeRunner, exercise: str | None) -> Checker:
    """Each search has a process of its own."""

    def check_apart(submission: Submission) -> Report:
        try:
            with runner.open() as run:
                report = check(submission, run, exercise)
        except OSError as error:
            raise MazeError(f"Its process could not be started: {error.strerror}.") from None
        if not runner.is_the_labs and not report.checks[LOADS]:
            raise MazeError("It does not load here, but this Python is not the lab's.")
        return report

    return check_apart


def all_checked(works: list[Work], checker: Checker) -> list[Work]:
    stopping = Event()

    def stop_if_asked(*_: object) -> None:
        if stopping.is_set():
            raise KeyboardInterrupt

    def check_one(work: Work) -> Work:
        with progress.listening(stop_if_asked):
            return checked(work, checker)

    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE)) as pool:
        try:
            futures = [pool.submit(check_one, work) for work in works]
            while waiting := wait(futures, timeout=0.2).not_done:
                progress.report("Checking", len(futures) - len(waiting), len(futures))
        finally:
            stopping.set()
            pool.shutdown(cancel_futures=True)
    return [future.result() for future in futures]
