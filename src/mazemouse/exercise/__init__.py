"""The student's side of the assignment: everything but the search."""

from mazemouse.exercise.student import StudentModel

__all__ = ["StudentModel"]
