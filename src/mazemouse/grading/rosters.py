"""Reads a roster, and gives it back with the marks. A site's gradebook is a row of FORMS."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from mazemouse.core.errors import MazeError
from mazemouse.core.words import listed
from mazemouse.grading.spreadsheets import as_csv, as_text, tables_in

MOST_TITLE_ROWS = 5  # that may stand above the header

# The headers of the columns that say who a student is.
FIRST_NAME = r"(student )?(first|given|fore) ?names?"
LAST_NAME = r"(student )?(last|family|sur) ?name"
NAME = r"((student|pupil|learner)('?s)? ?)?(full ?)?names?|(student|pupil|learner)s?"
LOGIN = r"(.+ |student|orgdefined|net|s)?id|(id|student|pupil) (number|no\.?)|number|"
LOGIN += r"login|user ?name|e-?mail( address)?"
SECTION = r"sections?|period|class"
GROUP = r"group( name)?"
POINTS = r"points( possible)?|out of|max(imum)? (points|marks?|score)"  # a row that is no student
WHOLE_NAME = re.compile(r"[^\W\d][^\d@]* [^\d@]+")  # two words or more


class Form(NamedTuple):
    site: str
    key: str
    """The header of the column by which the site knows its students."""
    marks: str
    """The header of a column of marks. Its groups are `title`, and maybe `points`."""
    kept: str
    """The headers that go back, beside those that say who. No other mark may be touched."""
    is_key_in_export: bool = True
    unmarked: str = ""
    """What the site writes for work that has no mark yet."""


FORMS = [
    Form("Moodle", "identifier", r"(?P<title>Grade)", kept=".*"),
    Form(
        "Moodle's gradebook",
        "id number|email address",
        r"(?!course total)(assignment: )?(?P<title>.+) \(Real\)",
        kept="",
        is_key_in_export=False,
        unmarked="-",
    ),
    Form("Canvas", "id", r"(?P<title>.+) \(\d+\)", kept="root account"),
    Form(
        "Brightspace",
        "orgdefinedid|username",
        r"(?P<title>.+) Points Grade( <Numeric MaxPoints:(?P<points>[\d.,]*).*>)?",
        kept="end-of-line indicator",
        is_key_in_export=False,
    ),
    Form(
        "Blackboard",
        "username",
        # A column that Blackboard works out, such as the total, says "up to".
        r"(?P<title>(?!.*: up to ).+?) ?(\[.*?(?P<points>\d[\d.,]*)[^[]*\])? ?\|\d+",
        kept="",
        unmarked="Needs (Grading|Marking)",
    ),
]
PLAIN = Form("", "", r"(?P<title>Mark|Grade|Score|Points|.*\bMaze\b.*)", ".*", False)
"""Any other table with a column of names."""


class WhichColumnError(MazeError):
    def __init__(self, message: str, choices: list[str]) -> None:
        super().__init__(message)
        self.choices = choices


class Person(NamedTuple):
    row: int
    name: str
    id: str
    logins: tuple[str, ...] = ()
    """Their logins, student numbers and addresses."""
    section: str = ""
    group: str = ""
    mark: str = ""
    """What the roster has for this assignment already."""


class Roster:
    def __init__(self, data: bytes, column: str | None = None, points: float | None = None) -> None:
        self.form, self._separator, self._rows, self._top = _table_in(data)
        self._header = list(map(_tidy, self._rows[self._top - 1])) if self._top else []
        width = len(self._header) or max(map(len, self._rows))
        self._column = self._choose_column(column) if self._header else width
        for row in self._rows[self._top :]:
            if "".join(row[width:]).strip():
                raise MazeError(f'In the roster, "{row[0]}" has more cells than the header.')
            row[:] = (row + [""] * (width + 1))[: max(width, self._column + 1)]
        if width == 1:
            self._separator = ","
        self.people = [each for row in range(self._top, len(self._rows)) if (each := self._at(row))]
        if not self.people:
            raise MazeError("The roster has no one on it.")
        self.assignment = self._header[self._column] if self._header else "Mark"
        stated = self._stated_points()
        self.stated_points = number_in(stated)
        """What the site says that the assignment is worth."""
        self.points = points or self.stated_points
        if (self.form.site or stated) and not self.points:
            raise MazeError(
                "The roster does not say what the assignment is worth. Give --points N."
            )
        is_plain_with_semicolons = not self.form.site and self._separator == ";"
        self._has_commas = is_plain_with_semicolons or bool(re.search(r",\d{1,2}$", stated))

    def filled(self, marks: Mapping[Person, str]) -> bytes:
        rows = [list(row) for row in self._rows]
        teachers_own = [self._column, *self._columns("feedback comments")]
        for person in self.people:
            row = rows[person.row]
            row[:] = [cell if at in teachers_own else as_text(cell) for at, cell in enumerate(row)]
            mark = marks.get(person)
            if mark and not (person.mark and number_in(mark) == number_in(person.mark)):
                row[self._column] = mark.replace(".", ",") if self._has_commas else mark
        if not self.form.site:
            if self._top:
                rows[self._top - 1] = self._header
            return as_csv(rows, self._separator)
        who = (self.form.key, FIRST_NAME, LAST_NAME, NAME, LOGIN, SECTION, self.form.kept)
        kept = sorted({self._column, *self._columns("|".join(who))})
        table = [self._header, *filter(any, rows[self._top :])]
        return as_csv([[row[column] for column in kept] for row in table])

    def _columns(self, pattern: str) -> list[int]:
        return _columns_in(self._header, pattern)

    def _cells(self, row: list[str], pattern: str) -> list[str]:
        """Brightspace writes # before an id, and a spreadsheet may write .0 after one."""
        cells = [_tidy(row[column]).lstrip("#") for column in self._columns(pattern)]
        return [cell.removesuffix(".0") for cell in cells if cell]

    def _at(self, number: int) -> Person | None:
        row = self._rows[number]
        halves = self._cells(row, FIRST_NAME) + self._cells(row, LAST_NAME)
        name = "".join(self._cells(row, NAME)[:1]) if self._header else _tidy(row[0])
        if len(halves) > 1:
            name = " ".join(halves)
        elif halves and f" {halves[0]} " not in f" {name} ".replace(",", " "):
            name = _tidy(f"{name} {halves[0]}")  # under `Name` and `Surname`
        keys = [key.removeprefix("Participant ") for key in self._cells(row, self.form.key)]
        if not (keys if self.form.site else name) or re.fullmatch(POINTS, name, re.I):
            return None
        # Canvas's own id is not one that students know.
        logins = self._cells(row, f"(?!id$)({LOGIN})" if self.form.site else LOGIN)
        id = next(iter(keys + logins), "")
        mark = row[self._column].strip()
        return Person(
            number,
            name or id,
            id,
            tuple(logins),
            section=", ".join(self._cells(row, SECTION)),
            group=", ".join(self._cells(row, GROUP)),
            mark="" if re.fullmatch(self.form.unmarked, mark) else mark,
        )

    def _choose_column(self, wanted: str | None) -> int:
        titles = {}
        for column in self._columns(self.form.marks):
            found = re.fullmatch(self.form.marks, self._header[column], re.IGNORECASE)
            titles[column] = found["title"] if found else self._header[column]
        columns = list(titles)
        if wanted:
            columns = [at for at in titles if titles[at].casefold() == wanted.strip().casefold()]
            columns = columns or self._columns(re.escape(_tidy(wanted.replace("_", " "))))
        if len(columns) == 1 and (columns[0] in titles or not self.form.site):
            return columns[0]
        if not columns and not self.form.site:
            self._header.append(wanted or "Mark")
            return len(self._header) - 1
        choices = listed([f'"{self._header[column]}"' for column in titles])
        problem = f'no one assignment "{wanted}"' if wanted else "several assignments"
        message = f"The roster has {problem}. Name one of these with --column: {choices}."
        raise WhichColumnError(message, [self._header[column] for column in titles])

    def _stated_points(self) -> str:
        """Moodle has a column for them, some sites a part of the header, and the rest a row."""
        for row in self._rows[self._top :]:
            if _columns_in(row, POINTS):
                return row[self._column].strip()
            if maximum := self._cells(row, "maximum grade"):
                return maximum[0]
        found = re.fullmatch(self.form.marks, self.assignment, re.IGNORECASE)
        return found.groupdict("").get("points", "") if found else ""


