"""Checks one search in a worker of its own, and carries the report back to the desk.

That worker has two Pythons: one runs the student's code, and the other the checker. The desk takes
nothing from either on trust. A report comes back as plain values and traces, and is made again.
"""

import json
import os
from collections.abc import Callable
from itertools import count
from typing import Any

from mazemouse.checker.attempt import Attempt
from mazemouse.checker.board import Board
from mazemouse.checker.judge import Judge
from mazemouse.checker.repairs.edits import Change, Repair
from mazemouse.checker.report import Mistake, Report
from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import Halt, Stop, Trace
from mazemouse.core.words import Location
from mazemouse.exercise import choosing
from mazemouse.exercise.names import NAMES
from mazemouse.exercise.starters import starter
from mazemouse.exercise.table import EXERCISES
from mazemouse.runners import child, wasm_child, wire
from mazemouse.runners.here import run_here

WORDS = ("name", "title", "message", "about_line", "rule", "instead")
NUMBERS = ("step", "slip")


def rehearse() -> None:
    """Before the memory is saved, so that no student waits for what a first check sets up."""
    wasm_child.rehearse()
    write_report(choosing.check(Submission("rehearsal.py", starter(NAMES[0])), run_here))


def students_side(modules: str) -> Callable[[str], str]:
    """Its sign of life is a write, so that it is handed nothing of the worker's."""
    wasm_child.restrict(modules)
    return child.answering(lambda: os.write(1, b"\n"))


def checkers_side(job: str, run_apart: Callable[[int, str], str], ended: str) -> str:
    """Runs are numbered. `ended` has those in which an earlier worker was ended, and why."""
    submission, _ = wire.read_request(job)
    halts = json.loads(ended)
    numbers = count()

    def run(submission: Submission, maze: str) -> Trace:
        number = next(numbers)
        if halt := halts.get(str(number)):
            return Trace([], Stop(Halt(halt)))
        return wire.read_trace(run_apart(number, wire.write_request(submission, maze)))

    return write_report(choosing.check(submission, run, submission.exercise))


def write_report(report: Report) -> str:
    def sent(attempt: Attempt) -> list[str]:
        return [attempt.board.short, wire.write_trace(attempt.trace)]

    mistakes = []
    for mistake in report.mistakes:
        fields = {name: getattr(mistake, name) for name in (*WORDS, *NUMBERS, "cell")}
        fields["exercise"] = mistake.exercise.name
        fields["is_proof"] = bool(mistake.repair and mistake.repair.is_proof)
        fields["mended"] = mistake.mended and sent(mistake.mended)
        mistakes.append(fields)
    return json.dumps([report.exercise, report.checks, report.notes, sent(report.sample), mistakes])


def read_report(text: str, submission: Submission) -> Report:
    """Of a repair, only whether it is a proof comes across."""
    written, checks, notes, sample, mistakes = json.loads(text)
    exercise = EXERCISES[mistakes[0]["exercise"] if mistakes else written]

    def attempt(maze: str, trace: str) -> Attempt:
        return Judge(exercise, lambda *_: wire.read_trace(trace))(submission, Board.of(maze))

    def mistake(fields: dict[str, Any]) -> Mistake:
        plain: dict[str, Any] = {name: fields[name] and str(fields[name]) for name in WORDS}
        plain |= {name: fields[name] and int(fields[name]) for name in NUMBERS}
        return Mistake(
            **plain,
            exercise=exercise,
            submission=submission,
            attempt=shown,
            cell=fields["cell"] and Location(*map(int, fields["cell"])),
            repair=Repair(submission, Change.WORD, 0, 1, True) if fields["is_proof"] else None,
            mended=fields["mended"] and attempt(*fields["mended"]),
        )

    shown = attempt(*sample)
    passes = {name: bool(checks[name]) for name in exercise.check_names}
    name = written and EXERCISES[written].name
    return Report(submission, name, passes, [*map(mistake, mistakes)], [*map(str, notes)], shown)
