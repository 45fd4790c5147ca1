"""The colours round the maze, light and dark. The maze's own are the same in both."""

from typing import NamedTuple


class Theme(NamedTuple):
    paper: str
    card: str
    ink: str
    soft: str
    line: str
    mark: str
    """Behind what has just changed."""
    good: str
    bad: str


LIGHT = Theme(
    "#f6f1e6", "#ffffff", "#2b2318", "#655b4c", "#d6ccb8", "#ffe49a", "#1a7031", "#b3261e"
)
DARK = Theme("#1e1b17", "#2c2821", "#f4ecdc", "#cdc3b1", "#4d4639", "#5c480e", "#6fd389", "#ff8a80")

GO = "#1d7a35"
"""The button that sets the mouse going."""
POINTED = "#0a6cff"
MARKED = "#c013c0"
RINGS = {MARKED: "the sentence's cell", POINTED: "the cell you point at"}
