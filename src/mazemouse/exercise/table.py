"""Every exercise, and which of them a class or a file answers."""

import ast
import re
from importlib import import_module
from types import FunctionType

from mazemouse.checker.exercise import Exercise
from mazemouse.checker.reading import Code, is_stub
from mazemouse.checker.submission import Submission
from mazemouse.exercise.names import NAMES

EXERCISES: dict[str, Exercise] = {
    name: import_module(f"mazemouse.exercise.{name}").EXERCISE for name in NAMES
}
METHODS = [exercise.method for exercise in EXERCISES.values()]


def is_written(cls: type, exercise: Exercise) -> bool:
    """Whether a class has an exercise's method, with more in it than `...` or `pass`."""
    function = getattr(cls, exercise.method, None)
    if isinstance(function, FunctionType):
        return bool(function.__code__.co_names)
    return function is not None


def exercise_of_class(cls: type, was_set: str | None = None) -> Exercise | None:
    """A method that the class calls may be only a helper, so one that it never calls goes first."""
    present = [exercise for exercise in EXERCISES.values() if hasattr(cls, exercise.method)]
    if len(present) < 2:
        return next(iter(present), None)
    functions = [each for each in vars(cls).values() if isinstance(each, FunctionType)]
    called = {name for function in functions for name in function.__code__.co_names}

    def claim(exercise: Exercise) -> tuple[bool, ...]:
        return is_written(cls, exercise), exercise.name == was_set, exercise.method not in called

    return max(present, key=claim)


def exercise_of_text(submission: Submission) -> Exercise | None:
    """The exercise that a file answers, even if it is unfinished or cannot be parsed."""
    functions = Code(submission).find(ast.FunctionDef)
    written = [function.name for function in functions if not is_stub(function)]
    mentioned = re.findall(r"\bdef (\w+)", submission.source)
    for names in (written, mentioned):
        for exercise in EXERCISES.values():
            if exercise.method in names:
                return exercise
    return None
