"""Tells the blanks that are floor from those that are round a grid."""

from typing import NamedTuple

from mazemouse.core.errors import MazeError
from mazemouse.formats.dialects import UNKNOWN
from mazemouse.formats.symbols import BLANK, fold
from mazemouse.formats.text.rows import (
    Line,
    indent_of,
    is_double_spaced,
    same_width,
    sample_of,
    texts_of,
)
from mazemouse.formats.text.titles import StatedSize

MOST_OPEN = 0.25
"""The share of its outermost cells that may be open, in a grid with an outer wall."""
FEW_OPEN = 4
"""How many may be, where all lines are of one length, as if each blank was typed for a cell."""


class Trimmed(NamedTuple):
    rows: list[Line]
    width: int
    margin: int


def without_margin(rows: list[Line], pitch: int, size: StatedSize | None) -> Trimmed:
    filled = [row for row in rows if row.text.strip()]
    if not filled:
        raise MazeError("The file has no maze in it.")
    margin = min(indent_of(row.text) for row in filled)
    cut = [Line(number, text[margin:].rstrip()) for number, text in filled]
    width = max(len(row.text) for row in cut)
    if _has_its_own_floor(texts_of(cut)):
        bare = [Line(number, text.lstrip()) for number, text in cut]
        if any(BLANK in row.text for row in bare):
            return Trimmed(cut, width, margin)
        return Trimmed(bare, same_width(bare, pitch), margin)

    with_blanks = _with_blank_rows(rows, filled, margin + width)
    if size and size.says(len(with_blanks.rows), with_blanks.width):
        return with_blanks
    between = [row for row in rows if filled[0].number <= row.number <= filled[-1].number]
    if size and size.says(len(between), with_blanks.width):
        return with_blanks._replace(rows=_cut_to(between, with_blanks.width))
    is_rectangle = len({len(row.text) for row in rows}) == 1
    if _is_walled_in(texts_of(cut), width, is_rectangle):
        inner = [
            row for row in with_blanks.rows if between[0].number <= row.number <= cut[-1].number
        ]
        return Trimmed(
            [Line(number, text[margin:].rstrip()) for number, text in inner], width, margin
        )
    _refuse_empty_lines(between, with_blanks.rows)
    return with_blanks


def _has_its_own_floor(texts: list[str]) -> bool:
    """Whether the floor is a symbol such as a dot, so that no blank is a cell."""
    sample = "".join(text.strip()[:2000] for text in sample_of(texts))
    unmarked = set(fold(sample)) - set(UNKNOWN.alphabet)
    return BLANK not in sample and len(unmarked) > 1


def _with_blank_rows(rows: list[Line], filled: list[Line], width: int) -> Trimmed:
    """A line of spaces is a row if it is as long as a row."""
    kept = [row for row in rows if row.text.strip() or len(row.text) >= width]
    lengths = {len(row.text) for row in kept}
    if len(lengths) == 1:
        width = len(filled[0].text)
    return Trimmed(_cut_to(kept, width), width, 0)


def _cut_to(rows: list[Line], width: int) -> list[Line]:
    return [Line(number, text[:width]) for number, text in rows]


def _is_walled_in(texts: list[str], width: int, is_rectangle: bool) -> bool:
    if min(len(texts), width) < 3:  # there is nothing inside
        return False
    left = [text for text in texts if not text.startswith(BLANK)]
    right = [text for text in texts if len(text) == width]
    top_and_bottom = (texts[0] + texts[-1]).replace(BLANK, "")
    filled = len(left) + len(right) + len(top_and_bottom)
    outermost = 2 * (len(texts) + width)
    most_open = MOST_OPEN * outermost
    if is_rectangle:
        most_open = min(most_open, max(FEW_OPEN, outermost / 10))
    return outermost - filled <= most_open


def _refuse_empty_lines(between: list[Line], kept: list[Line]) -> None:
    """An editor that trims spaces leaves nothing of a row that was all floor."""
    numbers = {row.number for row in kept}
    empty = [row.number for row in between if row.number not in numbers]
    has_blank_floor = any(BLANK in row.text.strip() for row in kept)
    if empty and has_blank_floor and not is_double_spaced(between):
        raise MazeError(
            f"Line {empty[0]} is empty, and could be a row of floor. "
            "Fill it with a space for each cell, or delete it."
        )
