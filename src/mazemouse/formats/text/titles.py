"""Drops what people write above and below a grid: titles, comments, sizes and column headings."""

import re
from collections import Counter
from itertools import pairwise, takewhile
from typing import NamedTuple

from mazemouse.core.errors import MazeError
from mazemouse.core.words import counted
from mazemouse.formats.dialects import CLASSIC
from mazemouse.formats.text.rows import HEADER_LINES, Line, sample_of

GLANCE = 2000  # characters of a line that are enough to judge it by
WORD = re.compile(r"[^\W\d_]{3,}")
LINE_OF_NUMBERS = re.compile(r"(# |//)?[\s,;(\[]*\d[\d\s,;xX×()\[\]]*")
TWO_NUMBERS = re.compile(r"\s*(\d{1,9})[\s,;xX×]+(\d{1,9})[\s,;]*")
RULE = re.compile(r"([=~`*_-])\1+")
TOKEN = re.compile(r"[^\s,;\"']+")


class StatedSize(NamedTuple):
    """Two numbers above a grid. They may be its size in either order, or something else."""

    line: int
    numbers: list[int]

    def says(self, rows: int, columns: int) -> bool:
        return sorted(self.numbers) == sorted([rows, columns])

    def check(self, rows: int, columns: int) -> None:
        """Where one number is the width, the other is the height."""
        if columns not in self.numbers or rows in self.numbers:
            return
        height = sum(self.numbers) - columns
        if height > rows:
            raise MazeError(
                f"Line {self.line} gives the maze {height:,} rows, but it has "
                f"{counted(rows, 'row')}. Get the whole file, or correct that line."
            )


def stated_size(lines: list[Line], rows: list[Line]) -> StatedSize | None:
    above = lines[: lines.index(rows[0])] if rows else []
    for number, text in above:
        if found := TWO_NUMBERS.fullmatch(text[:GLANCE]):
            return StatedSize(number, [int(found[1]), int(found[2])])
    return None


def without_titles(lines: list[Line]) -> list[Line]:
    """The lines from the grid's first row to its last, and the blank ones next to them."""
    filled = [index for index, line in enumerate(lines) if TOKEN.search(line.text)]
    if not filled:
        return []
    glances = [lines[index].text[:GLANCE].strip() for index in filled]
    first = _pairs_on_top(glances)
    usual = UsualRow(sample_of(glances[first:]))
    last = len(filled) - 1
    while last > max(first, len(filled) - HEADER_LINES) and usual.is_remark(glances[last]):
        last -= 1
    while first < min(last, HEADER_LINES):
        if not usual.is_remark(glances[first]) and not _is_heading(glances[first], glances[last]):
            break
        first += 1
    top = filled[first]
    bottom = filled[last]
    while top > 0 and _is_spaces(lines[top - 1].text):
        top -= 1
    while bottom + 1 < len(lines) and _is_spaces(lines[bottom + 1].text):
        bottom += 1
    return lines[top : bottom + 1]


def _pairs_on_top(texts: list[str]) -> int:
    """How many lines give a size or a location, above a grid that has no digits."""
    pairs = len(list(takewhile(TWO_NUMBERS.fullmatch, texts[:HEADER_LINES])))
    rest = "".join(sample_of(texts[pairs:]))
    return pairs if rest and not re.search(r"\d", rest) else 0


def _is_spaces(text: str) -> bool:
    """A spreadsheet's empty row has only separators, and is not one of these."""
    return " " in text and not text.strip(" ,;")


class UsualRow:
    """What most lines of a file look like."""

    def __init__(self, sample: list[str]) -> None:
        self._count = len(sample)
        self._seen = Counter(symbol for text in sample for symbol in set(text.upper()))
        self._common = {symbol for symbol in self._seen if 2 * self._seen[symbol] > len(sample)}
        ((length, count),) = Counter(map(len, sample)).most_common(1)
        alike = [text for text in sample if len(text) == length or count == 1]
        self._row = alike[len(alike) // 2]

    def is_remark(self, text: str) -> bool:
        if RULE.fullmatch(text):
            is_rare = self._seen[text[0]] <= 2 and text[0] not in self._row
            return is_rare and len(text) != len(self._row)
        if LINE_OF_NUMBERS.fullmatch(text):
            if _shape(text) == _shape(self._row):
                return False
            return self._common.isdisjoint("0123456789") and self._count > 2
        return not self._is_row_of_words(text) and any(map(self._is_word, WORD.findall(text)))

    def _is_row_of_words(self, text: str) -> bool:
        tokens = TOKEN.findall(text)
        cells = TOKEN.findall(self._row)
        known = [token for token in tokens if token in cells]
        return text != self._row and len(tokens) == len(cells) < 2 * len(known)

    def _is_word(self, letters: str) -> bool:
        """A word has three different letters that most lines lack, or two and a capital."""
        different = set(letters.upper())
        if different <= set(CLASSIC.alphabet):
            return False
        needed = 2 if letters.istitle() else 3
        return len(different - self._common) >= needed


def _shape(text: str) -> str:
    """Where a line's separators are."""
    return re.sub(r"[^\s,;]", "x", text)


def _is_heading(text: str, row: str) -> bool:
    """Column headings, or numbers that do not look like the last row: a size, say."""
    tokens = TOKEN.findall(text)
    cells = TOKEN.findall(row)
    if len(tokens) > 2 and (_counts_up(tokens) or all(map(_is_label, tokens))):
        return len(set(tokens)) == len(tokens)
    if not LINE_OF_NUMBERS.fullmatch(text):
        return False
    if len(cells) == 1:  # nothing separates the cells
        is_odd = len(tokens) > 1 or len(text) < 3 or set(text) > set(row)
        return is_odd and len(text) != len(row)
    if len(tokens) > 2:
        return len(tokens) != len(cells) and not set(tokens) <= {*cells, "0", "1"}
    has_long_number = any(len(token) > 1 for token in tokens)
    has_short_cells = all(len(cell) == 1 for cell in cells)
    return len(tokens) != len(cells) or (has_long_number and has_short_cells)


def _is_label(token: str) -> bool:
    return token[0].isalpha() and token[-1].isdigit()


def _counts_up(tokens: list[str]) -> bool:
    values = [_ordinal(token) for token in tokens]
    return tokens[0] in "01Aa" and all(after == before + 1 for before, after in pairwise(values))


def _ordinal(token: str) -> int:
    return int(token) if token.isdecimal() else ord(token[0])
