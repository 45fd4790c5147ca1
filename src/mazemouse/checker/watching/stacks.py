"""Finds whichever list serves a student's code as its stack, and sees pushes and pops in it."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from functools import lru_cache
from numbers import Integral
from typing import Any

from mazemouse.core.events import Action
from mazemouse.core.splice import pops_and_pushes
from mazemouse.core.words import Location

USES_A_LIST = re.compile(r"pop|\[-1|append|insert|extend")
TAKES = re.compile(r"(self\.)?\b(\w+)(?:\.pop(?:left)?\(|\[-1\])")
ADDS = re.compile(r"\b(\w+)\.(?:append|insert|extend)")
LISTS = (list, deque, tuple)


class StackWatch:
    def __init__(self, variables: Mapping[str, Any], name: str) -> None:
        self._variables = variables
        self._name = name
        self._stack: Any = None
        self._entries: list[Any] = []
        self.depth = 0

    def has_changed(self) -> bool:
        """Quick enough for every line: it sees only a new list, or a new length."""
        stack = self._variables.get(self._name)
        if stack is not self._stack:
            return True
        return type(stack) in LISTS and len(stack) != self.depth

    def changes(self) -> Iterator[tuple[Action, Any, int]]:
        """Each pop and push since the last asking, with its entry and its index."""
        self._stack = self._variables.get(self._name)
        old = self._entries
        self._entries = list(self._stack) if type(self._stack) in LISTS else []
        self.depth = len(self._entries)
        return pops_and_pushes(old, self._entries)


def watch_stack(source: str, model: object, module: Mapping[str, Any]) -> StackWatch:
    """The stack is the list that the code takes from, and best of all adds to as well."""
    takes, added = _uses_of_lists(source)
    taken = [name for on_self, name in takes if on_self or name in module]
    name = max(taken, key=lambda name: (name in added, name == "stack"), default="stack")
    is_global = name in module and f"self.{name}" not in source
    if is_global:
        return StackWatch(module, name)
    is_shared = name in vars(type(model)) and name not in vars(model)
    if is_shared and type(vars(type(model))[name]) is list:
        return StackWatch(vars(type(model)), name)
    return StackWatch(vars(model), name)


@lru_cache(maxsize=16)
def _uses_of_lists(source: str) -> tuple[list[tuple[str, str]], list[str]]:
    uses = "\n".join(filter(USES_A_LIST.search, source.split("\n")))
    return TAKES.findall(uses), ADDS.findall(uses)


def as_location(value: Any) -> Location | None:
    """The location that a value is, or starts with."""
    if type(value) is Location and type(value.row) is int and type(value.column) is int:
        return value
    if not isinstance(value, tuple | list) or len(value) < 2:
        return None
    first, second, *_ = value
    if isinstance(first, Integral) and isinstance(second, Integral):
        return Location(int(first), int(second))
    return as_location(first)
