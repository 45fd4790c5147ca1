"""The shape of a lesson: what it says of each step, and what it asks before one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from mazemouse.core.events import Variable
from mazemouse.core.words import Location

Now = TypeVar("Now")
"""What a lesson reads: a replay, at the step that is to be told."""


class Caption(NamedTuple):
    sentence: str
    lines: Collection[int] = ()
    """The lines of the lesson's code that this step took, counting from 1."""
    marked: Location | None = None
    """The cell that the sentence is about. It may be a wall, or off the grid."""
    variables: Sequence[Variable] = ()

    @property
    def labels(self) -> dict[Location, str]:
        """The names of the variables that hold each location."""
        names: dict[Location, list[str]] = {}
        for variable in self.variables:
            if variable.loc:
                names.setdefault(variable.loc, []).append(variable.name)
        return {loc: ", ".join(each) for loc, each in names.items()}

    @property
    def values(self) -> list[str]:
        return [f"{variable.name} = {variable.text}" for variable in self.variables]


class Question(NamedTuple):
    """Where will the mouse go from here?"""

    answers: tuple[Location, ...]
    """Each of these is right."""
    near: tuple[str, ...] = ()
    """For a mouse that walks: why not west, north, east or south, and why it does not stay."""


class Questioner(NamedTuple, Generic[Now]):
    """How a search plays "Where next?"."""

    ask: Callable[[Now], Question]
    prompt: str
    """It may name the `{cursor}`."""
    by_kind: Mapping[int, str]
    """Why the mouse does not go to any other cell, by the kind of cell that it is."""
    otherwise: str
    walks: bool
    """The mouse goes to a cell beside it, so an arrow key is a whole guess."""
    choice: str
    """The name of the button that chooses the mouse's own cell, or the cursor's."""


class Terms(NamedTuple):
    """The words for one kind of memory."""

    measure: str = "length"
    taken_out: str = "taken"
    first: str = ""
    """What the end where entries come off is called."""
    last: str = ""
    piles: bool = False
    """Whether it is drawn standing on the floor, and growing upwards."""
    entry: str = "{}"


TERMS = {
    "Stack": Terms("depth", "popped", first="top", piles=True),
    "Calls": Terms("depth", "returned", first="top", piles=True, entry="explore({})"),
    "Queue": Terms(first="front", last="back"),
}


class Lesson(NamedTuple, Generic[Now]):
    title: str
    memory: str
    """The name of what the search remembers with."""
    code: str
    tell: Callable[[Now], Caption]
    """Reads what a step did from the recording. It decides nothing."""
    questioner: Questioner[Now] | None = None
    has_sentinel: bool = False
    is_students: bool = False
    pushes_are_calls: bool = False
    """Whether to show each push as a call, with the cell that the mouse went on to."""

    @property
    def terms(self) -> Terms:
        return TERMS.get(self.memory, Terms())
