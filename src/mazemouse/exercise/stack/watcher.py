"""Calls `search_maze` until the search has ended, and follows its stack."""

from typing import Any

from mazemouse.checker.watching.lists import ListWatcher
from mazemouse.checker.watching.values import tidy
from mazemouse.core.events import Action
from mazemouse.core.words import Location, Status


class StackWatcher(ListWatcher):
    given = "self.stack"
    add = Action.PUSH
    take = Action.POP
    has_locals = False

    def search(self, model: Any, start: Location) -> None:
        probe = self.probe
        self.begin()
        for _ in range(probe.most_calls):
            probe.line = None
            answer = model.search_maze()
            probe.line = probe.line or probe.method_line
            self.compare()
            probe.end_step()
            if type(answer) is bool or not isinstance(answer, int) or answer not in range(3):
                probe.note(Action.RETURN, value=tidy(repr(answer))[:60])
                return
            if not isinstance(answer, Status):
                probe.remarks.add("plain-numbers")
            probe.note(Action.RETURN, value=int(answer))
            if answer != Status.SEARCHING:
                return
