"""What each kind of cell, and each ring, means, in a few words."""

from mazemouse.drawing.themes import MARKED, POINTED
from mazemouse.engine.grid import (
    EXIT,
    FRONTIER,
    MOUSE,
    QUEUED,
    ROUTE,
    TRACK,
    TRAIL,
    VISITED,
    WALL,
)

LEGEND = {
    MOUSE: "mouse",
    EXIT: "exit",
    WALL: "wall",
    ROUTE: "track: route so far",
    TRACK: "track: dead end",
    QUEUED: "in the queue",
    VISITED: "taken from the queue",
    TRAIL: "route found",
    FRONTIER: "on the frontier",
}
RINGS = {MARKED: "the sentence's cell", POINTED: "the cell you point at"}
