"""Finds the list that serves a search as its stack or queue, by watching what really changes.

On a maze of its own, a `Survey` counts how every list within reach grows and shrinks, and names
one. A `ListWatcher` then follows that one. A variable is named by its path: "self.stack.items".
"""

from collections import deque
from dataclasses import dataclass
from operator import is_
from typing import Any

from mazemouse.checker.board import Board
from mazemouse.checker.trace import Halt
from mazemouse.checker.watching.probe import Call, Probe, Watcher
from mazemouse.checker.watching.values import as_location, is_data, variables_of
from mazemouse.core.events import Action
from mazemouse.core.splice import gone_and_new
from mazemouse.core.words import Location

SURVEYED = str(Board.of("PPPWPW/PWPPPW/PPMWPW/WWPWWX").walled())
"""It has loops and dead ends, and no way out, so a search must add and take many times."""
SURVEYED_LINES = 6000  # several times what that takes


def list_at(probe: Probe, path: list[str]) -> Any:
    value = probe.owners.get(path[0])
    for name in path[1:]:
        value = variables_of(value).get(name)
    return value if isinstance(value, list | deque) or type(value) is tuple else ()


@dataclass
class _Tally:
    path: list[str]
    last: Any
    length: int
    adds: int = 0
    takes: int = 0
    in_place: int = 0
    """Those that changed the list itself, and did not make another."""

    def count(self, now: Any) -> None:
        if now is self.last or _is_continued(self.last, now):
            self.adds += len(now) > self.length
            self.takes += len(now) < self.length
        self.in_place += now is self.last
        self.last = now
        self.length = len(now)


def _is_continued(old: Any, new: Any) -> bool:
    """Whether a new list is the old one, longer or shorter, as `queue = queue[1:]` makes."""
    from_the_front = all(map(is_, old, new))
    from_the_back = all(map(is_, reversed(old), reversed(new)))
    return bool(old and new) and (from_the_front or from_the_back)


class Survey:
    def __init__(self, probe: Probe, given: str, has_locals: bool) -> None:
        self._probe = probe
        self._given = given.split(".")
        self._has_locals = has_locals
        self._tallies: dict[str, _Tally] = {}
        self._seen_lines: set[int | None] = set()
        self._lines_left = SURVEYED_LINES

    def look_again(self) -> None:
        probe = self._probe
        for tally in self._tallies.values():
            now = list_at(probe, tally.path)
            if now is not tally.last or len(now) != tally.length:
                tally.count(now)
        if probe.line not in self._seen_lines:  # only a line's first run makes a new variable
            self._seen_lines.add(probe.line)
            self._find_lists()
        self._lines_left -= 1
        if self._lines_left == 0:
            probe.halt(Halt.ENDLESS)

    def _find_lists(self) -> None:
        for owner, thing in self._probe.owners.items():
            if self._has_locals or not _is_local(owner):
                for name, value in list(variables_of(thing).items()):
                    self._consider([owner, name])
                    if is_data(value):
                        for inner in list(variables_of(value)):
                            self._consider([owner, name, inner])

    def _consider(self, path: list[str]) -> None:
        now = list_at(self._probe, path)
        if now != () and not path[1].startswith("_StudentModel"):
            self._tallies.setdefault(".".join(path), _Tally(path, now, len(now)))

    def choice(self) -> str:
        """The list that both grows and shrinks most. The one that we gave goes first, if used."""

        def claim(name: str) -> tuple[int, ...]:
            tally = self._tallies[name]
            is_given = tally.path[:2] == self._given
            both_ways = min(tally.adds, tally.takes)
            in_place = min(both_ways, tally.in_place)
            return is_given and both_ways, in_place, both_ways, is_given, tally.takes, tally.adds

        used = []
        for name, tally in self._tallies.items():
            if tally.takes or (tally.adds and not _is_local(tally.path[0])):
                used.append(name)
        return max(used, key=claim, default=".".join(self._given))


def _is_local(owner: str) -> bool:
    return owner.endswith("()")


class ListWatcher(Watcher):
    """Notes what is added to one list and taken from it, in a run that is shown."""

    given: str
    """The list that the model offers."""
    add: Action
    take: Action
    has_locals: bool
    """Whether the whole search is one call, so that a local variable can last through it."""

    def __init__(self, probe: Probe) -> None:
        super().__init__(probe)
        self.survey: Survey | None = None
        self.memory = ""
        """The name of the list to follow, once a survey has found it."""
        self._path: list[str] = []
        self._last: Any = ()
        self._entries: list[Any] = []
        self._held: list[tuple[int, Location | None]] = []
        """Each entry's identity and location, oldest first, wherever the list keeps it."""

    def begin_survey(self) -> Survey:
        self.survey = Survey(self.probe, self.given, self.has_locals)
        return self.survey

    def begin(self) -> None:
        """What the list holds once the model has been made is what it starts with."""
        self._path = self.memory.split(".") if self.memory else []
        self.look_again()
        self.probe.begin()

    def location_of(self, entry: Any) -> Location | None:
        return as_location(entry)

    def taking(self, loc: Location | None) -> None:
        """An entry is about to be noted as taken."""

    def returned(self, call: Call, has_failed: bool) -> None:
        self.look_again()

    def look_again(self) -> None:
        """Quick enough for every line: it sees only a new list, or a new length."""
        if self.survey:
            self.survey.look_again()
        elif self._path:
            now = list_at(self.probe, self._path)
            if now is not self._last or len(now) != len(self._entries):
                self.compare()

    def compare(self) -> None:
        if not self._path:
            return
        old = self._entries
        self._last = list_at(self.probe, self._path)
        self._entries = list(self._last)
        gone, new = gone_and_new(list(map(id, old)), list(map(id, self._entries)))
        added = [self._entries[index] for index in new]
        for index in reversed(gone):
            stayed = [at for at, entry in enumerate(added) if entry is old[index]]
            if stayed:  # it only moved, as a heap's entries do
                del added[stayed[0]]
            else:
                self._note_taken(id(old[index]), index)
        for entry in added:
            loc = self.location_of(entry)
            self._held.append((id(entry), loc))
            self.probe.note(self.add, loc)
        if len(self._held) > 4 * self.probe.cells + 100:
            self._path = []  # it has run away, and there is no more to learn from it
            self.probe.is_shown = False

    def _note_taken(self, identity: int, index: int) -> None:
        if self._held[index][0] != identity:
            index = [each for each, _ in self._held].index(identity)
        _, loc = self._held.pop(index)
        self.taking(loc)
        self.probe.note(self.take, loc, index)
