"""Reads a student's values, without running any of their code."""

import re
from collections import deque
from collections.abc import Mapping
from enum import Enum
from numbers import Integral
from types import FrameType, GeneratorType, ModuleType
from typing import Any

from mazemouse.core.events import Variable
from mazemouse.core.words import Location, counted

PLAIN = (Location, bool, int, float, str, type(None))
CONTAINERS = (list, tuple, set, frozenset, dict, deque)
MOST_ITEMS = 4  # that are written out: a cell's neighbours
MOST_LETTERS = 40
MOST_VARIABLES = 12


def as_location(value: Any) -> Location | None:
    """The location that a value is, or starts with."""
    if type(value) is Location and type(value.row) is int and type(value.column) is int:
        return value
    if not isinstance(value, tuple | list) or len(value) < 2:
        return None
    first, second = value[:2]
    if isinstance(first, Integral) and isinstance(second, Integral):
        return Location(int(first), int(second))
    return as_location(first)


def is_pair(value: Any) -> bool:
    """Whether it is a row and a column, and no more."""
    is_two = isinstance(value, tuple | list) and len(value) == 2
    return is_two and all(isinstance(part, Integral) for part in value)


def variables_of(thing: Any) -> Mapping[str, Any]:
    """Those of a call, a generator, a file, a class or any object."""
    if isinstance(thing, GeneratorType):
        thing = thing.gi_frame
    return thing.f_locals if isinstance(thing, FrameType) else getattr(thing, "__dict__", {})


def is_data(value: Any) -> bool:
    return not callable(value) and not isinstance(value, ModuleType)


def own_variables(frame: FrameType, model: object) -> list[Variable]:
    variables = []
    for name, value in frame.f_locals.items():
        if value is not model and is_data(value):
            loc = as_location(value) if type(value) is Location else None
            variables.append(Variable(name, text_of(value), loc))
    return variables[:MOST_VARIABLES]


def text_of(value: Any) -> str:
    kind = type(value)
    if isinstance(value, Enum):
        return f"{kind.__name__}.{value.name}"
    if kind is int and value.bit_length() > 64:  # Python refuses to write out a huge one
        return "a huge number"
    if kind in PLAIN:
        text = repr(value)
        return text if len(text) <= MOST_LETTERS else f"{text[:MOST_LETTERS]}…"
    if kind not in CONTAINERS:
        return f"a {kind.__name__}"
    is_short = len(value) <= MOST_ITEMS and all(type(item) in PLAIN for item in value)
    if is_short and kind in (list, tuple):
        items = ", ".join(map(text_of, value))
        return f"[{items}]" if kind is list else f"({items})"
    return f"a {kind.__name__} of {counted(len(value), 'item')}"


def described(error: BaseException) -> str:
    if isinstance(error, AttributeError) and isinstance(error.obj, type):
        # Python 3.11 gives only the name, for a member of an enum.
        return f"AttributeError: type object {error.obj.__name__!r} has no attribute {error.name!r}"
    try:
        return tidy(f"{type(error).__name__}: {error}".removesuffix(": "))[:300]
    except BaseException:  # its text is the student's code too
        return type(error).__name__


def tidy(text: str) -> str:
    """Without what differs from run to run."""
    return re.sub(r" at 0x[0-9a-fA-F]+| \(unknown location\)", "", text)
