import io
import sys
from types import SimpleNamespace

import pytest

import mazemouse


class ShellsStream(io.StringIO):
    """As IDLE's and Thonny's are."""

    def isatty(self):
        return True


def test_a_shell_that_only_says_it_is_a_terminal_gets_plain_print(monkeypatch):
    monkeypatch.setattr(sys, "stdin", ShellsStream())
    monkeypatch.setattr(sys, "stdout", ShellsStream())
    mazemouse.play(mazemouse.parse("X P M"), terminal=True)
    assert "X M T \nMouse found an exit!" in sys.stdout.getvalue()


def test_a_model_that_cannot_give_a_cell_is_told_what_it_needs():
    model = SimpleNamespace(size=(1, 2), mouse_loc=(0, 1), search_maze=lambda: 1)
    with pytest.raises(mazemouse.MazeError, match=r"mouse_loc, \[loc\] and search_maze"):
        mazemouse.play(model, terminal=True)
