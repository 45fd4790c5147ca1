"""Drops what people write above and below a grid: titles, comments, sizes and column headings."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import pairwise

from mazemouse.formats.dialects import CLASSIC
from mazemouse.formats.sheet import Line

MOST_LINES = 30
GLANCE = 2000  # characters of a line that are enough to judge it by
WORD = re.compile(r"[^\W\d_]{3,}")
NUMBERS = re.compile(r"(# |//)?[\s,;(]*\d[\d\s,;xX×()]*")
RULE = re.compile(r"([=~`*_-])\1+")
TOKEN = re.compile(r"[^\s,;\"']+")


def without_titles(lines: list[Line]) -> list[Line]:
    """The lines from the grid's first row to its last."""
    filled = [index for index, line in enumerate(lines) if TOKEN.search(line.text)]
    sample = [lines[index].text[:GLANCE].upper() for index in filled[:: len(filled) // 99 + 1]]
    seen = Counter(symbol for text in sample for symbol in set(text))
    common = {symbol for symbol, count in seen.items() if 2 * count > len(sample)}

    def text_of(index: int) -> str:
        return lines[index].text[:GLANCE].strip()

    def strip(is_title: Callable[[str], bool], end: int) -> None:
        for _ in range(MOST_LINES):
            if len(filled) > 1 and is_title(text_of(filled[end])):
                del filled[end]

    def is_remark(text: str) -> bool:
        if RULE.fullmatch(text):
            return len(text) != len(middle) and seen[text[0]] <= 2 and text[0] not in middle
        if NUMBERS.fullmatch(text):
            return common.isdisjoint("0123456789") and len(sample) > 2
        return _is_prose(text, common, middle)

    if not filled:
        return []
    middle = text_of(filled[len(filled) // 2])
    strip(is_remark, -1)
    strip(lambda text: is_remark(text) or _is_heading(text, text_of(filled[-1])), 0)
    return lines[filled[0] : filled[-1] + 1]


def _is_prose(text: str, common: set[str], row: str) -> bool:
    """A word is three different letters that most lines lack."""
    tokens, cells = TOKEN.findall(text), TOKEN.findall(row)
    if text != row and len(tokens) == len(cells) < 2 * sum(token in cells for token in tokens):
        return False  # a row of cells that are words
    return any(
        len(set(word.upper()) - common) >= (2 if word.istitle() else 3)
        and not set(word.upper()) <= set(CLASSIC.alphabet)
        for word in WORD.findall(text)
    )


def _is_heading(text: str, row: str) -> bool:
    """Column headings, or numbers that do not look like the last row: a size, say."""
    tokens, cells = TOKEN.findall(text), TOKEN.findall(row)
    if len(tokens) > 2 and (_counts_up(tokens) or all(map(_is_label, tokens))):
        return len(set(tokens)) == len(tokens)
    if not NUMBERS.fullmatch(text):
        return False
    if len(cells) == 1:  # nothing separates the cells
        return len(text) != len(row) and (len(tokens) > 1 or len(text) < 3 or set(text) > set(row))
    unlike = any(len(token) > 1 for token in tokens) and all(len(cell) == 1 for cell in cells)
    few = len(tokens) < 3 or not set(tokens) <= {*cells, "0", "1"}
    return (len(tokens) != len(cells) and few) or (unlike and len(tokens) < 3)


def _is_label(token: str) -> bool:
    return token[0].isalpha() and token[-1].isdigit()


def _counts_up(tokens: list[str]) -> bool:
    values = [int(token) if token.isdecimal() else ord(token[0]) for token in tokens]
    return tokens[0] in "01Aa" and all(after == before + 1 for before, after in pairwise(values))
