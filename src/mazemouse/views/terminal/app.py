"""Lays the panels out, and forwards keys to the session."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widget import Widget
from textual.widgets import Static

from mazemouse.core.words import counted, harmless
from mazemouse.player.session import Session
from mazemouse.player.setup import Setup
from mazemouse.replay.replay import Replay
from mazemouse.views.keys import KEYS
from mazemouse.views.listing import code_listing, printed_listing
from mazemouse.views.terminal.listing_view import ListingView
from mazemouse.views.terminal.panels import maze_text, memory_text

HELP = "Space start  ←→ step  Home End  D dead end  ↑↓ speed  N new  P code  Q quit"
MORE_HELP = "S next search  R as recursion"
STUDENTS_HELP = "Space start  ←→ step  A as it should go  P code  O printed  J K scroll  Q quit"


class Panel(Widget):
    """Draws the first replay with one of the functions in `panels`."""

    def __init__(self, session: Session, draw: Callable[[Replay, int, int], Text], id: str) -> None:
        super().__init__(id=id)
        self._session = session
        self._draw = draw

    def render(self) -> Text:
        replays = self._session.player.replays
        return self._draw(replays[0], *self.size) if replays else Text()


class TerminalApp(App[None]):
    """Pseudocode goes beside the maze. A student's code or output goes under it, at full width."""

    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key.textual, f"key('{name}')", priority=True) for name, key in KEYS.items()),
        Binding("o,O", "toggle_printed", priority=True),
        Binding("j,J", "scroll_listing(1)", priority=True),
        Binding("k,K", "scroll_listing(-1)", priority=True),
        Binding("q,Q,ctrl+c", "quit", priority=True),
    ]
    CSS = """
    Horizontal { height: 1fr; }
    #maze { max-width: 50%; }
    Vertical { padding-left: 2; }
    #title { height: auto; max-height: 5; }
    #pseudocode { height: 10; }
    #memory { height: 1fr; }
    #listing { height: 1fr; border-top: solid $foreground 50%; }
    #sentence { height: auto; min-height: 2; }
    #message { height: auto; min-height: 1; text-style: bold; }
    #message.shown { text-style: bold reverse; }
    #help { height: 1; color: $text-muted; }
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__()
        self.session = Session(setup)
        self._shows_printed = False

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Panel(self.session, maze_text, "maze")
            with Vertical():
                yield Static(id="title", markup=False)
                yield ListingView("pseudocode")
                yield Panel(self.session, memory_text, "memory")
        yield ListingView("listing")
        yield Static(id="sentence", markup=False)
        yield Static(id="message", markup=False)
        yield Static(STUDENTS_HELP if self.session.setup.code else HELP, id="help")

    def on_mount(self) -> None:
        self.query(ListingView).set(display=False)
        self.set_interval(1 / 60, self._tick)
        self._draw()

    def on_unmount(self) -> None:
        self.session.cancel()

    def action_key(self, name: str) -> None:
        if name == "code" and self._shows_printed:
            self._shows_printed = False
            self.session.shows_code = True
        else:
            KEYS[name].press(self.session)
        self._draw()

    def action_toggle_printed(self) -> None:
        self._shows_printed = bool(self.session.setup.code) and not self._shows_printed
        self._draw()

    def action_scroll_listing(self, direction: int) -> None:
        view = self.query_one("#listing", ListingView)
        view.scroll_relative(y=direction * max(view.size.height // 2, 1), animate=False)

    def _tick(self) -> None:
        if self.is_running and self.session.tick():
            self._draw()

    def _draw(self) -> None:
        session = self.session
        _, columns = session.setup.maze.size
        self.query_one("#maze").styles.width = 2 * (columns + 1)  # one more, for a mark outside
        if session.player.replays:
            self._draw_words(session.player.replays[0])
            self._draw_listings(session.player.replays[0])
        message = f"{session.job.task}… Esc cancels." if session.job else session.player.message
        hint = MORE_HELP if session.player.step == 0 else ""
        self._say("#message", message or hint)
        self.query_one("#message").set_class(bool(message), "shown")
        self.query(Panel).refresh()

    def _draw_words(self, replay: Replay) -> None:
        player = self.session.player
        where = f"{replay.lesson.title}, step {player.step:,}, {player.delay} ms"
        self._say("#title", f"{self.session.setup.title}\n{where}")
        caption = replay.caption
        sentence = caption.sentence
        if caption.values:
            sentence += "\n" + "   ".join(caption.values)
        if replay.step in replay.printout and not self._shows_printed:
            sentence += f"\n{self._glimpse(replay.printout[replay.step])}"
        self._say("#sentence", sentence)

    def _glimpse(self, printed: str) -> str:
        """What a step printed, if that fits on one line."""
        lines = printed.split("\n")
        if len(lines) == 1 and len(printed) <= self.size.width:
            return printed
        return f"It printed {counted(len(lines), 'line')}: press O to read."

    def _draw_listings(self, replay: Replay) -> None:
        shows_code = self.session.shows_code and bool(replay.lesson.code)
        beside = self.query_one("#pseudocode", ListingView)
        beside.display = shows_code and not replay.lesson.is_students
        beside.show(code_listing(replay))
        under = self.query_one("#listing", ListingView)
        under.display = replay.lesson.is_students and (shows_code or self._shows_printed)
        if self._shows_printed:
            under.border_title = "Printed" if replay.printout else "Nothing was printed"
            under.show(printed_listing(replay))
        else:
            under.border_title = "Code"
            under.show(code_listing(replay))

    def _say(self, where: str, text: str) -> None:
        self.query_one(where, Static).update(harmless(text))
