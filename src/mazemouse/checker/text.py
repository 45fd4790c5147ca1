"""A report, as `check` prints it."""

import textwrap
from collections.abc import Iterator

from mazemouse.checker.board import Board
from mazemouse.checker.report import Mistake, Report
from mazemouse.core.words import harmless

WIDTH = 76
LONGEST_LINE = 200


def report_text(report: Report) -> str:
    """What was printed comes first, so that however long it is, the mistake stays in view."""
    parts = []
    if report.printed:
        heading = f"On the maze {report.sample.board.short}, your code printed:"
        parts.append(_section(heading, _printed(report)))
    for mistake in report.mistakes:
        parts.append(_section(f"{mistake.title.upper()}  ({mistake.name})", _explained(mistake)))
    for note in report.notes:
        parts.append(textwrap.fill(f"Note: {note}", WIDTH))
    to_do = [f"  to do: {name}" for name, passed in report.checks.items() if not passed]
    parts.append("\n".join([report.verdict, *to_do]) if report.score > 1 else report.verdict)
    return harmless("\n\n".join(parts))


def _section(heading: str, paragraphs: Iterator[str]) -> str:
    return heading + "\n\n" + textwrap.indent("\n\n".join(paragraphs), "  ")


def _printed(report: Report) -> Iterator[str]:
    lines = []
    for step, text in report.printed:
        label = f"step {step}: "
        for line in text.expandtabs().splitlines():
            lines.append(label + line)
            label = " " * len(label)
    yield "\n".join(lines)


def _explained(mistake: Mistake) -> Iterator[str]:
    yield textwrap.fill(mistake.account, WIDTH)
    if mistake.line:
        yield "\n".join(_excerpt(mistake))
        yield textwrap.fill(mistake.about_line, WIDTH)
    if mistake.step is not None:
        yield f"See step {mistake.step} on this maze (M mouse, X exit, W wall, P path):"
        yield "\n".join(_numbered(mistake.attempt.board))
        if mistake.rule:
            yield textwrap.fill(mistake.rule, WIDTH)
        if mistake.routes:
            yield textwrap.indent(mistake.routes, "  ")
        if command := mistake.replay(mistake.submission):
            yield f"Watch it:  {command}"


def _excerpt(mistake: Mistake) -> Iterator[str]:
    yield f"{mistake.file}, line {mistake.line}:"
    for number, text in mistake.excerpt():
        pointer = ">" if number == mistake.line else " "
        yield f"{pointer} {number:>3} | {text.expandtabs(4)[:LONGEST_LINE]}".rstrip()


def _numbered(board: Board) -> Iterator[str]:
    _, columns = board.size
    yield "       " + " ".join(str(column % 10) for column in range(columns))
    for row, letters in enumerate(board.rows):
        yield f"  {row:>3}  {' '.join(letters)}"
