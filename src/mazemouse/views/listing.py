"""The two texts that run beside a replay: its code, and what that code printed.

Each is a list of lines, of which a step lights some. Here lines count from 0.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from mazemouse.core.words import harmless
from mazemouse.replay.lesson import Lesson
from mazemouse.replay.replay import Replay

CHARACTERS_A_PAGE = 30_000
"""A flood of printing is listed a page at a time, so that no view has to lay it all out."""


class CodeListing:
    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self.lines = _lines_of(replay.lesson.code)
        if replay.lesson.is_students:
            width = len(str(len(self.lines)))
            self.lines = [f"{n:>{width}} {line}" for n, line in enumerate(self.lines, 1)]

    @property
    def lit(self) -> list[int]:
        indexes = [number - 1 for number in sorted(self._replay.caption.lines)]
        return [index for index in indexes if 0 <= index < len(self.lines)]

    @property
    def focus(self) -> int:
        """The line that must be in view. A student's work is at the end of their file."""
        return max(self.lit, default=len(self.lines) - 1)


class PrintedListing:
    def __init__(self, replay: Replay, steps: Iterable[int]) -> None:
        self._replay = replay
        self._steps: list[int] = []
        self.lines: list[str] = []
        for step in steps:
            for line in _lines_of(replay.printout[step]):
                self._steps.append(step)
                self.lines.append(f"step {step}: {line}")

    @property
    def lit(self) -> list[int]:
        step = self._replay.step
        return list(range(bisect_left(self._steps, step), bisect_right(self._steps, step)))

    @property
    def focus(self) -> int:
        """The first line that this step printed, or else the last line before it."""
        earlier = bisect_left(self._steps, self._replay.step)
        return earlier if self.lit else max(earlier - 1, 0)


Listing = CodeListing | PrintedListing


class Listings:
    """Both, for whichever replay a view is showing. Each is made again only when it changes."""

    code: CodeListing
    printed: PrintedListing
    _page: list[int] | None
    _source: tuple[Replay, Lesson[Replay]] | None = None

    def follow(self, replay: Replay) -> None:
        if self._source != (replay, replay.lesson):
            self._source = replay, replay.lesson
            self.code = CodeListing(replay)
            self._pages = _pages_of(replay.printout)
            self._page = None
        begun = [page for page in self._pages[1:] if page[0] <= replay.step]
        page = begun[-1] if begun else self._pages[0]
        if page is not self._page:
            self._page = page
            self.printed = PrintedListing(replay, page)


def _pages_of(printout: dict[int, str]) -> list[list[int]]:
    """The steps on each page. There is always a first page, and only it can be empty."""
    pages: list[list[int]] = [[]]
    room = CHARACTERS_A_PAGE
    for step, text in printout.items():
        if room <= 0:
            pages.append([])
            room = CHARACTERS_A_PAGE
        pages[-1].append(step)
        room -= len(text)
    return pages


def _lines_of(text: str) -> list[str]:
    return harmless(text.expandtabs(4)).split("\n")
