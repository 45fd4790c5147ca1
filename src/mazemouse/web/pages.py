"""Fills in the HTML templates, and puts players into pages. Everything put in is escaped."""

from functools import cache
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from mazemouse.core.maze import Maze
from mazemouse.formats import chunk
from mazemouse.replay.replay import Replay
from mazemouse.web.element import colour_rules, element_script
from mazemouse.web.player import player_data

WITHOUT_SCRIPTS = (
    "The maze cannot be shown here, because scripts are blocked. "
    "Download this file, and open it in an up-to-date browser."
)
"""A player that has started hides the text that is inside its tag."""


@cache
def player_script() -> Markup:
    """A page needs this once, for any number of players. More copies do no harm."""
    return Markup(f"<script>{element_script()}</script>")


def player_tag(replay: Replay, *flags: str) -> Markup:
    """A player. The flags are:

    no-code      it does not offer the code, which the page shows
    whole-page   while it is shown, it hears the keys that are pressed anywhere on the page
    follows      it has no buttons, and the page moves it with `seek(step)`
    """
    data = as_json(player_data(replay))
    tag = Markup("<maze-player {} data-replay='{}'>{}</maze-player>")
    return tag.format(" ".join(flags), data, WITHOUT_SCRIPTS)


def as_json(value: object) -> Markup:
    """Compact, and safe inside a script element or single quotes."""
    return htmlsafe_json_dumps(value, separators=(",", ":"))


def page(replay: Replay, title: str, maze: Maze | None = None) -> str:
    """One offline page that is a player and nothing else. It can be opened as its maze again."""
    comment = chunk.comment(maze) if maze else ""
    return render("mazemouse.web", "replay.html", title=title, replay=replay, maze=Markup(comment))


def render(packages: str, template: str, **values: Any) -> str:
    return _environment(packages).get_template(template).render(values)


@cache
def _environment(packages: str) -> Environment:
    """The templates of these packages may extend base.html, and call the functions above."""
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(each) for each in ("mazemouse.web", *packages.split())]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.globals["player_script"] = player_script
    environment.globals["player_tag"] = player_tag
    environment.globals["colours"] = Markup(colour_rules(":root"))
    return environment
