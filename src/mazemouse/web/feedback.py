"""A report as a piece of a web page. A feedback page wraps it, and a notebook shows it as it is."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from markupsafe import Markup, escape

from mazemouse.checker.report import Mistake, Report
from mazemouse.core.errors import MazeError
from mazemouse.core.words import Cell
from mazemouse.drawing.palette import LOOKS, WHITE, css
from mazemouse.engine.grid import CODE_OF
from mazemouse.player.guests import mistake_replay
from mazemouse.web.element import colour_rules
from mazemouse.web.pages import player_tag, render

# An id in the selector, though no element has it, puts these rules above a notebook's own.
ROOT = ":is(#mazemouse-feedback, .mazemouse-feedback)"


class Line(NamedTuple):
    number: int
    text: str
    is_marked: bool

    @property
    def indent(self) -> str:
        return self.text.removesuffix(self.text.lstrip()).expandtabs(4)


def prose(text: str) -> Markup:
    """A sentence in which `code` is shown as code, and a location never breaks across lines."""
    html = re.sub(r"`([^`]+)`", r'<code translate="no">\1</code>', str(escape(text)))
    return Markup(re.sub(r"\[-?\d+, -?\d+\]", r'<span class="place">\g<0></span>', html))


def feedback_html(report: Report) -> Markup:
    listings = _listings(report)
    mistakes = []
    for mistake in report.mistakes:
        mistakes.append((mistake, _excerpt(mistake), _player(report, mistake)))
    html = render(
        "mazemouse.web",
        "feedback.html",
        report=report,
        mistakes=mistakes,
        has_players=any(player for _, _, player in mistakes),
        listings=listings,
        styles=_styles(),
        prose=prose,
    )
    return Markup(html)


@cache
def _styles() -> Markup:
    rules = (files("mazemouse.web") / "templates" / "feedback.css").read_text("utf-8")
    for cell in Cell:
        look = LOOKS[CODE_OF[cell]]
        ink = css(WHITE if cell is Cell.WALL else look.ink)
        rules += f":scope td.{cell.value}{{background:{css(look.colour)};color:{ink}}}"
    return Markup(rules.replace(":scope", ROOT) + colour_rules(ROOT))


def _listings(report: Report) -> dict[str, list[Line]]:
    """Each of the student's files, by name."""
    marked = {(mistake.file, mistake.line) for mistake in report.mistakes}
    listings = {}
    for file in report.submission.files():
        if file.text.strip():
            texts = file.text.rstrip().split("\n")
            listings[file.name] = [
                Line(number, text, (file.name, number) in marked)
                for number, text in enumerate(texts, 1)
            ]
    return listings


def _excerpt(mistake: Mistake) -> list[Line]:
    return [Line(number, text, number == mistake.line) for number, text in mistake.excerpt()]


def _player(report: Report, mistake: Mistake) -> Markup | None:
    try:
        replay = mistake_replay(report.submission, mistake)
        if not replay:
            return None
        replay.ending = f"{mistake.title}."  # the words above the player say the rest
        return player_tag(replay)
    except MazeError:  # too long for a page; the maze is still shown
        return None
