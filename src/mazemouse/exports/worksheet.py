"""A PDF in black and white: a page for each student, then the answer key, two to a page."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from mazemouse.core.files import replacing
from mazemouse.core.words import MESSAGES
from mazemouse.exports.puzzles import MOST_STEPS, Puzzle

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 42
COLUMNS = {"Step": 0.12, "Push or pop": 0.28, "Mouse at": 0.22, "Top of stack": 0.24, "Depth": 0.14}
TASK = (
    "Lead the mouse (M) to the exit (X).",
    "In each step, look west, north, east,",
    "then south, and act on the first that fits:",
    "",
    "The exit: stop. It is found.",
    "A white cell with no track: mark a track,",
    "    push the mouse's cell, and move there.",
    "If none fits: mark a track, pop a cell, and",
    "    move to it. If the stack is now empty,",
    "    stop. There is no way out.",
    "",
    "A cell is [row, column]. You may not",
    "need every row of the table.",
)


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


def write_worksheet(puzzles: list[Puzzle], paper: str, path: Path) -> None:
    width, height = PAPERS[paper]
    inner = Box(MARGIN, height - MARGIN, width - 2 * MARGIN, height - 2 * MARGIN)
    half = inner._replace(height=inner.height / 2 - 10)
    with replacing(path) as stream:
        pdf = Canvas(stream, (width, height), invariant=True)
        pdf.setTitle("Backtracking with a stack")
        for number, puzzle in enumerate(puzzles, 1):
            _sheet(pdf, inner, number, puzzle)
            pdf.showPage()
        for number, puzzle in enumerate(puzzles, 1):
            _key(
                pdf, half if number % 2 else half._replace(top=MARGIN + half.height), number, puzzle
            )
            if number % 2 == 0 or number == len(puzzles):
                pdf.showPage()
        pdf.save()


def _sheet(pdf: Canvas, box: Box, number: int, puzzle: Puzzle) -> None:
    figure, table = _heading(pdf, box, f"Maze {number}", "Name: " + "_" * 34)
    bottom = _maze(pdf, figure, puzzle)
    outcome = ["", "", "Is there a way out?     yes     no"]
    _lines(pdf, figure.left, bottom - 28, 10.5, [*TASK, *outcome])
    _table(pdf, table, puzzle.rows[:1], 10)


def _key(pdf: Canvas, box: Box, number: int, puzzle: Puzzle) -> None:
    figure, table = _heading(pdf, box, f"Answer key: maze {number}", str(puzzle.recipe))
    bottom = _maze(pdf, figure, puzzle, with_route=True)
    _lines(pdf, figure.left, bottom - 22, 11, [MESSAGES[puzzle.status]])
    _table(pdf, table, puzzle.rows, 8.5)


def _heading(pdf: Canvas, box: Box, title: str, aside: str) -> tuple[Box, Box]:
    """Gives the places for the maze and for the table."""
    pdf.setFont("Helvetica-Bold", 17)
    pdf.drawString(box.left, box.top - 14, title)
    pdf.setFont("Helvetica", 11)
    pdf.drawRightString(box.left + box.width, box.top - 14, aside)
    top, height = box.top - 30, box.height - 30
    figure = Box(box.left, top, 0.41 * box.width, 0.45 * box.width)
    return figure, Box(box.left + 0.45 * box.width, top, 0.55 * box.width, height)


def _lines(pdf: Canvas, left: float, top: float, size: float, lines: list[str]) -> None:
    pdf.setFont("Helvetica", size)
    for number, line in enumerate(lines):
        pdf.drawString(left, top - 1.45 * size * number, line)


def _maze(pdf: Canvas, box: Box, puzzle: Puzzle, with_route: bool = False) -> float:
    """Gives the height on the page of the maze's lower edge."""
    maze, rim = puzzle.maze, 14
    rows, columns = maze.size
    side = min((box.width - rim) / columns, (box.height - rim) / rows)

    def middle(row: float, column: float) -> tuple[float, float]:
        return box.left + rim + (column + 0.5) * side, box.top - rim - (row + 0.5) * side

    pdf.setLineWidth(0.6)
    pdf.setFillGray(0.25)
    for (row, column), is_wall in np.ndenumerate(maze.walls):
        pdf.rect(*middle(row + 0.5, column - 0.5), side, side, fill=int(is_wall))
    pdf.setFillGray(0)
    pdf.setFont("Helvetica", min(10, 0.7 * side))
    for row in range(rows):
        pdf.drawRightString(box.left + rim - 4, middle(row, 0)[1] - 3, str(row))
    for column in range(columns):
        pdf.drawCentredString(middle(0, column)[0], box.top - rim + 4, str(column))
    pdf.setLineWidth(side / 12)
    pdf.setLineCap(1)
    pdf.lines([(*middle(*a), *middle(*b)) for a, b in pairwise(puzzle.route) if with_route])
    pdf.setFont("Helvetica-Bold", 0.6 * side)
    for letter, place in (("M", maze.start), ("X", maze.exits[0])):
        x, y = middle(*place)
        pdf.setFillGray(1)
        pdf.circle(x, y, 0.4 * side, stroke=0, fill=1)
        pdf.setFillGray(0)
        pdf.drawCentredString(x, y - 0.21 * side, letter)
    return box.top - rim - rows * side


def _table(pdf: Canvas, box: Box, filled: list[tuple[str, ...]], size: float) -> None:
    blanks = [()] * (MOST_STEPS + 1 - len(filled))
    rows = [tuple(COLUMNS), *((str(step), *row) for step, row in enumerate([*filled, *blanks]))]
    edges = (box.left + box.width * np.cumsum([0, *COLUMNS.values()])).tolist()
    height = box.height / len(rows)
    pdf.setLineWidth(0.5)
    pdf.grid(edges, [box.top - height * number for number in range(len(rows) + 1)])
    for number, row in enumerate(rows):
        pdf.setFont("Helvetica" if number else "Helvetica-Bold", size)
        for (left, right), text in zip(pairwise(edges), row, strict=False):
            pdf.drawCentredString(
                (left + right) / 2, box.top - height * (number + 0.5) - size / 3, text
            )
