"""Code or printed text, with this step's lines lit. Long lines wrap, and it scrolls."""

from bisect import bisect_left

from rich.cells import chop_cells
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region, Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from mazemouse.views.listing import Listing

GUTTER = 2  # for the > that marks a lit line
HANG = "    "  # before the rest of a line that wraps


class ListingView(ScrollView, can_focus=False):
    DEFAULT_CSS = "ListingView { overflow-x: hidden; scrollbar-size-vertical: 1; }"

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self._listing = Listing([], [], [])
        self._rows: list[tuple[int, str]] = []
        """Each piece of a line, after that line's number."""

    def show(self, listing: Listing) -> None:
        """It scrolls only when the step has moved, so as not to undo the user's own scrolling."""
        before = self._listing
        self._listing = listing
        if listing.lines != before.lines:
            self._wrap()
        if listing != before:
            self._follow()

    def on_resize(self) -> None:
        self._wrap()
        self._follow()

    def _wrap(self) -> None:
        width = max(self.size.width - GUTTER - 1, 2 * len(HANG))
        self._rows = []
        for number, line in enumerate(self._listing.lines):
            first = (chop_cells(line, width) or [""])[0]
            rest = chop_cells(line[len(first) :], width - len(HANG))
            self._rows += [(number, first), *((number, HANG + piece) for piece in rest if piece)]
        self.virtual_size = Size(width, len(self._rows))

    def _follow(self) -> None:
        for line in self._listing.in_view:
            row = bisect_left(self._rows, (line, ""))
            self.scroll_to_region(Region(0, row, 1, 2), animate=False, immediate=True)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        number = self.scroll_offset.y + y
        if number >= len(self._rows):
            return Strip.blank(self.size.width, self.rich_style)
        line, text = self._rows[number]
        if line in self._listing.lit:
            return Strip([Segment(f"> {text}", self.rich_style + Style(reverse=True))])
        return Strip([Segment(f"  {text}", self.rich_style)])
