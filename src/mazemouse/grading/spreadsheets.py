"""CSV as Excel and course sites write it, and as they want it."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from charset_normalizer import from_bytes

from mazemouse.core.errors import MazeError

MOST_BYTES = 2**26
FORMULA = re.compile(r"\s*[=+@-]")
HARMLESS = re.compile(r"[+-]?[\d.,]*")  # a number, or the dash that Moodle writes for nothing


def tables_in(data: bytes) -> dict[str, list[list[str]]]:
    """The rows of a file, as they are with each separator."""
    if len(data) > MOST_BYTES:
        raise MazeError(f"The roster is too large: the limit is {MOST_BYTES:,} bytes.")
    # Only Unicode says what it is. In any other encoding, we would be guessing at people's names.
    text = from_bytes(data, threshold=float("inf"), cp_isolation=["utf_8", "utf_16"]).best()
    if text is None or "\0" in str(text):
        raise MazeError(
            "The roster is not text in an encoding that we can tell. "
            'If it is your table of names, open it and save it as "CSV UTF-8".'
        )
    csv.field_size_limit(MOST_BYTES)  # Moodle's sheet holds whatever students typed in
    lines = io.StringIO(str(text), newline="").readlines()
    return {each: list(csv.reader(lines, delimiter=each)) for each in "\t;,"}


def as_csv(rows: Iterable[Sequence[str]], separator: str = ",") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    # Without the mark at its start, Excel takes UTF-8 for its local encoding.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def as_text(cell: str) -> str:
    """So that a spreadsheet does not take a student's words for a formula."""
    return f"'{cell}" if FORMULA.match(cell) and not HARMLESS.fullmatch(cell) else cell
