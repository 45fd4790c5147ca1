"""The keys that the window and the terminal share."""

from collections.abc import Callable
from typing import NamedTuple

from mazemouse.player.player import Player
from mazemouse.player.session import Session


class Key(NamedTuple):
    label: str
    qt: tuple[str, ...]
    textual: str
    act: Callable[[Session], None]

    def press(self, session: Session) -> None:
        session.player.notice = ""
        self.act(session)


def _player(act: Callable[[Player], None]) -> Callable[[Session], None]:
    return lambda session: act(session.player)


# A lecturer's clicker sends Page Down and Page Up.
KEYS = {
    "toggle": Key("Start or pause", ("Space",), "space", Session.toggle),
    "forward": Key("Step forward", ("Right", "PgDown"), "right,pagedown", _player(Player.forward)),
    "back": Key("Step back", ("Left", "PgUp"), "left,pageup", _player(Player.back)),
    "dead_end": Key("Next dead end", ("D",), "d,D", _player(Player.to_dead_end)),
    "end": Key("Last step", ("End",), "end", _player(Player.to_end)),
    "start": Key("First step", ("Home",), "home", _player(Player.to_start)),
    "faster": Key("Faster", ("Up",), "up", _player(Player.faster)),
    "slower": Key("Slower", ("Down",), "down", _player(Player.slower)),
    "new": Key("New Maze", ("N",), "n,N", Session.new_maze),
    "search": Key("Next search", ("S",), "s,S", Session.next_search),
    "code": Key("Code", ("P",), "p,P", Session.toggle_code),
    "recursion": Key("As recursion", ("R",), "r,R", Session.toggle_recursion),
    "mended": Key("As it should go", ("A",), "a,A", Session.toggle_mended),
    "cancel": Key("Cancel", ("Esc",), "escape", Session.cancel),
}

WINDOW_KEYS = KEYS | {"quiz": Key("Where next?", ("G",), "", _player(Player.toggle_quiz))}
