"""One recording with its lesson: all that a view shows of one search."""

from typing import NamedTuple

from mazemouse.core.maze import Maze
from mazemouse.core.words import MESSAGES, Status
from mazemouse.lessons.lesson import Lesson, Told
from mazemouse.lessons.table import LESSONS
from mazemouse.replay.playhead import Playhead
from mazemouse.replay.recorder import record_search
from mazemouse.replay.recording import Recording

SENTINEL = (
    "An extra copy of the start, so that the mouse looks again from there before it gives up."
)


class Entry(NamedTuple):
    """A row of the stack or queue."""

    cell: int
    text: str
    note: str
    is_new: bool


class Lane(Playhead):
    def __init__(self, recording: Recording, lesson: Lesson, ending: str | None = None) -> None:
        super().__init__(recording)
        self.lesson = lesson
        self.ending = MESSAGES[recording.status] if ending is None else ending
        """The message for when the last step is reached."""

    @classmethod
    def searching(cls, maze: Maze, search: str) -> "Lane":
        return cls(record_search(maze, search), LESSONS[search])

    @property
    def told(self) -> Told:
        return self.lesson.tell(self)

    def entries(self, first: int, count: int) -> list[Entry]:
        """Some rows of the stack, top first; or of the queue, front first."""
        memory = self.recording.memory
        rows = [
            (int(memory.cell[index]), index, 0 < self.step == memory.added[index])
            for index in memory.held(self.step, min(first + count, self.depth))[max(first - 1, 0) :]
        ]
        if self.lesson.mouse_is_top:  # the mouse's own call comes in, and the sentinel goes
            grew = self.depth > self.recording.depth[max(self.step - 1, 0)]
            rows = [(self.mouse, 0, grew)] * (first == 0) + [(c, i, False) for c, i, _ in rows]
        elif first:
            del rows[:1]
        entries = []
        for place, (cell, index, is_new) in enumerate(
            rows[: min(count, self.depth - first)], first
        ):
            is_sentinel = self.lesson.has_sentinel and place == self.depth - 1
            note = (
                "sentinel" * is_sentinel if memory.total is None else f"total {memory.total[index]}"
            )
            entries.append(Entry(cell, self.label(cell), note, bool(is_new)))
        return entries

    @property
    def just_taken(self) -> Entry | None:
        """The entry that this step took off, if it took the first one."""
        memory = self.recording.memory
        for index in memory.held(self.step - 1, 1):
            if memory.taken[index] == self.step:
                cell = self.came_from if self.lesson.mouse_is_top else int(memory.cell[index])
                return Entry(cell, self.label(cell), self.lesson.verbs[1], False)
        return None

    def label(self, cell: int) -> str:
        return self.lesson.entry.format(self.location(cell) if cell else "?")

    @property
    def figures(self) -> dict[str, str]:
        """What two searches are compared by, so far."""
        found = self.status is Status.EXIT_FOUND
        return {
            "steps": f"{self.step:,}",
            "visited": f"{self.recording.visited(self.step):,}",
            "most held": f"{self.recording.deepest[self.step]:,}",
            "route": f"{self.recording.moves:,}" if found else "none" if self.at_end else "…",
        }
