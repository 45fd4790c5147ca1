"""The two texts that run beside a replay: its code, and what that code printed."""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from typing import NamedTuple

from mazemouse.core.words import harmless
from mazemouse.replay.replay import Replay

CHARACTERS_A_PAGE = 30_000
"""A flood of printing is listed a page at a time, so that no view has to lay it all out."""


class Listing(NamedTuple):
    """Here lines count from 0."""

    lines: list[str]
    lit: list[int]
    in_view: list[int]
    """Scroll to each in turn. That shows as much as fits, and last what matters most."""


class Page(NamedTuple):
    lines: list[str]
    steps: list[int]
    """The step that printed each line."""


def code_listing(replay: Replay) -> Listing:
    """With no line lit it shows the end, where a student's work is."""
    lines = _code_lines(replay.lesson.code, is_numbered=replay.lesson.is_students)
    lit = [number - 1 for number in sorted(replay.caption.lines)]
    return Listing(lines, lit, [lit[0], lit[-1]] if lit else [len(lines) - 1])


def printed_listing(replay: Replay) -> Listing:
    """It shows the first line that this step printed, or else the last line before it."""
    first_page, *later = pages_of(replay)
    begun = [page for page in later if page.steps[0] <= replay.step]
    lines, steps = begun[-1] if begun else first_page
    first = bisect_left(steps, replay.step)
    lit = list(range(first, bisect_right(steps, replay.step)))
    return Listing(lines, lit, [lit[-1], first] if lit else [max(first - 1, 0)])


@lru_cache(maxsize=1)
def pages_of(replay: Replay) -> list[Page]:
    """There is always a first page, and only it can be empty."""
    pages = [Page([], [])]
    room = CHARACTERS_A_PAGE
    for step, text in replay.printout.items():
        if room <= 0:
            pages.append(Page([], []))
            room = CHARACTERS_A_PAGE
        room -= len(text)
        for line in _lines_of(text):
            pages[-1].lines.append(f"step {step}: {line}")
            pages[-1].steps.append(step)
    return pages


@lru_cache(maxsize=2)
def _code_lines(code: str, is_numbered: bool) -> list[str]:
    lines = _lines_of(code)
    width = len(str(len(lines)))
    return [f"{n:>{width}} {line}" for n, line in enumerate(lines, 1)] if is_numbered else lines


def _lines_of(text: str) -> list[str]:
    return harmless(text.expandtabs(4)).split("\n")
