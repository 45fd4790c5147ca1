"""The menus, which are also where each key is bound, and where Help learns of it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from mazemouse.lessons.table import LESSONS
from mazemouse.player.gallery import EXAMPLES, Example
from mazemouse.searches.table import SEARCHES
from mazemouse.views.keys import WINDOW_KEYS
from mazemouse.views.window.help_dialog import HelpDialog
from mazemouse.views.window.main_window import MainWindow

ARROWS = ("Left", "Up", "Right", "Down")
"""In the order of the ways: west, north, east, south."""
HELP_ORDER = ("&Play", "&Search", "&View", "E&xamples", "&Maze", "&Edit")


class Item(NamedTuple):
    label: str
    keys: tuple[str, ...]
    act: Callable[[], object]
    is_on: Callable[[], bool] | None = None
    family: str = ""
    """Help gives one row, with this label, to all the items of a family."""


Menu = list[Item | None]
"""None is a dividing line."""


def add_menus(window: MainWindow) -> None:
    menus = _menus(window)
    keys = _keys_for_help([menus[title] for title in HELP_ORDER])
    menus["&Help"] = [Item("Keys and legend", ("F1", "?"), lambda: HelpDialog(window, keys).open())]
    for title, items in menus.items():
        menu = window.menuBar().addMenu(title)
        for item in items:
            if item:
                _add(window, menu, item)
            else:
                menu.addSeparator()


def _menus(window: MainWindow) -> dict[str, Menu]:
    session = window.session
    document = window.document
    canvas = window.canvas

    def shared(name: str, is_on: Callable[[], bool] | None = None) -> Item:
        key = WINDOW_KEYS[name]
        return Item(key.label, key.qt, partial(window.press, name), is_on)

    def example(number: int, chosen: Example) -> Item:
        show = partial(document.replace, lambda setup: setup.with_maze(chosen.maze, chosen.point))
        return Item(chosen.point, (str(number),), show, family="Examples")

    def search(name: str) -> Item:
        def is_on() -> bool:
            return session.setup.search == name and not session.setup.guest

        return Item(LESSONS[name].title, (), lambda: session.choose_search(name), is_on)

    return {
        "&Maze": [
            shared("new"),
            Item("New Maze of another kind…", ("Ctrl+N",), document.ask_for_new),
            Item("Open…", ("Ctrl+O",), document.ask_to_open),
            None,
            Item("Save…", ("Ctrl+S",), document.save),
            Item("Export…", ("Ctrl+E",), document.export),
            None,
            Item("Quit", ("Ctrl+Q", "Q"), window.close),
        ],
        "E&xamples": [example(*each) for each in enumerate(EXAMPLES.values(), 1)],
        "&Edit": [
            Item("Draw on the maze", ("E",), window.toggle_editing, lambda: canvas.editing),
            Item("Undo", ("Ctrl+Z",), lambda: document.history.undo()),
            Item("Redo", ("Ctrl+Shift+Z", "Ctrl+Y"), lambda: document.history.redo()),
            None,
            *_arrows("Pen", "Shift", window.move_pen, "Move the pen"),
            Item("Wall or path at the pen", ("W",), lambda: window.draw_at_pen(None)),
            Item("Mouse to the pen", ("M",), lambda: window.draw_at_pen(canvas.maze.start)),
            Item("Exit to the pen", ("X",), lambda: window.draw_at_pen(canvas.maze.exits[0])),
        ],
        "&Play": [
            *map(shared, ["toggle", "forward", "back", "dead_end", "end", "start"]),
            None,
            shared("quiz", lambda: session.player.quiz is not None),
            None,
            *map(shared, ["faster", "slower", "cancel"]),
        ],
        "&Search": [
            shared("search"),
            *map(search, SEARCHES),
            None,
            Item("Compare with the next", ("C",), session.next_rival),
        ],
        "&View": [
            shared("code", lambda: session.shows_code),
            shared("recursion", lambda: session.as_recursion),
            shared("mended"),
            None,
            Item("Zoom in", ("+", "="), lambda: canvas.zoom(1.5)),
            Item("Zoom out", ("-",), lambda: canvas.zoom(1 / 1.5)),
            Item("Fit", ("0",), lambda: canvas.zoom(0)),
            Item("Follow the mouse", ("F",), canvas.toggle_following, lambda: canvas.follows),
            *_arrows("Pan", "Ctrl", window.pan, "Pan"),
            None,
            Item("Dark", ("T",), window.toggle_theme, lambda: window.is_dark),
            Item("Full screen", ("F11", "Ctrl+Shift+F"), window.toggle_full_screen),
        ],
    }


def _arrows(verb: str, modifier: str, act: Callable[[int], None], family: str) -> Menu:
    return [
        Item(f"{verb} {arrow.lower()}", (f"{modifier}+{arrow}",), partial(act, way), family=family)
        for way, arrow in enumerate(ARROWS)
    ]


def _keys_for_help(menus: list[Menu]) -> list[tuple[str, str]]:
    """Each key or run of keys, as this system spells it, with what it does."""
    keys_of: dict[str, list[str]] = {}
    for menu in menus:
        for item in filter(None, menu):
            for key in item.keys:
                spelt = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
                keys_of.setdefault(item.family or item.label, []).append(spelt)
    rows = []
    for label, keys in keys_of.items():
        shown = f"{keys[0]} … {keys[-1]}" if len(keys) > 2 else ", ".join(keys)
        rows.append((shown, label.removesuffix("…")))
    return rows


def _add(window: MainWindow, menu: QMenu, item: Item) -> None:
    action = QAction(item.label, window)
    action.setShortcuts([QKeySequence(key) for key in item.keys])
    action.triggered.connect(lambda: window.do(item.act))
    if is_on := item.is_on:
        action.setCheckable(True)
        menu.aboutToShow.connect(lambda: action.setChecked(is_on()))
    menu.addAction(action)
