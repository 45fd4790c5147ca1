"""Calls `explore` once, and tells the calls that are the search from those of its helpers.

Any function that is given a location is noted. Afterwards only `explore` is kept, and the helper
to which it hands the search, if it does not call itself.
"""

from collections import Counter
from typing import Any

from mazemouse.checker.trace import Halt
from mazemouse.checker.watching.probe import Call, Probe, Watcher
from mazemouse.checker.watching.values import as_location, is_pair, text_of
from mazemouse.core.events import Action, Event
from mazemouse.core.words import Location, Status

METHOD = "explore"
NOTES = (Action.LINES, Action.VARIABLES)
Function = tuple[str, int]
"""A name, and the line that defines it."""


class CallWatcher(Watcher):
    def __init__(self, probe: Probe) -> None:
        super().__init__(probe)
        self._open: set[Call] = set()
        """The calls that were given a location, and have not returned yet."""
        self._running: Counter[Function] = Counter()
        self._recursions: Counter[Function] = Counter()
        self._behind: dict[int, Call] = {}
        """The call behind each ENTER and LEAVE, by the event's index."""
        self._failed: set[int] = set()
        """The indexes of the LEAVEs that were an exception passing through."""

    def search(self, model: Any, start: Location) -> None:
        self.probe.begin()
        model.explore(start)

    def called(self, call: Call, arguments: tuple[Any, ...]) -> None:
        loc = _location_among(arguments)
        if not loc:
            return
        self._note(call, Action.ENTER, loc)
        self._open.add(call)
        if self._running[call.function]:
            self._recursions[call.function] += 1
        self._running[call.function] += 1
        if self._recursions[call.function] > 5 * self.probe.cells + 20:
            self.probe.halt(Halt.TOO_MANY_CALLS)

    def returned(self, call: Call, has_failed: bool) -> None:
        if call not in self._open:
            return
        if call.name == METHOD and call.answer is Status.NO_EXIT_FOUND:
            self.probe.halt(Halt.TRUTHY_NO)
        self._open.remove(call)
        self._running[call.function] -= 1
        self._note(call, Action.LEAVE, None, has_failed)

    def stopped(self) -> None:
        """The calls that an uncaught exception ended never returned: the mouse stays there."""
        events = self.probe.events
        unwinding = len(events)
        while unwinding and (
            unwinding - 1 in self._failed or events[unwinding - 1].action in NOTES
        ):
            unwinding -= 1
        events[unwinding:] = [event for event in events[unwinding:] if event.action in NOTES]

    def events(self) -> list[Event]:
        helper = self._searching_helper()
        kept = []
        entered: list[tuple[Location | None, bool]] = []
        for index, event in enumerate(self.probe.events):
            is_kept = event.action is not Action.MOVE  # the mouse is where the newest call is
            if event.action in (Action.ENTER, Action.LEAVE):
                call = self._behind[index]
                if call.function != helper and call.name != METHOD:
                    continue
                if event.action is Action.LEAVE:
                    _, is_kept = entered.pop()
                else:  # the helper's first call, on the start, is explore's over again
                    is_kept = call.name == METHOD or entered != [(event.loc, True)]
                    entered.append((event.loc, is_kept))
            if is_kept:
                kept.append(event)
        return kept

    def _note(
        self, call: Call, action: Action, loc: Location | None, has_failed: bool = False
    ) -> None:
        probe = self.probe
        if probe.stop:
            return
        if call.name == METHOD or self._running[call.function]:
            probe.end_step()
        self._behind[len(probe.events)] = call
        if has_failed:
            self._failed.add(len(probe.events))
        probe.note(action, loc, _yes_or_no(call.answer))

    def _searching_helper(self) -> Function | None:
        recursing = [function for function, _ in self._recursions.most_common()]
        if not recursing or any(name == METHOD for name, _ in recursing):
            return None
        return recursing[0]


def _location_among(arguments: tuple[Any, ...]) -> Location | None:
    """The location that a function was given, as one argument or as two."""
    numbers = [value for value in arguments if type(value) is int]
    return as_location(next(filter(is_pair, [*arguments, numbers[:2]]), None))


def _yes_or_no(answer: Any) -> bool | str | None:
    """A yes that is not `True` is put in words, so that no one is told that they returned True."""
    if answer is None or type(answer) is bool:
        return answer
    if isinstance(answer, int | list | tuple | str) and not answer:
        return False
    return f"{text_of(answer)}, which counts as True"
