"""A recording's grid at one step, and the means to move to any other."""

from mazemouse.core.words import Location, Status
from mazemouse.engine.grid import (
    KIND,
    MOUSE,
    Array,
    inside,
    location_of,
    offsets_for,
)
from mazemouse.replay.marks import facing, stamp
from mazemouse.replay.recording import KEYFRAME_GAP, Recording

EVERYTHING = slice(None)


class Playhead:
    def __init__(self, recording: Recording, step: int = 0) -> None:
        self.recording = recording
        self.rows, self.columns = recording.size
        self.offsets: list[int] = offsets_for(self.columns).tolist()
        self.cells = recording.keyframes[0].copy()
        self._applied = 0
        self.seek(step)

    def seek(self, step: int) -> None:
        self.step = min(max(step, 0), self.recording.steps)
        where, old, new = self.recording.changes
        applied, wanted = self._applied, int(self.recording.ends[self.step])
        if abs(wanted - applied) > KEYFRAME_GAP:
            keyframe = min(wanted // KEYFRAME_GAP, len(self.recording.keyframes) - 1)
            self.cells[:] = self.recording.keyframes[keyframe]
            applied = keyframe * KEYFRAME_GAP
        # Where an index is repeated, NumPy keeps the last value: undoing must run backwards.
        if wanted >= applied:
            self.cells[where[applied:wanted]] = new[applied:wanted]
        else:
            self.cells[where[wanted:applied][::-1].copy()] = old[wanted:applied][::-1].copy()
        self._applied = wanted

    @property
    def status(self) -> Status:
        return self.recording.status if self.at_end else Status.SEARCHING

    @property
    def at_end(self) -> bool:
        return self.step == self.recording.steps

    @property
    def mouse(self) -> int:
        return int(self.recording.mouse[self.step])

    @property
    def came_from(self) -> int:
        return int(self.recording.mouse[max(self.step - 1, 0)])

    @property
    def depth(self) -> int:
        return int(self.recording.depth[self.step])

    @property
    def facing(self) -> int:
        return facing(self.cells, self.offsets, self.came_from, self.mouse, self.status)

    @property
    def mouse_code(self) -> int:
        """What to draw on the mouse's cell."""
        code = int(self.cells[self.mouse])
        missing = self.recording.draws_own_mouse and KIND[code] != MOUSE
        return code if missing else MOUSE + self.facing

    def picture(self, rows: slice = EVERYTHING, columns: slice = EVERYTHING) -> Array:
        """The codes to draw for part of the grid, or all of it, with the mouse put in."""
        picture = inside(self.cells, self.columns)[rows, columns].copy()
        down, across = range(self.rows)[rows], range(self.columns)[columns]
        stamp(picture, down, across, self.location(self.mouse), self.mouse_code)
        return picture

    def location(self, cell: int) -> Location:
        return location_of(cell, self.columns)
