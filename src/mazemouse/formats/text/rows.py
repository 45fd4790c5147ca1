"""What every layout of text needs: numbered lines in, an array of symbols out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazemouse.core.errors import MazeError
from mazemouse.core.limits import ANY_MAZE
from mazemouse.core.words import counted
from mazemouse.formats.symbols import AT_ONCE, BLANK, SymbolGrid, fold, plain_word, position

FIRST_STAND_IN = 0xE000  # Unicode's characters for private use
MOST_WORDS = 1000
HEADER_LINES = 30
SAMPLE_SIZE = 99


class Line(NamedTuple):
    number: int
    text: str


class SymbolTable(dict[str, str]):
    """The one-character symbol for the text of a cell."""

    def __init__(self) -> None:
        self.words: dict[str, str] = {}

    def __missing__(self, text: str) -> str:
        word = plain_word(text)
        if len(word) > 1:
            if len(self.words) == MOST_WORDS:
                raise MazeError(f"This is not a maze: it has over {MOST_WORDS:,} different values.")
            word = self.words.setdefault(word, chr(FIRST_STAND_IN + len(self.words)))
        self[text] = word
        return word

    def row(self, cells: Iterable[str]) -> str:
        return "".join(map(self.__getitem__, cells))

    def grid(self, rows: list[Line]) -> SymbolGrid:
        """Rows that this table made, which must be all of one length."""
        return replace(grid_of(rows, same_width(rows)), words=self.words)


def numbered(texts: Iterable[str], first: int = 1) -> list[Line]:
    return list(map(Line._make, enumerate(texts, first)))


def texts_of(lines: Iterable[Line]) -> list[str]:
    return [line.text for line in lines]


def sample_of(texts: list[str]) -> list[str]:
    """Enough lines to judge a file by, from all through it."""
    return texts[:: len(texts) // SAMPLE_SIZE + 1]


def is_double_spaced(lines: list[Line]) -> bool:
    return len(lines) > 3 and not any(line.text.strip() for line in lines[1::2])


def is_rectangle(texts: Iterable[str]) -> bool:
    """Lines that are all of one length were not trimmed, so their outer spaces may be floor."""
    return len(set(map(len, texts))) == 1


def cut_short(last: Line) -> MazeError:
    return MazeError(
        f"Line {last.number} ends in the middle of a row. Get the whole file, "
        "or finish that row, with spaces where it is open."
    )


def indent_of(text: str) -> int:
    return len(text) - len(text.lstrip())


def grid_of(lines: list[Line], width: int) -> SymbolGrid:
    """Each character is a cell, in upper case. Short rows are filled with blanks."""
    rows = texts_of(lines)
    ANY_MAZE.check(len(rows), width)
    is_ascii = all(map(str.isascii, rows))
    encoding = "ascii" if is_ascii else "utf-32-le"
    symbols = np.empty((len(rows), width), "u1" if is_ascii else "<u4")
    batch = AT_ONCE // max(width, 1) + 1
    for first in range(0, len(rows), batch):
        text = "".join([row.ljust(width) for row in rows[first : first + batch]])
        data = fold(text).encode(encoding, "replace")
        symbols[first : first + batch].ravel()[:] = np.frombuffer(data, symbols.dtype)
    return SymbolGrid(symbols, lines=[line.number for line in lines])


def same_width(rows: list[Line], pitch: int = 0) -> int:
    """The rows' width, where a short row cannot be put down to trimmed spaces."""
    longest_first = sorted((len(row.text) for row in rows), reverse=True)
    ((width, _),) = Counter(longest_first).most_common(1)
    for number, row in rows:
        if len(row) != width:
            fault = "short" if len(row) < width else "long"
            where = position(number, min(len(row), width), pitch)
            raise MazeError(
                f"A row is too {fault} at {where}: it has "
                f"{counted(len(row), 'cell')}, and other rows have {width}."
            )
    return width


def rooms(rows: int, columns: int) -> NDArray[np.uint8]:
    """Symbols for so many rooms, with every wall between them standing."""
    size = 2 * rows + 1, 2 * columns + 1
    ANY_MAZE.check(*size)
    symbols = np.full(size, ord("#"), np.uint8)
    symbols[1::2, 1::2] = ord(BLANK)
    return symbols
