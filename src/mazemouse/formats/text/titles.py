"""Drops what people write above and below a grid: titles, comments, numbers and column headings.

A line whose symbols the grid does not use is a heading, or else an error. It is never a row.
"""

import re
from collections import Counter
from string import ascii_uppercase

from mazemouse.core.errors import MazeError
from mazemouse.core.words import listed
from mazemouse.formats.dialects import CLASSIC, DIALECTS, UNKNOWN
from mazemouse.formats.hints import Hints
from mazemouse.formats.text.rows import HEADER_LINES, Line, sample_of

GLANCE = 400  # characters of a line that are enough to judge it by
TOKEN = re.compile(r"[^\s,;\"']+")
WORD = re.compile(r"[^\W\d_]{3,}")
DIGIT = re.compile(r"\d")
NUMBERS = re.compile(r"[-+\s,;.(\[]*\d[-+\d\s,;.X×()\[\]]*")
VALUES = re.compile(r"(\S|[-+.\d]+)( (\S|[-+.\d]+))+")
SIZE_OR_PLACE = re.compile(r"(# ?)?\d{1,4}([\s,;]+\d{1,4})?[,;]*")
NUMBER_OR_RULE = re.compile(r"(# ?)?\d[\d\s,;]*|\s*([=~`*_-])\2+\s*")
COUNTING = "".join(map(str, range(GLANCE)))
RULERS = COUNTING, COUNTING[1:], "0123456789" * GLANCE, "1234567890" * GLANCE, ascii_uppercase
WALLS = {wall for dialect in DIALECTS for wall in dialect.walls}
SCANT = 0.25  # of a file: fewer lines than this are remarks on a grid of numbers
MOST_MARKS = 2  # a start and an exit


def without_titles(lines: list[Line], hints: Hints) -> list[Line]:
    """The lines from the grid's first row to its last, and the blank ones next to them."""
    filled = [line for line in lines if TOKEN.search(line.text)]
    if not filled:
        return []
    glances = [Line(number, text[:GLANCE]) for number, text in filled]
    rows = UsualRows([text for _, text in glances], hints)
    first = 0
    last = len(filled) - 1
    while first < min(last, HEADER_LINES) and rows.is_heading(glances[first].text, is_above=True):
        first += 1
    while last > max(first, len(filled) - HEADER_LINES) and rows.is_heading(glances[last].text):
        last -= 1
    rows.refuse_strangers(glances[first : last + 1])
    top = lines.index(filled[first])
    bottom = lines.index(filled[last])
    while top > 0 and _is_spaces(lines[top - 1].text):
        top -= 1
    while bottom + 1 < len(lines) and _is_spaces(lines[bottom + 1].text):
        bottom += 1
    return lines[top : bottom + 1]


