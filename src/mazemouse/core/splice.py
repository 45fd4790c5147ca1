"""How one list became another, which is how pushes and pops are seen from outside."""

from typing import TypeVar

T = TypeVar("T")


def splice(old: list[T], new: list[T]) -> tuple[int, int, list[T]]:
    """Where the lists first differ, how many items went from there, and what came in their place.

    >>> splice([1, 2, 3], [1, 2, 3, 4]), splice([1, 2, 3], [2, 3])
    ((3, 0, [4]), (0, 1, []))
    """
    shorter = min(len(old), len(new))
    same = shorter
    if old[:shorter] != new[:shorter]:
        same = next(index for index in range(shorter) if old[index] != new[index])
    kept = 0
    while same + kept < shorter and old[-1 - kept] == new[-1 - kept]:
        kept += 1
    return same, len(old) - same - kept, new[same : len(new) - kept]
