"""Tells the blanks that are floor from those that are round a grid."""

import re
from dataclasses import replace
from typing import NamedTuple

from mazemouse.core.errors import MazeError
from mazemouse.core.words import counted
from mazemouse.formats.dialects import UNKNOWN
from mazemouse.formats.symbols import BLANK, SymbolGrid, fold
from mazemouse.formats.text.rows import (
    Line,
    cut_short,
    grid_of,
    indent_of,
    is_double_spaced,
    is_rectangle,
    same_width,
    sample_of,
    texts_of,
)

TWO_NUMBERS = re.compile(r"\s*(\d{1,9})[\s,;xX×]+(\d{1,9})[\s,;]*")
MOST_OPEN = 0.25
"""The share of its outermost cells that may be open, in a grid with an outer wall."""
FEW_OPEN = 4
"""How many may be, where all lines are of one length, as if each blank was typed for a cell."""
LEAST_OPEN = 0.1
"""In a larger grid, such a few openings are this share of the outermost cells."""


class StatedSize(NamedTuple):
    """Two numbers above a grid. They may be its size in either order, or something else."""

    line: int
    numbers: list[int]

    def says(self, rows: int, columns: int) -> bool:
        return sorted(self.numbers) == sorted([rows, columns])

    def check(self, rows: int, columns: int) -> None:
        """Where one number is the width, the other is the height."""
        height = sum(self.numbers) - columns
        if columns in self.numbers and height > rows and rows not in self.numbers:
            raise MazeError(
                f"Line {self.line} gives the maze {height:,} rows, but it has "
                f"{counted(rows, 'row')}. Get the whole file, or correct that line."
            )


def stated_size(lines: list[Line], rows: list[Line]) -> StatedSize | None:
    above = lines[: lines.index(rows[0])] if rows else []
    for number, text in above:
        if found := TWO_NUMBERS.fullmatch(text):
            return StatedSize(number, [int(found[1]), int(found[2])])
    return None


def without_margin(rows: list[Line], pitch: int, size: StatedSize | None) -> SymbolGrid:
    filled = [row for row in rows if row.text.strip()]
    if not filled:
        raise MazeError("The file is empty.")
    margin = min(indent_of(row.text) for row in filled)
    cut = [Line(number, text[margin:].rstrip()) for number, text in filled]
    width = max(len(row.text) for row in cut)
    if _has_its_own_floor(texts_of(cut)):
        bare = [Line(number, text.lstrip()) for number, text in cut]
        return replace(grid_of(bare, same_width(bare, pitch)), indent=margin)
    if len(filled[-1].text) < margin + width and _ends_in_mid_row(texts_of(cut), width):
        raise cut_short(filled[-1])

    # A line of spaces is a row if it is as long as a row.
    kept = [row for row in rows if row.text.strip() or len(row.text) >= margin + width]
    full_width = len(kept[0].text) if is_rectangle(texts_of(kept)) else margin + width
    between = [row for row in rows if filled[0].number <= row.number <= filled[-1].number]
    for stated in (kept, between):
        if size and size.says(len(stated), full_width):
            return _cut_to(stated, 0, full_width)
    if _is_walled_in(texts_of(cut), width, is_rectangle(texts_of(rows))):
        inner = [row for row in kept if filled[0].number <= row.number <= filled[-1].number]
        return _cut_to(inner, margin, width)
    _refuse_empty_lines(between, kept)
    return _cut_to(kept, 0, full_width)


def _cut_to(rows: list[Line], margin: int, width: int) -> SymbolGrid:
    cut = [Line(number, text[margin : margin + width]) for number, text in rows]
    return replace(grid_of(cut, width), indent=margin)


def _has_its_own_floor(texts: list[str]) -> bool:
    """Whether the floor is a symbol such as a dot, so that no blank is a cell."""
    bare = [text.lstrip() for text in texts]
    unbroken = [text for text in bare if BLANK not in text]
    if len(bare) > 3 and is_rectangle(texts[1:-1]):  # a blank in an outer line is then a slip
        bare = bare[1:-1]
    unmarked = set(fold("".join(sample_of(unbroken)))) - set(UNKNOWN.alphabet)
    return len(unmarked) > 1 and not any(BLANK in text for text in bare)


def _open_on_three_sides(texts: list[str], width: int) -> int:
    """How many cells of the top row, and of the left and right columns, are blank."""
    left = sum(text.startswith(BLANK) for text in texts)
    right = sum(len(text) < width for text in texts)
    return left + right + texts[0].ljust(width).count(BLANK)


def _ends_in_mid_row(texts: list[str], width: int) -> bool:
    """Whether the outer wall is whole, but for a way in and a way out, until the last row stops."""
    *above, last = texts
    if len(above) < 2 or len(last) >= len(above[0]):
        return False
    is_open_at_the_corner = len(last) == width - 1 and len(above[-1]) < width
    most_open = max(2, LEAST_OPEN * (2 * len(above) + width))
    return _open_on_three_sides(above, width) <= most_open and not is_open_at_the_corner


def _is_walled_in(texts: list[str], width: int, is_untrimmed: bool) -> bool:
    if min(len(texts), width) < 3:  # there is nothing inside
        return False
    outermost = 2 * (len(texts) + width)
    most_open = MOST_OPEN * outermost
    if is_untrimmed:
        most_open = min(most_open, max(FEW_OPEN, LEAST_OPEN * outermost))
    return _open_on_three_sides(texts, width) + texts[-1].ljust(width).count(BLANK) <= most_open


def _refuse_empty_lines(between: list[Line], kept: list[Line]) -> None:
    """An editor that trims spaces leaves nothing of a row that was all floor."""
    numbers = {row.number for row in kept}
    empty = [row.number for row in between if row.number not in numbers]
    has_blank_floor = any(BLANK in row.text.rstrip() for row in kept)
    if empty and has_blank_floor and not is_double_spaced(between):
        raise MazeError(
            f"Line {empty[0]} is empty, and could be a row of floor. "
            "Fill it with a space for each cell, or delete it."
        )
