"""The `StudentModel` that a student's code is given while it is watched."""

from collections.abc import Sequence
from typing import Any

from mazemouse.checker.watching.probe import Probe
from mazemouse.checker.watching.values import as_location
from mazemouse.core.events import Action
from mazemouse.core.words import Cell
from mazemouse.exercise.student import StudentModel

_mouse_loc: Any = StudentModel.mouse_loc


class WatchedModel(StudentModel):
    """It adds no plain name of its own, because a student's class might use the same."""

    __probe__: Probe

    def __init__(self, maze: Any = None) -> None:
        probe = self.__probe__
        super().__init__(maze or probe.maze)
        if self is probe.model:  # a class may answer two exercises: the probe knows which it is
            super().__setitem__(self.mouse_loc, probe.start)

    def __getitem__(self, loc: Sequence[int]) -> Cell:
        probe = self.__probe__
        if probe.is_shown and self is probe.model:
            probe.look(loc)
        return StudentModel.__getitem__(self, loc)

    def __setitem__(self, loc: Sequence[int], cell: Cell) -> None:
        is_change = StudentModel.__getitem__(self, loc) is not cell
        StudentModel.__setitem__(self, loc, cell)
        if is_change and self is self.__probe__.model:
            self.__probe__.note(Action.PUT, as_location(loc), cell)

    @_mouse_loc.setter  # type: ignore[untyped-decorator]
    def mouse_loc(self, loc: Sequence[int]) -> None:
        _mouse_loc.fset(self, loc)
        probe = self.__probe__
        if self is probe.model:
            probe.watcher.look_again()  # `mouse_loc = stack.pop()` pops first
            probe.note(Action.MOVE, as_location(loc))
