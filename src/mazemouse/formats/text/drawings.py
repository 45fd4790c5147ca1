"""The layout of line drawings: posts such as `+` or `o`, with `-` and `|` for the walls between."""

import re
from itertools import pairwise
from math import gcd
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mazemouse.core.errors import MazeError
from mazemouse.formats.dialects import DRAWING
from mazemouse.formats.symbols import BLANK, SymbolGrid
from mazemouse.formats.text.rows import (
    HEADER_LINES,
    Line,
    cut_short,
    grid_of,
    is_double_spaced,
    rooms,
)

POST_SYMBOLS = "+oO┌┐└┘├┤┬┴┼╴╵╶╷╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋╸╹╺╻╭╮╰╯"
ACROSS = "-─═━"
DOWN = "|│║┃"
POST = f"[{re.escape(POST_SYMBOLS)}]"
WALL_LINE = re.compile(rf"\s*{POST}.*[{ACROSS}].*|\s*[{ACROSS}]+.*{POST}.*")
ON_POSTS = re.compile(rf"\s*{POST}|.*[─═━]")
WORD_OR_BAR = re.compile(r"[^\W\d_oO]{2}|\|")


def read_drawing(lines: list[Line]) -> SymbolGrid | None:
    if not any(WALL_LINE.fullmatch(line.text[:200]) for line in lines[:HEADER_LINES]):
        return None
    lines = [Line(number, text.expandtabs().rstrip()) for number, text in lines]
    fences = [index for index, line in enumerate(lines) if _is_fence(line.text)]
    if len(fences) < 2:
        return None
    below = [line for line in lines[fences[-1] + 1 :] if line.text]
    lines = lines[fences[0] : fences[-1] + 1]
    if is_double_spaced(lines):
        lines = lines[::2]
    fences = [index for index, line in enumerate(lines) if _is_fence(line.text)]
    texts = [line.text for line in lines]
    bars = set(DOWN).intersection("".join(texts))
    if not bars:
        return None
    if below and below[0].text.lstrip()[0] in DOWN + POST_SYMBOLS.replace("oO", ""):
        raise cut_short(below[-1])
    text = grid_of(lines, max(map(len, texts))).symbols
    has_post = np.isin(text[fences], list(map(ord, POST_SYMBOLS))).any(axis=0)
    posts = np.flatnonzero(has_post).tolist()
    pitch = gcd(*(after - before for before, after in pairwise(posts)))
    if pitch < 2:
        raise MazeError(
            f"The posts of the drawing that starts on line {lines[0].number} do not line up."
        )
    if len(texts[-1]) <= posts[-1] and len(texts[-2]) > posts[-1]:
        raise cut_short(lines[-1])
    text = text[:, posts[0] : posts[-1] + 1]
    if bars != {"|"} and len(lines) % 2:  # a box drawing may have no post in a line of posts
        fences = list(range(0, len(lines), 2))
    symbols = rooms(len(fences) - 1, text.shape[1] // pitch).astype(text.dtype)
    for row, fence in enumerate(fences):
        symbols[2 * row, 1::2] = _spans(text[fence : fence + 1], pitch)
    for row, (top, bottom) in enumerate(pairwise(fences)):
        between = text[top + 1 : bottom]
        insides = _spans(between, pitch)
        if (insides == ord("#")).any():
            raise MazeError(f"The walls below line {lines[top].number} do not line up.")
        symbols[2 * row + 1, 1::2] = insides
        symbols[2 * row + 1, ::2] = _walled(between[:, ::pitch]).max(axis=0, initial=ord(BLANK))
    return SymbolGrid(symbols, DRAWING)


def _is_fence(text: str) -> bool:
    """Whether this is a line of posts, and not one of rooms, or a title."""
    return len(text) > 2 and bool(ON_POSTS.match(text)) and not WORD_OR_BAR.search(text)


def _walled(cells: NDArray[Any]) -> NDArray[Any]:
    is_wall = np.isin(cells, [ord(line) for line in ACROSS + DOWN])
    return np.where(is_wall, ord("#"), np.maximum(cells, ord(BLANK)))


def _spans(lines: NDArray[Any], pitch: int) -> NDArray[Any]:
    """The one symbol for each stretch from a post to the next: a mark, else wall, else blank."""
    height, width = lines.shape
    stretches = lines[:, :-1].reshape(height, width // pitch, pitch)
    between_posts = _walled(stretches[:, :, 1:])
    spans: NDArray[Any] = between_posts.max(axis=(0, 2), initial=ord(BLANK))
    return spans
