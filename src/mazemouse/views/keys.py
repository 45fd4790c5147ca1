"""The keys that the window and the terminal share."""

from collections.abc import Callable
from typing import NamedTuple

from mazemouse.player.show import Show


class Key(NamedTuple):
    label: str
    qt: tuple[str, ...]
    textual: str
    act: Callable[[Show], None]

    def press(self, show: Show) -> None:
        show.notice = ""
        self.act(show)


KEYS = {
    "toggle": Key("Start or pause", ("Space",), "space", Show.toggle),
    "forward": Key("Step forward", ("Right",), "right", lambda show: show.player.forward()),
    "back": Key("Step back", ("Left",), "left", lambda show: show.player.back()),
    "dead_end": Key("Next dead end", ("D",), "d,D", lambda show: show.player.to_dead_end()),
    "end": Key("Last step", ("End",), "end", lambda show: show.player.to_end()),
    "start": Key("First step", ("Home",), "home", lambda show: show.player.to_start()),
    "faster": Key("Faster", ("Up",), "up", lambda show: show.player.faster()),
    "slower": Key("Slower", ("Down",), "down", lambda show: show.player.slower()),
    "new": Key("New Maze", ("N",), "n,N", Show.new_maze),
    "search": Key("Next search", ("S",), "s,S", Show.next_search),
    "code": Key("Pseudocode", ("P",), "p,P", Show.toggle_code),
    "recursion": Key("As recursion", ("R",), "r,R", Show.toggle_recursion),
    "cancel": Key("Cancel", ("Esc",), "escape", Show.cancel),
}
