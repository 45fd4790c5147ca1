"""How one list became another, which is how a stack or queue is followed from outside."""

from typing import TypeVar

T = TypeVar("T")


def gone_and_new(old: list[T], new: list[T]) -> tuple[range, range]:
    """The indexes of the entries that have gone from one list, and are new in the other.

    >>> gone_and_new([7, 8], [7, 9, 10])
    (range(1, 2), range(1, 3))
    """
    shorter = min(len(old), len(new))
    same_below = shorter
    if old[:shorter] != new[:shorter]:
        same_below = next(index for index in range(shorter) if old[index] != new[index])
    same_above = 0
    while same_below + same_above < shorter and old[-1 - same_above] == new[-1 - same_above]:
        same_above += 1
    return range(same_below, len(old) - same_above), range(same_below, len(new) - same_above)
