"""Calls `search_maze` until the search has ended, and follows its stack."""

from typing import Any

from mazemouse.checker.trace import Halt
from mazemouse.checker.watching.probe import Call, Watcher, tidy
from mazemouse.checker.watching.stacks import StackWatch, as_location, watch_stack
from mazemouse.core.events import Action
from mazemouse.core.words import Location, Status


class StackWatcher(Watcher):
    _stack = StackWatch({}, "")

    def search(self, model: Any, start: Location) -> None:
        probe = self.probe
        self._stack = watch_stack(probe.source, model, probe.module)
        self._note_stack()
        probe.begin()
        for _ in range(probe.most_calls):
            probe.line = None
            answer = model.search_maze()
            probe.line = probe.line or probe.method_line
            self._note_stack()
            probe.end_step()
            if type(answer) is bool or not isinstance(answer, int) or answer not in range(3):
                probe.note(Action.RETURN, value=tidy(repr(answer))[:60])
                return
            if not isinstance(answer, Status):
                probe.remarks.add("plain-numbers")
            probe.note(Action.RETURN, value=int(answer))
            if answer != Status.SEARCHING:
                return

    def look_again(self) -> None:
        if self._stack.has_changed():
            self._note_stack()

    def returned(self, call: Call, has_failed: bool) -> None:
        self.look_again()

    def _note_stack(self) -> None:
        for action, entry, index in self._stack.changes():
            self.probe.note(action, as_location(entry), index)
        if self._stack.depth > 8 * self.probe.cells + 100:
            self.probe.halt(Halt.ENDLESS)
