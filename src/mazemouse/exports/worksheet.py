"""A PDF: a sheet for each student, and then the answer key."""

from pathlib import Path
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from mazemouse.core.files import replacing
from mazemouse.core.targets import signed
from mazemouse.core.words import MESSAGES, Location
from mazemouse.exports import printing
from mazemouse.exports.printing import Box, Table
from mazemouse.exports.puzzles import STEPS_ON_A_SHEET, Puzzle
from mazemouse.exports.tracings import TRACINGS

TITLES = "|".join(tracing.title for tracing in TRACINGS.values())
A_WORKSHEET = signed("a worksheet", rf"/Title \(({TITLES})\)".encode())
PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 42
MOST_BESIDE_TABLE = 15
"""A maze with more rows or columns has a page to itself, and its table comes after."""
STEPS_A_COLUMN = 30
SMALL_PRINT = 8.5


class Version(NamedTuple):
    """What differs between a puzzle's sheet and its key."""

    title: str
    aside: str
    route: list[Location]
    paragraphs: list[str]
    table: Table


def write_worksheet(
    puzzles: list[Puzzle], paper: str, path: Path, search: str = "backtrack"
) -> int:
    """Gives the number of the page on which the key starts."""
    tracing = TRACINGS[search]
    width, height = PAPERS[paper]
    page = Box(MARGIN, height - MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)
    with replacing(path) as stream:
        pdf = Canvas(stream, (width, height), invariant=True)
        pdf.setTitle(tracing.title)
        for number, puzzle in enumerate(puzzles, 1):
            name = "Name: " + "_" * 34
            table = Table(tracing.columns, puzzle.rows[:1], print_size=10)
            sheet = Version(f"Maze {number}", name, [], tracing.task, table)
            _draw_pages(pdf, page, puzzle, sheet)
        key_starts: int = pdf.getPageNumber()
        _draw_keys(pdf, page, puzzles, tracing.columns)
        pdf.save()
    return key_starts


def _draw_keys(pdf: Canvas, page: Box, puzzles: list[Puzzle], columns: dict[str, float]) -> None:
    """Two to a page, if each fits one sheet."""
    are_short = all(_is_small(each) and len(each.rows) <= STEPS_ON_A_SHEET + 1 for each in puzzles)
    upper = page._replace(height=page.height / 2 - 10)
    lower = upper._replace(top=MARGIN + upper.height)
    for number, puzzle in enumerate(puzzles, 1):
        title = f"Answer key: maze {number}"
        table = Table(columns, puzzle.rows, SMALL_PRINT)
        key = Version(title, puzzle.source, puzzle.route, [MESSAGES[puzzle.status]], table)
        if not are_short:
            _draw_pages(pdf, page, puzzle, key)
        elif number % 2 == 1:
            _draw_first_page(pdf, upper, puzzle, key)
        else:
            _draw_first_page(pdf, lower, puzzle, key)
            pdf.showPage()


def _is_small(puzzle: Puzzle) -> bool:
    return max(puzzle.maze.size) <= MOST_BESIDE_TABLE


def _draw_pages(pdf: Canvas, page: Box, puzzle: Puzzle, version: Version) -> None:
    """The table fills its last page, so that its length does not give the answer away."""
    step = _draw_first_page(pdf, page, puzzle, version)
    pdf.showPage()
    table = version.table._replace(print_size=SMALL_PRINT)
    while step < len(puzzle.rows):
        room = printing.draw_heading(pdf, page, f"{version.title}, continued", version.aside)
        for column in (room.column(0, 0.49), room.column(0.51, 1)):
            printing.draw_table(pdf, column, range(step, step + STEPS_A_COLUMN), table)
            step += STEPS_A_COLUMN
        pdf.showPage()


def _draw_first_page(pdf: Canvas, box: Box, puzzle: Puzzle, version: Version) -> int:
    """Gives the first step that it had no room for."""
    room = printing.draw_heading(pdf, box, version.title, version.aside)
    steps = range(0)
    if _is_small(puzzle):
        steps = range(STEPS_ON_A_SHEET + 1)
        printing.draw_table(pdf, room.column(0.45, 1), steps, version.table)
        room = room.column(0, 0.41)
    room = printing.draw_maze(pdf, room, puzzle.maze, version.route)
    printing.draw_paragraphs(pdf, room, version.paragraphs)
    return steps.stop
