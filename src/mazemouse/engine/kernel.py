"""One source, run two ways.

A *kernel* is plain Python that can also be compiled: it uses whole numbers, tuples and the arrays
that it is given, makes no array of its own, and never counts from an array's end. The results are
the same either way. switch.py decides which way it is run.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

Kernel: TypeAlias = Callable[..., Any]
F = TypeVar("F", bound=Kernel)

KERNELS: list[Kernel] = []


def kernel(function: F) -> F:
    """Mark a function as fit to compile."""
    KERNELS.append(function)
    return function
