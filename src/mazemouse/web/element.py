"""Joins the files in parts/ into one script, which defines <maze-player> and <maze-grid>.

They are ordinary modules. A page that is one file cannot import, so they share a block instead.
"""

import json
import re
from importlib.resources import files

from mazemouse.drawing.palette import LOOKS, css
from mazemouse.drawing.themes import DARK, GO, LIGHT, MARKED, POINTED, Theme
from mazemouse.engine.grid import EXIT, MOUSE
from mazemouse.web.tiles import tiles_data

FOLDER = files("mazemouse.web") / "parts"
IMPORTS_AND_EXPORTS = re.compile(r"^import .*;$|^export ", re.MULTILINE)
INDENTS_AND_COMMENTS = re.compile(r"^\s*(//.*|/\*.*\*/)?\n|^ +|(?<=;) // .*", re.MULTILINE)
SPACES_IN_CSS = re.compile(r"([{}:;,])\s+")
RING_COLOURS = {
    "pointed": POINTED,
    "marked": MARKED,
    "mouse": css(LOOKS[MOUSE].colour),
    "exit": css(LOOKS[EXIT].colour),
}


def element_script() -> str:
    rings = "".join(f".{name}{{color:{colour}}}" for name, colour in RING_COLOURS.items())
    prepared = {
        "tiles": tiles_data(),
        "colours": colour_rules(":host") + rings,
        "grid": _shadow("grid.html", "grid.css"),
        "player": _shadow("player.html", "player.css", "controls.css", "panels.css", "memory.css"),
    }
    names = sorted(file.name for file in FOLDER.iterdir() if file.name.endswith(".js"))
    modules = IMPORTS_AND_EXPORTS.sub("", _read(*names))
    return f"""\
"use strict";
if (!customElements.get("maze-player")) {{
const PREPARED = {json.dumps(prepared, separators=(",", ":"))};
{modules}
customElements.define("maze-grid", MazeGrid);
customElements.define("maze-player", MazePlayer);
}}"""


def colour_rules(selector: str) -> str:
    """The themes as CSS variables. Paper is always light."""

    def rule(scheme: str, theme: Theme) -> str:
        colours = theme._asdict() | RING_COLOURS | {"go": GO}
        variables = "".join(f"--{name}:{colour};" for name, colour in colours.items())
        return f"{selector}{{color-scheme:{scheme};{variables}}}"

    light = rule("light", LIGHT)
    dark = rule("dark", DARK)
    return f"{light}@media screen and (prefers-color-scheme:dark){{{dark}}}"


def _shadow(markup: str, *styles: str) -> str:
    rules = SPACES_IN_CSS.sub(r"\1", _read(*styles))
    return f"<style>{rules}</style>{_read(markup)}".replace("\n", " ")


def _read(*names: str) -> str:
    text = "".join((FOLDER / name).read_text("utf-8") for name in names)
    return INDENTS_AND_COMMENTS.sub("", text)