def number_in(text: str) -> float | None:
    """None for 7.125 too, which is thousands in some countries.

    >>> [number_in(text) for text in ("10.00", "7,5", "1,000.00", "EX", "7.125")]
    [10.0, 7.5, 1000.0, None, None]
    """
    if not (found := re.fullmatch(r"(\d+|\d[\d.,]*(?=[.,]))(?:[.,](\d{1,2}|\d{4,}))?", text)):
        return None
    whole = re.sub(r"\D", "", found[1])
    return float(f"{whole}.{found[2] or 0}")


def _columns_in(header: list[str], pattern: str) -> list[int]:
    """`first_name` is `First name`."""
    cells = [_tidy(cell.replace("_", " ")) for cell in header]
    return [at for at, cell in enumerate(cells) if cell and re.fullmatch(pattern, cell, re.I)]


def _tidy(cell: str) -> str:
    return " ".join(cell.split())


def _table_in(data: bytes) -> tuple[Form, str, list[list[str]], int]:
    """The form, the separator, the rows, and how many of them lie above the first student."""
    tables = tables_in(data)
    headers = [
        (separator, rows, number + 1)
        for separator, rows in tables.items()
        for number in [at for at, row in enumerate(rows) if any(row)][: MOST_TITLE_ROWS + 1]
    ]
    headers.sort(key=lambda each: -sum(map(bool, each[1][each[2] - 1])))  # a title has few cells
    for form in [*FORMS, PLAIN]:
        needed = [form.key, form.marks] if form.site else [f"{NAME}|{LAST_NAME}|{FIRST_NAME}"]
        for separator, rows, top in headers:
            if all(_columns_in(rows[top - 1], pattern) for pattern in needed):
                return form, separator, rows, top
    # With no header, the names come first. They may hold commas.
    for separator, rows in tables.items():
        names = [row[0] for row in rows if row]
        is_split = not any(";" in name or name.count(",") > 1 for name in names)
        if is_split and 2 * sum(bool(WHOLE_NAME.fullmatch(name)) for name in names) > len(names):
            return PLAIN, separator, rows, 0
    raise MazeError(
        "The roster has no column of names that we can find. Give your site's gradebook with its "
        'headers in English, or any table with "Name" above the names.'
    )
