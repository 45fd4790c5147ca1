"""Settles which exercise a student's work answers, and has it checked as that one."""

from mazemouse.checker import checking
from mazemouse.checker.exercise import Exercise
from mazemouse.checker.judge import Judge
from mazemouse.checker.report import Report
from mazemouse.checker.submission import Submission
from mazemouse.checker.trace import Halt, Runner, Stop, Trace
from mazemouse.exercise.names import NAMES
from mazemouse.exercise.table import EXERCISES, exercise_of_text


def check(
    submission: Submission,
    run: Runner,
    exercise: str | None = None,
    tell: checking.Listener = lambda name, passed: None,
) -> Report:
    """`exercise` is the one that was set, if only one will do. `tell` hears each check's result."""
    submission = submission._replace(exercise=exercise)
    written, judge = judge_for(submission, run)
    if exercise and written and written.name != exercise:
        asked = EXERCISES[exercise]
        why = f"The exercise was to write {asked.method}, and this has {written.method}"
        report = checking.refused(submission, asked, Stop(Halt.OTHER_EXERCISE, why))
    else:
        report = checking.check(submission, judge, tell)
    return report._replace(exercise=written.name if written else None)


def judge_for(submission: Submission, run: Runner) -> tuple[Exercise | None, Judge]:
    """The exercise that the work answers, if any, and a judge for it in any case."""
    trace = run(submission, "X M")
    written = EXERCISES[trace.exercise] if trace.exercise else exercise_of_text(submission)
    exercise = written or EXERCISES[submission.exercise or NAMES[0]]
    return written, Judge(exercise, _always(trace) if trace.is_fatal else run)


def _always(trace: Trace) -> Runner:
    """What has cost a runner its interpreter is not provoked again."""
    return lambda *_: trace
