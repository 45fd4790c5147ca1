"""The parts of a worksheet's page, in black and white: text, a maze and a table of steps."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

from mazemouse.core.maze import Maze
from mazemouse.core.words import Location

PLAIN = "Helvetica"
BOLD = "Helvetica-Bold"
PROSE = 10.5  # the size of its print
RIM = 14  # for the numbers of rows and columns
LARGEST_CELL = 44


class Box(NamedTuple):
    """In points. Heights on a page are measured upwards."""

    left: float
    top: float
    width: float
    height: float

    def below(self, top: float) -> "Box":
        return self._replace(top=top, height=self.height - (self.top - top))

    def column(self, start: float, end: float) -> "Box":
        """The part between two shares of the width."""
        return self._replace(left=self.left + start * self.width, width=(end - start) * self.width)


class Table(NamedTuple):
    columns: dict[str, float]
    filled: Sequence[tuple[str, ...]]
    """The answers, from step 0. The rows after them are left blank."""
    print_size: float


def draw_heading(pdf: Canvas, box: Box, title: str, aside: str) -> Box:
    """Gives the room that is left under it, as `draw_maze` does."""
    pdf.setFont(BOLD, 17)
    pdf.drawString(box.left, box.top - 14, title)
    room = box.width - pdf.stringWidth(title) - 20
    pdf.setFont(PLAIN, min(11, room / max(pdf.stringWidth(aside, PLAIN, 1), 1)))
    pdf.drawRightString(box.left + box.width, box.top - 14, aside)
    return box.below(box.top - 30)


def draw_paragraphs(pdf: Canvas, box: Box, paragraphs: Sequence[str]) -> None:
    pdf.setFont(PLAIN, PROSE)
    y = box.top - PROSE
    for paragraph in paragraphs:
        for line in simpleSplit(paragraph, PLAIN, PROSE, box.width):
            y -= 1.35 * PROSE
            pdf.drawString(box.left, y, line)
        y -= 0.6 * PROSE


def draw_maze(pdf: Canvas, box: Box, maze: Maze, route: Sequence[Location]) -> Box:
    rows, columns = maze.size
    tallest = min(box.width, 0.68 * box.height)
    side = min((box.width - RIM) / columns, (tallest - RIM) / rows, LARGEST_CELL)

    def middle(row: float, column: float) -> tuple[float, float]:
        return box.left + RIM + (column + 0.5) * side, box.top - RIM - (row + 0.5) * side

    pdf.setLineWidth(0.6)
    pdf.setFillGray(0.25)
    for (row, column), is_wall in np.ndenumerate(maze.walls):
        left, bottom = middle(row + 0.5, column - 0.5)
        pdf.rect(left, bottom, side, side, fill=int(is_wall))

    pdf.setFillGray(0)
    pdf.setFont(PLAIN, min(10, 0.6 * side))
    for row in range(rows):
        _, y = middle(row, 0)
        pdf.drawRightString(box.left + RIM - 4, y - 3, str(row))
    for column in range(columns):
        x, _ = middle(0, column)
        pdf.drawCentredString(x, box.top - RIM + 4, str(column))

    pdf.setLineWidth(side / 12)
    pdf.setLineCap(1)
    for here, there in pairwise(route):
        pdf.line(*middle(*here), *middle(*there))

    _draw_letter(pdf, "M", *middle(*maze.start), side)
    for loc in maze.exits:
        _draw_letter(pdf, "X", *middle(*loc), side)
    return box.below(box.top - RIM - rows * side)


def _draw_letter(pdf: Canvas, letter: str, x: float, y: float, side: float) -> None:
    pdf.setFont(BOLD, 0.6 * side)
    pdf.setFillGray(1)
    pdf.circle(x, y, 0.4 * side, stroke=0, fill=1)
    pdf.setFillGray(0)
    pdf.drawCentredString(x, y - 0.21 * side, letter)


def draw_table(pdf: Canvas, box: Box, steps: range, table: Table) -> None:
    """It has a row for each of these steps."""
    columns, filled, size = table
    rows = [tuple(columns)]
    for step in steps:
        answers = filled[step] if step < len(filled) else ()
        rows.append((str(step), *answers))
    shares = accumulate(columns.values(), initial=0.0)
    edges = [box.left + share * box.width for share in shares]
    height = box.height / len(rows)
    pdf.setLineWidth(0.5)
    pdf.grid(edges, [box.top - height * number for number in range(len(rows) + 1)])
    for number, row in enumerate(rows):
        pdf.setFont(BOLD if number == 0 else PLAIN, size)
        y = box.top - height * (number + 0.5) - size / 3
        for (left, right), text in zip(pairwise(edges), row, strict=False):
            pdf.drawCentredString((left + right) / 2, y, text)
