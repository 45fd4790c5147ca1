"""How one list became another, which is how pushes and pops are seen from outside."""

from collections.abc import Iterator
from typing import TypeVar

from mazemouse.core.events import Action

T = TypeVar("T")


def pops_and_pushes(old: list[T], new: list[T]) -> Iterator[tuple[Action, T, int]]:
    """Each with its entry, and its index from the bottom.

    >>> [(action.name, entry, index) for action, entry, index in pops_and_pushes([7, 8], [7, 9])]
    [('POP', 8, 1), ('PUSH', 9, 1)]
    """
    shorter = min(len(old), len(new))
    same_below = shorter
    if old[:shorter] != new[:shorter]:
        same_below = next(index for index in range(shorter) if old[index] != new[index])
    same_above = 0
    while same_below + same_above < shorter and old[-1 - same_above] == new[-1 - same_above]:
        same_above += 1
    for index in reversed(range(same_below, len(old) - same_above)):
        yield Action.POP, old[index], index
    for index in range(same_below, len(new) - same_above):
        yield Action.PUSH, new[index], index
