"""A replay as text: the maze and the stack, each cut to the room that it has."""

from rich.text import Text

from mazemouse.core.words import Location
from mazemouse.drawing.palette import LOOK_OF, css, glyph
from mazemouse.engine.grid import KIND, MOUSE
from mazemouse.replay.replay import Replay

MARK = "!"


def maze_text(replay: Replay, width: int, height: int) -> Text:
    """It follows the marked cell, or else the mouse. A mark off the grid is just past the edge."""
    marked = replay.marked
    focus = marked or replay.location(replay.mouse)
    rows = _in_view(focus.row, height, replay.rows)
    columns = _in_view(focus.column, width // 2, replay.columns)
    top = max(rows.start, 0)
    left = max(columns.start, 0)
    codes = replay.picture(slice(top, rows.stop), slice(left, columns.stop)).tolist()
    lines = []
    for row in rows:
        line = Text()
        for column in columns:
            is_marked = Location(row, column) == marked
            if replay.is_on_grid(Location(row, column)):
                line.append(*_cell(codes[row - top][column - left], is_marked))
            else:
                line.append(2 * MARK if is_marked else "  ", "bold")
        lines.append(line)
    return Text("\n", no_wrap=True).join(lines)


def _in_view(focus: int, room: int, length: int) -> range:
    """The rows or columns that keep one in view. They move half a screen at a time."""
    lowest = min(focus, 0)
    end = max(focus + 1, length)
    page = max(room // 2, 1)
    first = (focus - room // 4) // page * page
    first = max(min(first, end - room), lowest)
    return range(first, min(first + room, end))


def _cell(code: int, is_marked: bool) -> tuple[str, str]:
    """Its two characters, and their style."""
    look = LOOK_OF[code]
    if not is_marked:
        return glyph(code), f"bold {css(look.ink)} on {css(look.colour)}"
    sign = "M" if KIND[code] == MOUSE else glyph(code)[0]
    return sign + MARK, "bold reverse"


def memory_text(replay: Replay, width: int, height: int) -> Text:
    """A stack stands on the floor, and a queue hangs from its heading."""
    lesson = replay.lesson
    if not lesson.memory:
        return Text()
    rows = [Text()]
    if taken := replay.just_taken:
        rows = [Text(f"{'-':>5} {taken.text} {taken.note}", "italic")]
    room = max(height - 2, 1)
    if replay.depth > room:
        room = max(room - 1, 1)
    for position, entry in enumerate(replay.entries(0, room)):
        row = Text(f"{replay.end_at(position):>5} ")
        row.append(entry.text, "reverse" if entry.is_new else "")
        row.append(f" {entry.note}")
        rows.append(row)
    if replay.depth > room:
        rows.append(Text(f"      and {replay.depth - room:,} more"))
    if lesson.terms.piles:
        rows = [Text()] * (height - 1 - len(rows)) + rows
    heading = Text(f"{lesson.memory}: {replay.depth:,}", "bold")
    for row in rows:
        row.truncate(width, overflow="ellipsis")
    return Text("\n", no_wrap=True).join([heading, *rows])