class UsualRows:
    """The symbols and the width of the rows in the middle of a grid, which are no headings."""

    def __init__(self, texts: list[str], hints: Hints) -> None:
        sample = sample_of(texts)
        seen = Counter(symbol for text in sample for symbol in set(text.upper()))
        self._common = {symbol for symbol in seen if 2 * seen[symbol] > len(sample)}
        self._rows = _middle_rows([text for text in sample if not self._has_word(text)] or sample)
        ((self._width, _),) = Counter(map(_width, self._rows)).most_common(1)
        self._named = set(UNKNOWN.alphabet + CLASSIC.alphabet + hints.symbols.upper())
        self._used = set(_symbols("".join(self._rows)))
        if self._used & {"0", "1"}:  # a row or two may lack one of them
            self._used |= {"0", "1"}
        self._has_digits = any(map(str.isdigit, self._used - self._named))

    def is_heading(self, text: str, is_above: bool = False) -> bool:
        symbols = _symbols(text)
        new = [symbol for symbol in symbols if symbol not in self._used | self._named]
        is_mostly_new = 2 * len(new) >= len(symbols)
        is_drawn = bool(self._used - self._named) and not self._has_digits
        if is_drawn and len(new) > MOST_MARKS and NUMBERS.fullmatch(text):
            return True
        if _is_ruler(text) and text not in self._rows:
            return True
        if new and self._has_word(text):
            return not self._is_row_of_words(text)
        # As wide as a row, it must be writing of a kind that the grid lacks: `3x7 #12` over `#`.
        if _width(text) == self._width or self._has_row_like(text):
            is_another_kind = not set(map(_kind, new)) <= set(map(_kind, self._used - self._named))
            return is_mostly_new and is_another_kind and len(set(new) - WALLS) > 1
        # Below a grid, a short line of its own digits could be a row that was cut short.
        if is_above and SIZE_OR_PLACE.fullmatch(text.rstrip()):
            return True
        if is_above and self._has_digits and NUMBERS.fullmatch(text):
            return bool(new)
        return is_mostly_new and (len(set(new) - WALLS) > 1 or bool(NUMBER_OR_RULE.fullmatch(text)))

    def refuse_strangers(self, lines: list[Line]) -> None:
        """An outermost row may have a mark or two of its own, unless it is outside a solid row."""
        if len(lines) < 3:
            return
        for line, *others in (lines, lines[::-1]):
            symbols = _symbols(line.text)
            unusual = set(symbols) - self._used - self._named - WALLS
            own = {mark for mark in unusual if not any(mark in text.upper() for _, text in others)}
            new = [symbol for symbol in symbols if symbol in own]
            inner = _symbols(others[0].text)
            is_solid = len(set(inner) - set(UNKNOWN.alphabet)) == 1 and len(inner) >= len(symbols)
            is_outside = is_solid and len(set(symbols)) > 1 + MOST_MARKS
            has_numbers = any(symbol.isdigit() and new.count(symbol) > 1 for symbol in new)
            if len(new) > MOST_MARKS or has_numbers or (new and is_outside):
                raise MazeError(
                    f"Line {line.number} could be a heading or a row: no other row has "
                    f"{listed([repr(symbol) for symbol in dict.fromkeys(new)])}. "
                    "Delete the line, or name its symbols with --wall, --start or --exit."
                )

    def _has_row_like(self, text: str) -> bool:
        """Where blanks are floor, only a line's length shows its width."""
        return any(" " in row and len(row) == len(text) for row in self._rows)

    def _has_word(self, text: str) -> bool:
        """A word has three different letters that most lines lack, or two and a capital."""
        for word in WORD.findall(text):
            letters = set(word.upper())
            needed = 2 if word.istitle() else 3
            if len(letters - self._common) >= needed and not letters <= set(CLASSIC.alphabet):
                return True
        return False

    def _is_row_of_words(self, text: str) -> bool:
        """Such as `wall,start,wall`."""
        tokens = TOKEN.findall(text)
        cells = TOKEN.findall(" ".join(self._rows))
        usual = [token for token in tokens if token in cells]
        return _width(text) == self._width and 2 * len(usual) > len(tokens)


def _middle_rows(texts: list[str]) -> list[str]:
    """The middle half of the grid. In a grid of numbers, only lines of the usual width count."""
    drawn = [index for index, text in enumerate(texts) if not NUMBERS.fullmatch(text.upper())]
    rows = texts[drawn[0] : drawn[-1] + 1] if drawn else []
    is_scant = len(rows) < 2 or sum(map(_width, rows)) < SCANT * sum(map(_width, texts))
    if is_scant or DIGIT.search("".join(_middle_half(rows))):
        widths = Counter(map(_width, texts))
        width = max(widths, key=lambda width: width * widths[width])
        rows = [text for text in texts if _width(text) == width]
    return _middle_half(rows)


def _middle_half(rows: list[str]) -> list[str]:
    quarter = (len(rows) + 1) // 4
    return rows[quarter : len(rows) - quarter]


def _symbols(text: str) -> str:
    return "".join(TOKEN.findall(text.upper()))


def _width(text: str) -> int:
    """In cells, as far as one line can show it."""
    if len(text) == GLANCE:  # it goes on
        return GLANCE
    if any(separator in text for separator in ",;\t"):
        return len(re.findall("[,;\t]", text.rstrip(",;"))) + 1
    return len(text.split()) if VALUES.fullmatch(text.strip()) else len(text)


def _kind(symbol: str) -> tuple[bool, bool]:
    return symbol.isdigit(), symbol.isalpha()


def _is_ruler(text: str) -> bool:
    """Column headings: `0 1 2`, `A,B,C` or `V1,V2,V3`."""
    counted = re.sub(r"[A-Z_]+(?=\d)", "", _symbols(text))
    return len(counted) > 2 and any(ruler.startswith(counted) for ruler in RULERS)


def _is_spaces(text: str) -> bool:
    """A spreadsheet's empty row has only separators, and is not one of these."""
    return " " in text and not text.strip(" ,;\t")
