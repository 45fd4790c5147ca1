"""`load` and `parse`: recognise a maze by its content, whatever its file is called."""

import io
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from mazemouse.core.errors import MazeError
from mazemouse.core.files import decode, explaining
from mazemouse.core.limits import ANY_MAZE, MOST_CELLS, Limit
from mazemouse.core.maze import Maze
from mazemouse.formats.hints import Hints, Place, Places
from mazemouse.formats.meaning import Reading, interpret
from mazemouse.formats.symbols import SymbolGrid

PICTURES = re.compile(
    rb"(?P<PNG>\x89PNG)|(?P<GIF>GIF8[79]a)|(?P<JPEG>\xff\xd8\xff)|(?P<BMP>BM.{4}\0{4})"
    rb"|(?P<WEBP>RIFF.{4}WEBP)",
    re.DOTALL,
)
MARKUP = re.compile(rb"(\xef\xbb\xbf)?\s*<(svg|\?xml|!doctype|html|!--)", re.IGNORECASE)
ZIP = b"PK\x03\x04"
UNREADABLE = {
    b"%PDF": "A PDF cannot be read. Save the maze in it as a PNG picture.",
    b"\xd0\xcf\x11\xe0": "An old Office file cannot be read. Save it as .xlsx or .csv.",
    b"II*\0": "A TIFF picture cannot be read. Save it as a PNG.",
    b"MM\0*": "A TIFF picture cannot be read. Save it as a PNG.",
    b"{\\rt": "Rich text cannot be read. Save it as plain text.",
}
MOST_FILE_BYTES = 5 * MOST_CELLS
HEAD = 2**20


def load(
    path: str | os.PathLike[str],
    wall: str | None = None,
    start: Place | None = None,
    exit: Places | None = None,
) -> Maze:
    """Read a maze from a file of any kind in docs/formats.md.

    `wall` is the symbols or colours that are walls. `start` and `exit` are each a (row, column)
    pair, or the symbol or colour that marks the cell; `exit` may be a list of them. A file that
    needs one of them raises `AmbiguousMazeError`.
    """
    if not isinstance(path, str | os.PathLike):
        raise MazeError(f"Give load a file's name. This is a {type(path).__name__}: try parse.")
    return read_file(Path(path), Hints.of(wall, start, exit), ANY_MAZE).maze


def parse(
    text: object, wall: str | None = None, start: Place | None = None, exit: Places | None = None
) -> Maze:
    """Read a maze from text, a file's bytes or a list of rows, as `load` does from a file.

    >>> parse("#S#\\n# E")
    <Maze 2 x 3, start [0, 1]>
    >>> parse([[0, 1], [0, 0]], wall="1", start=(0, 0), exit=[(1, 0), (1, 1)]).exits
    ([1, 0], [1, 1])
    """
    from mazemouse.formats.text.layouts import read_rows, read_text

    hints = Hints.of(wall, start, exit)
    if isinstance(text, bytes | bytearray | memoryview):
        return read_stream(io.BytesIO(text), hints, ANY_MAZE).maze
    if isinstance(text, str):
        return interpret(read_text(text, hints), hints).maze
    return interpret(read_rows(text, hints), hints).maze


def read_file(path: Path, hints: Hints, limit: Limit) -> Reading:
    with explaining("read", path), path.open("rb") as stream:
        return read_stream(stream, hints, limit)


def read_stream(stream: BinaryIO, hints: Hints, limit: Limit) -> Reading:
    head = stream.read(HEAD)
    if picture := PICTURES.match(head):
        from mazemouse.formats.pictures.reader import read_picture

        grid, hints = read_picture(_whole(head, stream), str(picture.lastgroup), hints, limit)
    else:
        grid = _symbols(head, stream, hints, limit)
    limit.check(*grid.symbols.shape)
    return interpret(grid, hints)


def _symbols(head: bytes, stream: BinaryIO, hints: Hints, limit: Limit) -> SymbolGrid:
    """Each kind of file imports only what it needs."""
    if advice := UNREADABLE.get(head[:4]):
        raise MazeError(advice)
    if head.startswith(ZIP):
        from mazemouse.formats.excel import read_workbook

        return read_workbook(_whole(head, stream), hints, limit)
    if MARKUP.match(head):
        from mazemouse.formats import chunk

        if maze := chunk.in_comment(_whole(head, stream), limit):
            return chunk.as_symbols(maze)
        raise MazeError(
            "Only an SVG or HTML file that mazemouse wrote can be read as a maze. "
            "Save this one as a PNG, or take a screenshot of it."
        )
    from mazemouse.formats.text.layouts import read_text

    if len(head) == HEAD:
        _refuse_early(head, stream, hints, limit)
    return read_text(decode(_whole(head, stream)), hints)


def _whole(head: bytes, stream: BinaryIO) -> bytes:
    data = io.BytesIO()
    data.write(head)
    while more := stream.read(HEAD):
        data.write(more)
        _check_bytes(data.tell())
    return data.getvalue()


def _check_bytes(size: int) -> None:
    if size > MOST_FILE_BYTES:
        raise MazeError(f"The file is too large: the limit is {MOST_FILE_BYTES:,} bytes.")


def _refuse_early(head: bytes, stream: BinaryIO, hints: Hints, limit: Limit) -> None:
    """Judge a large file by its first rows, so that one past the limit is never read."""
    from mazemouse.formats.text.layouts import read_text

    rows = head[: head.rfind(b"\n") + 1] or head
    if head.startswith(b"\xff\xfe") and len(rows) % 2:
        rows += b"\0"  # the rest of a UTF-16 newline
    text = decode(rows)
    if not stream.seekable():
        return
    size = stream.seek(0, os.SEEK_END)
    stream.seek(len(head))
    _check_bytes(size)
    # Rows further down may be longer for their cells, so a lower limit is given some slack.
    most = min(2 * limit.cells, MOST_CELLS)
    if size <= most:
        return
    cells = 0
    with suppress(MazeError):  # half a list, say, tells nothing about the whole
        cells = read_text(text, hints).symbols.size
    if cells * size // len(rows) > most:
        raise limit.refusal("The maze")
