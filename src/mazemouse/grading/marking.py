"""Settles the exercise, and checks a class, a student to a core."""

import os
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager
from threading import Event

from mazemouse.checker.report import Report
from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import Runner
from mazemouse.core import progress
from mazemouse.core.errors import MazeError
from mazemouse.exercise.choosing import check, unreadable
from mazemouse.grading.drafts import choose, exercise_written
from mazemouse.grading.student import Student
from mazemouse.grading.uploads import Upload

MOST_AT_ONCE = 8  # each may use half a gigabyte

OpenRunner = Callable[[Submission], AbstractContextManager[Runner]]


def exercise_of_most(students: list[Student]) -> str | None:
    """None if no one has written either."""
    choices = filter(None, (choose(student.uploads, None) for student in students))
    votes = Counter(exercise_written(choice.submission) for choice in choices)
    if votes["stack"] > votes["recursion"]:
        return "stack"
    if votes["recursion"] > votes["stack"]:
        return "recursion"
    if votes["stack"]:
        raise MazeError(
            f"As many wrote the stack exercise as the recursion exercise: {votes['stack']} each. "
            "Say which was set, with --exercise stack, recursion or either."
        )
    return None


def mark(uploads: list[Upload], exercise: str | None, open_runner: OpenRunner) -> Report:
    """The report on one student's files."""
    choice = choose(uploads, exercise)
    if not choice:
        troubles = [upload.trouble for upload in uploads if upload.name.lower().endswith(".zip")]
        why = next(filter(None, troubles), "There is no Python file or notebook here.")
        return unreadable("", why)
    if choice.upload.trouble:
        return unreadable(choice.upload.name, choice.upload.trouble)
    with open_runner(choice.submission) as run:
        return check(choice.submission, run, exercise)


def mark_all(
    students: list[Student], exercise: str | None, open_runner: OpenRunner
) -> list[Report]:
    stopping = Event()

    def stop_if_asked(*_: object) -> None:
        if stopping.is_set():
            raise InterruptedError

    def mark_one(student: Student) -> Report:
        with progress.listening(stop_if_asked):
            return mark(student.uploads, exercise, open_runner)

    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_AT_ONCE)) as pool:
        try:
            futures = [pool.submit(mark_one, student) for student in students]
            while waiting := wait(futures, timeout=0.2).not_done:
                progress.report("Checking", len(futures) - len(waiting), len(futures))
        finally:
            stopping.set()
            pool.shutdown(cancel_futures=True)
    return [future.result() for future in futures]
