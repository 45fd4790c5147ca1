"""The plainest layout: a row a line, with its cells side by side or between separators."""

import re
from dataclasses import replace
from typing import NamedTuple

from mazemouse.formats.symbols import BLANK, NUMBER, SymbolGrid
from mazemouse.formats.text.margins import StatedSize, without_margin
from mazemouse.formats.text.rows import Line, SymbolTable, indent_of, is_rectangle, sample_of

SEPARATORS = "\t;,"  # a comma is last: it may be a decimal one
SPACED_CELLS = re.compile(rf"(?:(?:{NUMBER}|[A-Za-z]|(?i:true|false)|\"[^\"]+\")(?: +|$)){{2,}}")
SPACED_SYMBOLS = re.compile(r" *\S(?: {2,}\S){2,} *")
ROW_NUMBER = re.compile(r" *(\d{1,9})(?: *[:|] ?|[\t;, ])")
LONGEST_SAMPLE = 4000


class Split(NamedTuple):
    rows: list[str]
    """A character a cell."""
    indent: int = 0
    pitch: int = 0


def read_grid(lines: list[Line], size: StatedSize | None = None) -> SymbolGrid:
    table = SymbolTable()
    split = _split([line.text for line in lines], table)
    rows = [Line(line.number, row) for line, row in zip(lines, split.rows, strict=True)]
    grid = without_margin(rows, split.pitch, size)
    if size:
        size.check(*grid.symbols.shape)
    return replace(grid, indent=split.indent + grid.indent, pitch=split.pitch, words=table.words)


def _split(texts: list[str], table: SymbolTable) -> Split:
    texts = _unnumbered(texts)
    filled = [text for text in texts if text and not text.isspace()]
    sample = [text[:LONGEST_SAMPLE] for text in sample_of(filled)]
    if separator := _separator(sample):
        return Split([_separated(text, separator, table) for text in texts])
    texts = [text.rstrip(SEPARATORS).expandtabs() for text in texts]
    indent = min(indent_of(text) for text in texts if text.strip())
    unindented = [text[indent:] for text in texts]
    is_aligned = _is_aligned(sample)
    if _is_spaced(unindented) and not is_aligned:
        if is_rectangle(filter(None, texts)):
            indent %= 2
        return Split([text[indent::2] for text in texts], indent, pitch=2)
    if is_aligned or _are_spaced_values(sample):
        return Split([table.row(text.split()) for text in texts], indent)
    if _is_double_width(unindented):
        return Split([_halve(text) for text in unindented], indent, pitch=2)
    return Split(texts, pitch=1)


def _separator(sample: list[str]) -> str | None:
    inner = [text.strip(SEPARATORS + BLANK) for text in sample]
    rows = [text for text in inner if len(text) > 1]
    for separator in SEPARATORS:
        separated = [text for text in rows if separator in text]
        is_nearly_empty = not rows and all(text.count(separator) > 1 for text in sample)
        if 2 * len(separated) > len(rows) or is_nearly_empty:
            return separator
    return None


def _unnumbered(texts: list[str]) -> list[str]:
    """Without a first column that counts the rows, as pandas and many a printing loop write."""
    rows = []
    numbers = []
    for text in texts:
        if found := ROW_NUMBER.match(text):
            numbers.append(int(found[1]))
            rows.append(text[found.end() :])
        elif text.strip():
            return texts
        else:
            rows.append(text)
    from_zero = list(range(len(numbers)))
    from_one = list(range(1, len(numbers) + 1))
    return rows if len(numbers) > 3 and numbers in (from_zero, from_one) else texts


def _separated(text: str, separator: str, table: SymbolTable) -> str:
    for tidy in (text, text.replace(BLANK, "")):
        if not tidy[1::2].strip(separator) and separator not in tidy[::2]:
            return tidy[::2]  # every cell is one character: no need to look at each
    return table.row(text.split(separator))


def _is_spaced(texts: list[str]) -> bool:
    return any(len(text) > 2 for text in texts) and not any(text[1::2].strip() for text in texts)


def _is_aligned(sample: list[str]) -> bool:
    """Several spaces between cells, where they could also be blank cells between single spaces."""
    cell_counts = {len(text.split()) for text in sample}
    if len(cell_counts) > 1 or "  " not in sample[0].strip():
        return False
    return _are_spaced_values(sample) or all(SPACED_SYMBOLS.fullmatch(text) for text in sample)


def _are_spaced_values(sample: list[str]) -> bool:
    """Numbers or letters with any number of spaces between. One line may have a slip in it."""
    texts = [_whole_cells(text) for text in sample]
    slips = [text for text in texts if not SPACED_CELLS.fullmatch(text)]
    return len(slips) <= min(1, len(texts) - 1) and all(BLANK in text for text in texts)


def _whole_cells(text: str) -> str:
    if len(text) == LONGEST_SAMPLE:  # it may have been cut in the middle of one
        text, _, _ = text.rpartition(BLANK)
    return text.strip()


def _is_double_width(texts: list[str]) -> bool:
    """Blocks are often printed two to a cell, to make the cells square."""
    if "██" not in "".join(texts[:3]):
        return False
    walls = (re.sub("[^█]", BLANK, text).rstrip() for text in texts)
    return all(row[::2] == row[1::2] for row in walls)


def _halve(text: str) -> str:
    """Of each two characters, the one that is not a space."""
    return "".join(map(max, text[::2], text[1::2] + BLANK))
