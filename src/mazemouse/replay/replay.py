"""A recording with its lesson, at one step: all that a view shows of one search."""

from copy import copy
from typing import NamedTuple

from mazemouse.core.events import TAKES, Step
from mazemouse.core.words import DIRECTIONS, MESSAGES, Location, Status
from mazemouse.engine.grid import (
    IN_WALL,
    KIND,
    MOUSE,
    WALL,
    Array,
    inside,
    location_of,
    offsets_for,
)
from mazemouse.replay.lesson import Caption, Lesson
from mazemouse.replay.marks import facing, stamp
from mazemouse.replay.recording import KEYFRAME_GAP, Recording

EVERYTHING = slice(None)
SENTINEL = "sentinel"
WHY_A_SENTINEL = (
    "an extra copy of the start, so that the mouse looks again from there before it gives up"
)
HINTS = {SENTINEL: f"The sentinel is {WHY_A_SENTINEL}."}
"""What a note means, for when it is pointed at."""


class Entry(NamedTuple):
    """A row of the stack or queue."""

    loc: Location | None
    """None where a student's code put in something that is not on the grid."""
    text: str
    note: str
    is_new: bool = False


class Replay:
    def __init__(
        self,
        recording: Recording,
        lesson: Lesson["Replay"],
        ending: str | None = None,
        opens_at: int = 0,
    ) -> None:
        self.recording = recording
        self.lesson = lesson
        self.ending = MESSAGES[recording.status] if ending is None else ending
        """The message for when the last step is reached."""
        self.opens_at = opens_at
        """The step that a view shows first."""
        self.printout: dict[int, str] = {}
        """What a student's code printed, for each step in which it printed anything."""
        self.mended: Replay | None = None
        """A student's search as it should go, as far as the step that this one opens at."""
        self.is_mended = False
        self.rows, self.columns = recording.size
        self.offsets = offsets_for(self.columns)
        self.cells = recording.keyframes[0].copy()
        self._applied = 0
        self.seek(opens_at)

    def copy(self) -> "Replay":
        """Another, at the same step, which can be moved without disturbing this one."""
        other = copy(self)
        other.cells = self.cells.copy()
        return other

    def prepare(self) -> None:
        """Do now the slow work that a view's first look at it would set off."""
        _ = self.did, self.entries(0, 1)

    def seek(self, step: int) -> None:
        self.step = min(max(step, 0), self.recording.steps)
        self._did: Step | None = None
        where, old, new = self.recording.changes
        applied = self._applied
        wanted = int(self.recording.ends[self.step])
        if abs(wanted - applied) > KEYFRAME_GAP:
            keyframe = min(wanted // KEYFRAME_GAP, len(self.recording.keyframes) - 1)
            self.cells[:] = self.recording.keyframes[keyframe]
            applied = keyframe * KEYFRAME_GAP
        if wanted >= applied:
            self.cells[where[applied:wanted]] = new[applied:wanted]
        else:
            # Where an index is repeated, NumPy keeps the last value: undoing must run backwards.
            cells = where[wanted:applied][::-1].copy()
            self.cells[cells] = old[wanted:applied][::-1].copy()
        self._applied = wanted

    @property
    def status(self) -> Status:
        return self.recording.status if self.at_end else Status.SEARCHING

    @property
    def at_end(self) -> bool:
        return self.step == self.recording.steps

    @property
    def ending_steps(self) -> set[int]:
        """Where the ending is told. One that opens at a student's slip tells it there as well."""
        last = self.recording.steps
        return {last, self.opens_at or last}

    @property
    def mood(self) -> str:
        """What kind of news the ending is."""
        is_good = self.recording.status is Status.EXIT_FOUND or self.is_mended
        return "good" if is_good else "bad"

    @property
    def did(self) -> Step:
        """What this step did."""
        if self._did is None:
            self._did = self.recording.step(self.step)
        return self._did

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
    def heading(self) -> str:
        return DIRECTIONS[self.facing]

    @property
    def mouse_code(self) -> int:
        """What to draw on the mouse's cell."""
        code = int(self.cells[self.mouse])
        if self.recording.draws_own_mouse and KIND[code] != MOUSE:
            return code
        if self.lesson.is_students and self.recording.keyframes[0][self.mouse] == WALL:
            return IN_WALL
        return MOUSE + self.facing

    def picture(self, rows: slice = EVERYTHING, columns: slice = EVERYTHING) -> Array:
        """The codes to draw for part of the grid, or all of it, with the mouse put in."""
        picture = inside(self.cells, self.columns)[rows, columns].copy()
        down = range(self.rows)[rows]
        across = range(self.columns)[columns]
        stamp(picture, down, across, self.location(self.mouse), self.mouse_code)
        return picture

    def is_on_grid(self, loc: Location) -> bool:
        return 0 <= loc.row < self.rows and 0 <= loc.column < self.columns

    def location(self, cell: int) -> Location:
        return location_of(cell, self.columns)

    @property
    def caption(self) -> Caption:
        return self.lesson.tell(self)

    @property
    def marked(self) -> Location | None:
        """Where to draw the caption's mark: a cell that is off the grid is just past its edge."""
        loc = self.caption.marked
        if loc is None:
            return None
        row = min(max(loc.row, -1), self.rows)
        column = min(max(loc.column, -1), self.columns)
        return Location(row, column)

    def entries(self, first: int, count: int) -> list[Entry]:
        """Some rows of the stack, top first; or of the queue, front first."""
        end = min(first + count, self.depth)
        indexes = self.recording.memory.held(self.step, end)
        return [self.entry(index) for index in indexes[first:]]

    def entry(self, index: int) -> Entry:
        """One of all the entries that the recording's memory ever held."""
        memory = self.recording.memory
        cell = int(memory.cell[index])
        total = memory.total_of(index)
        added = int(memory.added[index])
        if self.lesson.pushes_are_calls:
            cell = int(self.recording.mouse[added])
        note = ""
        if total is not None:
            note = f"total {total}"
        elif self.lesson.has_sentinel and added == 0:
            note = SENTINEL
        return self._entry(self.location(cell), note, is_new=0 < added == self.step)

    @property
    def just_taken(self) -> Entry | None:
        """The entry that this step took off."""
        taken = self.did.places(*TAKES)
        if not taken:
            return None
        loc = self.did.start if self.lesson.pushes_are_calls else taken[0]
        return self._entry(loc, self.lesson.terms.taken_out, is_new=False)

    def _entry(self, place: Location, note: str, is_new: bool) -> Entry:
        loc = place if self.is_on_grid(place) else None
        return Entry(loc, self.lesson.terms.entry.format(loc or "?"), note, is_new)

    @property
    def widest_entry(self) -> str:
        """As wide as the text of any row, so that a panel can keep one width."""
        corner = Location(self.rows - 1, self.columns - 1)
        return self.lesson.terms.entry.format(corner)

    def end_at(self, position: int) -> str:
        """The name of the end of the stack or queue that a row is at, if it is at one."""
        if position == 0:
            return self.lesson.terms.first
        if 0 < position == self.depth - 1:
            return self.lesson.terms.last
        return ""

    @property
    def figures(self) -> dict[str, str]:
        """What two searches are compared by, so far."""
        if self.status is Status.EXIT_FOUND:
            route = f"{self.recording.moves:,}"
        elif self.at_end:
            route = "none"
        else:
            route = "…"
        return {
            "steps": f"{self.step:,}",
            "visited": f"{self.recording.visited(self.step):,}",
            "most held": f"{self.recording.deepest[self.step]:,}",
            "route": route,
        }
