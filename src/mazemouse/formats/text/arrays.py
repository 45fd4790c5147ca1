"""The layout of an array pasted from a program, in Python, JSON, C, Java or one of their kin."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from mazemouse.core.errors import MazeError
from mazemouse.formats.text.rows import Line, SymbolTable, numbered, sample_of, texts_of

STRING = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
# Java prints an array of characters with no quotes, so a # before a comma or a bracket is a cell.
CODE_COMMENT = r"(?:#(?![ ]*[,\]}]|\Z)[^\n]*|//[^\n]*|/\*(?s:.*?)(?:\*/|\Z))"
PIECE = re.compile(rf"{STRING}|{CODE_COMMENT}|[\[\](){{}}]")
STRING_OR_COMMENT = re.compile(rf"({STRING})|{CODE_COMMENT}")
CELL = re.compile(rf"{STRING}|[^\s,]+")
VALUES = re.compile(rf"(?:{STRING}|[^\"':;=]++)*+")
NUMPY_NUMBER = re.compile(r"\bnp\.\w+\(([-\d.]+|'.')\)")
LONG_STRINGS = [
    re.compile(rf"{opening}\\?[ \t]*\n?(.+?){closing}", re.DOTALL)
    for opening, closing in [
        ('"""', '"""'),
        ("'''", "'''"),
        ("(?<!`)`", "`"),
        (r'[Rr]"\(', r'\)"'),  # C++
        ('#"', '"#'),  # Rust
    ]
]
ADDED_ROWS = re.compile(r"(?:^[ \t]*\w+\.(?:append|add|push|push_back)\(.*\);?[ \t]*\n*){2,}", re.M)
JOINED_STRINGS = re.compile(r"""(?:"[^"\n]*\\n"[\s+]*)+(?:".*)?""")


class ArrayLiteral(NamedTuple):
    rows: list[Line]
    table: SymbolTable | None
    """None where the rows are strings, which may be in any layout."""


@dataclass
class Brackets:
    line: int
    start: int
    stop: int | None = None
    inner: list["Brackets"] = field(default_factory=list)


def find_array(lines: list[Line]) -> ArrayLiteral | None:
    """The largest array in the text, which may be a whole program."""
    if not any(bracket in line.text for line in lines for bracket in "[{("):
        return None
    text = "\n".join(texts_of(lines))
    if "np." in text:
        text = NUMPY_NUMBER.sub(r"\1", text)
    if "(" in text:
        text = ADDED_ROWS.sub(_as_one_array, text)
    whole = _brackets(text)
    arrays = sorted(_arrays_in(whole, text), key=_cell_count, reverse=True)
    if bare := _bare_rows(whole, text, lines):
        arrays.insert(0, bare)
    if not arrays or _is_aside(arrays[0], lines):
        return None
    for other in arrays[1:]:
        if _is_rival(other, arrays[0]):
            first, second = sorted([arrays[0].rows[0].number, other.rows[0].number])
            raise MazeError(
                f"There are two mazes, at lines {first} and {second}. Keep one in each file."
            )
    return arrays[0]


def quoted_block(lines: list[Line]) -> list[Line] | None:
    """The lines of a maze that is one long string, or strings that end in \\n."""
    if not any(quote in line.text for line in lines for quote in "\"'`"):
        return None
    text = "\n".join(texts_of(lines))
    blocks = []
    for joined in JOINED_STRINGS.finditer(text):
        whole = "".join(string[1:-1] for string in re.findall(STRING, joined[0]))
        blocks.append((whole.replace("\\n", "\n"), joined.start()))
    for pattern in LONG_STRINGS:
        for found in pattern.finditer(text):
            if _is_assigned(found, text):
                blocks.append((found[1], found.start(1)))
    if not blocks:
        return None
    longest, start = max(blocks, key=lambda block: len(block[0]))
    return numbered(longest.split("\n"), text.count("\n", 0, start) + 1)


def _is_assigned(string: re.Match[str], text: str) -> bool:
    before = text[max(string.start() - 20, 0) : string.start()]
    return "\n" in string[1] and bool(re.search(r"[=(]\s*r?$", before))


def _as_one_array(added: re.Match[str]) -> str:
    """Lines such as `maze.append([1, 0, 1])`, with each row still on its own line."""
    rows = re.sub(r"(?m)^.*?\((.*)\);?[ \t]*$", r"\1,", added[0])
    return f"[{rows}]"


def _brackets(text: str) -> Brackets:
    """The whole text as a tree of brackets, without empty ones such as those of `int[][]`."""
    stack = [Brackets(1, 0, len(text))]
    line = 1
    counted_to = 0
    for piece in PIECE.finditer(text):
        if piece[0] in "[({":
            line += text.count("\n", counted_to, piece.end())
            counted_to = piece.end()
            opened = Brackets(line, piece.end())
            stack[-1].inner.append(opened)
            stack.append(opened)
        elif piece[0] in "])}" and len(stack) > 1:
            closed = stack.pop()
            closed.stop = piece.start()
            if not closed.inner and not text[closed.start : closed.stop].strip():
                stack[-1].inner.pop()
    return stack[0]


def _arrays_in(whole: Brackets, text: str) -> Iterator[ArrayLiteral]:
    waiting = list(whole.inner)
    while waiting:
        brackets = waiting.pop()
        if not brackets.inner:
            array = _flat_array(brackets, text)
        elif any(row.inner for row in brackets.inner):
            array = None
        else:
            array = _nested_array(brackets.inner, text)
        if array is None:
            waiting += brackets.inner
        elif brackets.stop is None:
            last = array.rows[-1].number
            raise MazeError(f"The list breaks off after line {last}: a closing bracket is missing.")
        else:
            yield array


def _inside(brackets: Brackets, text: str) -> str:
    inside = text[brackets.start : brackets.stop]
    if "#" in inside or "/" in inside:
        return STRING_OR_COMMENT.sub(r"\1", inside)
    return inside


def _nested_array(rows: list[Brackets], text: str) -> ArrayLiteral | None:
    """Each row has brackets of its own."""
    insides = [Line(row.line, _inside(row, text).strip()) for row in rows if row.stop is not None]
    if not insides or not all(VALUES.fullmatch(row.text) for row in insides):
        return None
    if all(_is_one_row_of_text(row.text) for row in insides):
        return ArrayLiteral([Line(number, row.rstrip(",")[1:-1]) for number, row in insides], None)
    if len(insides) == 1 and any(len(string) > 1 for string in _strings(insides[0].text)):
        return None  # it is not a row, but a list of rows
    table = SymbolTable()
    symbols = [Line(number, _symbols(row, table)) for number, row in insides]
    if max(len(row.text) for row in symbols) < 2:
        return None
    if "..." in table.words:
        raise MazeError("The array was printed with ... for some of it. Print `array.tolist()`.")
    return ArrayLiteral(symbols, table)


def _is_one_row_of_text(inside: str) -> bool:
    return len(inside) > 3 and bool(re.fullmatch(f"{STRING},?", inside))


def _flat_array(brackets: Brackets, text: str) -> ArrayLiteral | None:
    """Each row is a string, or a line of its own, or ends in a semicolon as in MATLAB."""
    if brackets.stop is None and not re.search(r"[\"',]", text[brackets.start :][:200]):
        return None
    lines = numbered(_inside(brackets, text).split("\n"), brackets.line)
    strings = [Line(line.number, found) for line in lines for found in _strings(line.text)]
    are_rows = len(strings) > 1 or len(lines) > 2
    if are_rows and any(len(string.text) > 1 for string in strings):
        is_plain = all(VALUES.fullmatch(line.text) for line in lines)
        return ArrayLiteral(strings, None) if is_plain else None
    table = SymbolTable()
    rows = []
    for number, line in lines:
        for part in line.rstrip().removesuffix("...").split(";"):
            if not VALUES.fullmatch(part):
                return None
            if row := _symbols(part, table):
                rows.append(Line(number, row))
    if len(rows) < 2 or len(rows[0].text) < 2 or len(table) > len(rows) * len(rows[0].text) / 2:
        return None
    return ArrayLiteral(rows, table)


def _strings(line: str) -> list[str]:
    strings = re.findall(STRING, line)
    return [string[1:-1].removesuffix("\\n").replace("\\\\", "\\") for string in strings]


def _bare_rows(whole: Brackets, text: str, lines: list[Line]) -> ArrayLiteral | None:
    """Rows with no brackets round them all, as a loop prints them."""
    rows = []
    for row in whole.inner:
        line_start = text.rfind("\n", 0, row.start) + 1
        if not row.inner and not text[line_start : row.start - 1].strip():
            rows.append(row)
    filled = sum(1 for line in lines if line.text.strip())
    if len(rows) < 2 or 2 * len(rows) <= filled:
        return None
    if rows[-1].stop is None:
        raise MazeError(f"The row on line {rows[-1].line} has no closing bracket.")
    return _nested_array(rows, text)


def _symbols(row: str, table: SymbolTable) -> str:
    tidy = "".join(row.split())
    if len(tidy) > 1 and not tidy[1::2].strip(",") and "," not in tidy[::2]:
        return tidy[::2]  # every cell is one character: no need to look at each
    if "," in row and not re.search("[\"']", row):  # Java prints a space as nothing between commas
        return table.row(row.removesuffix(",").split(","))
    return table.row(CELL.findall(row))


def _cell_count(array: ArrayLiteral) -> int:
    return sum(len(row.text) for row in array.rows)


def _is_aside(array: ArrayLiteral, lines: list[Line]) -> bool:
    """A list of locations or names that is written beside a grid."""
    is_narrow = array.table is not None and len(array.rows[0].text) == 2
    is_one_line = array.rows[0].number == array.rows[-1].number
    first = array.rows[0].number
    last = array.rows[-1].number
    others = [text.strip() for number, text in lines if not first <= number <= last]
    plain = [text for text in sample_of(others) if not re.search(r"[\[\]{}()=;:\"]", text)]
    lengths = Counter(len(text) for text in plain if len(text) > 2)
    return (is_narrow or is_one_line) and max(lengths.values(), default=0) > 1


def _is_rival(array: ArrayLiteral, maze: ArrayLiteral) -> bool:
    """Whether an array is another maze, and not a table of directions or of cells visited."""
    if min(len(array.rows), len(array.rows[0].text)) < 3:
        return False
    return _two_commonest(array) == _two_commonest(maze)


def _two_commonest(array: ArrayLiteral) -> set[str]:
    counts = Counter("".join(sample_of(texts_of(array.rows))))
    return {symbol for symbol, _ in counts.most_common(2)}
