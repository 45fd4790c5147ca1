"""Gives posts to drawings that have none, so that they can be read as any other is.

 - -         _ _
|S  |       |S  |
 -          |_|E|
|E  |
 - -
"""

import re
from itertools import pairwise
from math import gcd

from mazemouse.core.errors import MazeError
from mazemouse.formats.symbols import BLANK
from mazemouse.formats.text.rows import HEADER_LINES, Line, cut_short, is_double_spaced

DASHES = re.compile(r"[ |]*-[-| ]*(?:[A-Za-z][-| ]*)?")
UNDERSCORES = re.compile(r"[ .,]*_[_., ]*(?:[A-Za-z][_., ]*)?")
THREE_LETTERS = re.compile(r"[^\W\d_]{3}")


def with_posts(lines: list[Line]) -> list[Line] | None:
    """None if this is no such drawing."""
    for top in range(min(len(lines) - 1, HEADER_LINES)):
        below = lines[top + 1].text or lines[min(top + 2, len(lines) - 1)].text
        if "|" not in below or not lines[top].text.strip():
            continue
        if DASHES.fullmatch(lines[top].text.rstrip()):
            return _from_dashes(_tidy(lines[top:], "-"))
        if UNDERSCORES.fullmatch(lines[top].text.rstrip()):
            return _from_underscores(_tidy(lines[top:], "_"))
        return None
    return None


def _tidy(lines: list[Line], stroke: str) -> list[Line]:
    """Down to the last line of the drawing, and all of one length."""
    lines = [Line(number, text.expandtabs().rstrip()) for number, text in lines]
    while len(lines) > 1 and (stroke not in lines[-1].text or THREE_LETTERS.search(lines[-1].text)):
        if "|" in lines[-1].text:
            break
        lines.pop()
    width = max(len(line.text) for line in lines)
    return [Line(number, text.ljust(width)) for number, text in lines]


def _post_columns(lines: list[Line], stroke: str) -> range | None:
    """Posts are above the bars, and in the gaps of a top wall that has one for each room."""
    columns = {bar.start() for line in lines for bar in re.finditer(r"\|", line.text)}
    if len(columns) < 2:
        return None
    left = min(columns)
    right = max(columns)
    gaps = [gap.start() for gap in re.finditer(f"(?<={stroke})[ .,](?={stroke})", lines[0].text)]
    pitch = gcd(*(column - left for column in columns))
    finer = gcd(pitch, *(gap - left for gap in gaps))
    if finer > 1:
        pitch = finer
    if pitch == right - left and pitch % 2 == 0 and not gaps:  # no inner wall shows the pitch
        pitch = 2
    reach = right if stroke == "_" else right - pitch  # dashes leave nothing of an open last room
    if len(lines[-1].text.rstrip()) < reach:
        raise cut_short(lines[-1])
    return range(left, right + 1, pitch) if pitch > 1 else None


def _posted(text: str, posts: range) -> str:
    spans = [text[before + 1 : after] for before, after in pairwise(posts)]
    return BLANK * posts.start + "+".join(["", *spans, ""])


def _from_dashes(lines: list[Line]) -> list[Line] | None:
    """Lines of dashes and lines of rooms come in turn, so an empty line counts."""
    if is_double_spaced(lines):
        lines = lines[::2]
    posts = _post_columns(lines, "-")
    if posts is None or any("+" in line.text for line in lines[::2]):
        return None
    if len(lines) % 2 == 0 or any("-" in line.text for line in lines[1::2]):
        return None
    drawing = list(lines)
    drawing[::2] = [Line(number, _posted(text, posts)) for number, text in lines[::2]]
    return drawing


def _room_height(lines: list[Line]) -> int:
    """In lines. Those of one room have the same bars, and only the last has underscores."""
    floors = gcd(*(index for index, line in enumerate(lines) if "_" in line.text))
    bars = [re.sub(r"[^|]", BLANK, line.text) for line in lines[1:]]
    for height in (3, 2):
        if floors % height == 0 and bars[::height] == bars[height - 1 :: height]:
            return height
    return 1


def _from_underscores(lines: list[Line]) -> list[Line] | None:
    """A room's last line is also the wall below it."""
    posts = _post_columns(lines, "_")
    if posts is None:
        return None
    lines = [line for line in lines if line.text.strip()]
    if "_" not in lines[-1].text:
        raise MazeError(f"The drawing that starts on line {lines[0].number} has no bottom wall.")
    height = _room_height(lines) if posts.step > 2 else 1
    top = lines[0]
    drawing = [Line(top.number, _posted(top.text.replace("_", "-"), posts))]
    for index, (number, text) in enumerate(lines[1:], 1):
        drawing.append(Line(number, re.sub("[_.,]", BLANK, text)))
        if index % height == 0:
            is_last = index == len(lines) - 1
            floor = text
            if is_last:  # a letter stands where the underscore would be
                floor = re.sub(r"\w", "_", floor)
            floor = re.sub("[^_]", BLANK, floor).replace("_", "-")
            drawing.append(Line(number, _posted(floor, posts)))
    return drawing
