"""A file's symbols in rows and columns, before anything is known of their meaning."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazemouse.core.words import Location, listed
from mazemouse.formats.dialects import Dialect

BLANK = " "
NUMBER = r"[-+]?\d+(?:[.,]\d*)?(?:[eE][-+]?\d+)?"
AT_ONCE = 2**20  # cells, in work that takes several bytes for each
MOST_NAMED = 8


@dataclass
class SymbolGrid:
    symbols: NDArray[Any]
    """The code point of each cell's symbol."""
    dialect: Dialect | None = None
    lines: Sequence[int] = ()
    """The line of the file that each row is on."""
    indent: int = 0
    pitch: int = 0
    """Characters from one cell to the next, where that is regular."""
    words: dict[str, str] = field(default_factory=dict)
    """The stand-in symbol for each cell text that is longer than one character."""
    details: Sequence[str] = ()
    """What the layout decided, for the user to check."""
    advice: str = ""
    """What to tell a user who must choose, where a list of the symbols would not help."""

    @cached_property
    def counts(self) -> Counter[str]:
        return count_symbols(self.symbols.ravel())

    def holding(self, symbols: str) -> NDArray[np.bool_]:
        masks = (self.symbols == ord(symbol) for symbol in symbols)
        return reduce(np.logical_or, masks) if symbols else np.zeros(self.symbols.shape, np.bool_)

    def find(self, symbols: str) -> list[Location]:
        _, columns = self.symbols.shape
        cells = np.flatnonzero(self.holding(symbols)).tolist() if symbols else []
        return [Location(*divmod(cell, columns)) for cell in cells]

    def place(self, row: int, column: int) -> str:
        if not self.lines:
            return f"[{row}, {column}]"
        return position(self.lines[row], column, self.pitch, self.indent)

    def name(self, symbol: str) -> str:
        if symbol == BLANK:
            return "space"
        word_for = {stand_in: word for word, stand_in in self.words.items()}
        return repr(word_for.get(symbol, symbol))

    def inventory(self) -> str:
        if self.advice:
            return self.advice
        commonest = self.counts.most_common(MOST_NAMED)
        names = [f"{self.name(symbol)} ({count:,})" for symbol, count in commonest]
        if len(self.counts) > MOST_NAMED:
            names.append("more")
        return f"It has {listed(names)}."


def count_symbols(symbols: NDArray[Any]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for first in range(0, len(symbols), AT_ONCE):
        tally = np.bincount(symbols[first : first + AT_ONCE])
        counts.update({chr(code): int(tally[code]) for code in np.flatnonzero(tally)})
    return counts


def fold(text: str) -> str:
    """Upper case for A to Z alone: for other letters, such as ß, it can change the length."""
    return text.encode(errors="replace").upper().decode()


def plain_word(text: str) -> str:
    """One spelling for what a cell says: `"1.0"` and `True` are both 1."""
    word = fold(text.strip().strip("\"'"))
    if re.fullmatch(NUMBER, word):
        number = float(word.replace(",", "."))
        return f"{number:g}" if number else "0"
    return {"": BLANK, "TRUE": "1", "FALSE": "0"}.get(word, word)


def position(line: int, cell: int, pitch: int, indent: int = 0) -> str:
    """Where a cell is in the file, counting from 1 as an editor does."""
    if pitch:
        return f"line {line}, column {indent + cell * pitch + 1}"
    return f"line {line}, cell {cell + 1}"
