import subprocess
import sys
from concurrent.futures import wait

import pytest
from support import ROOT, DictModel

from mazemouse import parse
from mazemouse.player.replays import search_replay
from mazemouse.player.session import Session
from mazemouse.player.setup import Setup

MAZE = parse("X P P P M")


def settled(session):
    while session.job:
        wait([session.job])
        session.tick()
    return session


def test_a_guest_models_error_is_news_and_a_bug_of_ours_is_not():
    model = DictModel()
    session = settled(Session(Setup.of_model(model)))
    model.text = None
    session.new_maze()
    assert settled(session).player.message.startswith("AttributeError: 'NoneType'")
    with pytest.raises(ZeroDivisionError):
        session.change(lambda: 1 / 0)
        settled(session)


ENDLESS = """
import sys
from support import DictModel
from mazemouse.player.session import Session
from mazemouse.player.setup import Setup

def endless():
    while True:
        pass

model = DictModel()
setattr(model, sys.argv[1], endless)
session = Session(Setup.of_model(model))
session.new_maze()
session.cancel()
"""


@pytest.mark.parametrize("method", ["search_maze", "create_maze"])
def test_a_model_that_loops_for_ever_does_not_keep_the_program_from_ending(method):
    done = subprocess.run([sys.executable, "-c", ENDLESS, method], cwd=ROOT / "tests", timeout=60)
    assert done.returncode == 0


class SavedCode:
    """Stands in for a student's file whose replay opens in the middle."""

    def __init__(self, path):
        self.path = path
        path.write_text("first")

    def replay(self, maze):
        replay = search_replay(maze, "backtrack")
        replay.lesson = replay.lesson._replace(is_students=True)
        replay.opens_at = 2
        return replay


def test_a_replay_opens_where_it_says_but_a_saved_file_plays_from_the_start(tmp_path):
    code = SavedCode(tmp_path / "mine.py")
    session = settled(Session(Setup.of_maze(MAZE, code=code)))
    player = session.player
    assert (player.step, player.playing) == (2, False)
    assert player.message == "Mouse found an exit!"
    code.path.write_text("the second")
    session.tick()
    settled(session)
    assert (player.step, player.playing) == (0, True)
    player.to_end()
    session.toggle()
    assert (player.step, player.playing) == (0, True)
